//! A scatter plot of the Grundy values against the heap size.

use std::fmt::Write;

use yew::prelude::*;

use crate::ui::{
    text::{Lang, thousands},
    widgets::{element, text},
};

// The plot is a grid of this many dots, each lit if any value falls in it.
const WIDTH: usize = 256;
const HEIGHT: usize = 48;

/// While values are still arriving, each column is drawn from a sample of about this many.
const SAMPLES: usize = 128;

pub(super) fn plot(values: &[u16], is_final: bool, lang: Lang) -> Html {
    let columns = values.len().min(WIDTH);
    // The stride is odd, since many games treat odd and even heaps differently.
    let stride = if is_final { 1 } else { (values.len() / WIDTH / SAMPLES) | 1 };
    let (mut largest, mut first_largest, mut heap) = (0, 0, 0);
    while heap < values.len() {
        if values[heap] > largest {
            (largest, first_largest) = (values[heap], heap);
        }
        heap += stride;
    }
    let (top, last) = (usize::from(largest).max(1), values.len().saturating_sub(1));
    let dots: Vec<u64> = (0..=top).map(|value| 1 << (HEIGHT - value * HEIGHT / top)).collect();
    let (mut path, mut heap) = (String::new(), 0);
    for column in 0..columns {
        let (mut lit, end) = (0, (column + 1) * values.len() / columns);
        while heap < end {
            lit |= dots[values[heap] as usize];
            heap += stride;
        }
        for y in (0..=HEIGHT).filter(|y| lit >> y & 1 == 1) {
            let _ = write!(path, "M{} {y}h0", column * WIDTH / columns);
        }
    }
    let summary = is_final
        .then(|| lang.plot_of(thousands(last as u32), largest, thousands(first_largest as u32)));
    let axis =
        |class, ends: [&str; 2]| element("span", class, ends.map(|end| text("span", "", end)));
    html! {
        <figure class="plot">
            <div aria-hidden="true">
                {axis("y", [&top.to_string(), "0"])}
                <svg viewBox={format!("-2 -2 {} {}", WIDTH + 4, HEIGHT + 4)} preserveAspectRatio="none"><path d={path} /></svg>
                {axis("x", ["0", &thousands(last as u32)])}
            </div>
            {element("figcaption", "help", summary)}
        </figure>
    }
}
