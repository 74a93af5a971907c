//! The values against the size of the heap.

use std::fmt::Write;

use yew::prelude::*;

use crate::{play::Lang, ui::text::thousands};

// The plot is a grid of this many dots, each lit if any value falls in it.
const WIDTH: usize = 256;
const HEIGHT: usize = 48;

pub(super) fn plot(values: &[u16], lang: Lang) -> Html {
    let Some(&largest) = values.iter().max() else { return Html::default() };
    let (top, last) = (usize::from(largest).max(1), values.len() - 1);
    let (mut path, columns) = (String::new(), values.len().min(WIDTH));
    for column in 0..columns {
        let mut lit = 0u64;
        for &value in
            &values[column * values.len() / columns..(column + 1) * values.len() / columns]
        {
            lit |= 1 << (HEIGHT - usize::from(value) * HEIGHT / top);
        }
        for y in (0..=HEIGHT).filter(|y| lit >> y & 1 == 1) {
            let _ = write!(path, "M{} {y}h0", column * WIDTH / columns);
        }
    }
    let first_largest = values.iter().take_while(|&&value| value != largest).count();
    let summary = lang.plot_of(thousands(last as u32), largest, thousands(first_largest as u32));
    html! {
        <figure class="plot">
            <div aria-hidden="true">
                <span class="y"><span>{top}</span><span>{"0"}</span></span>
                <svg viewBox={format!("-2 -2 {} {}", WIDTH + 4, HEIGHT + 4)} preserveAspectRatio="none"><path d={path} /></svg>
                <span class="x"><span>{"0"}</span><span>{thousands(last as u32)}</span></span>
            </div>
            <figcaption class="help">{summary}</figcaption>
        </figure>
    }
}
