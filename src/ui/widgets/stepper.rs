//! A number input made of a slider with minus and plus buttons.

use yew::prelude::*;

use super::{Button, Icon, filter_callback, text};
use crate::{
    games::notation::Span,
    ui::{browser, text::Lang},
};

pub(crate) struct Stepper<'a> {
    pub label: &'a str,
    /// The value to show. A range means that the number is chosen at random from it.
    pub value: Span,
    /// The slider's position, from which the buttons step.
    pub at: u32,
    pub limits: Span,
    /// The slider's maximum, kept low so that common values are easy to hit. The plus button can go
    /// beyond it.
    pub slider_max: u32,
    pub on_change: Callback<u32>,
}

impl Stepper<'_> {
    pub fn html(self, lang: Lang) -> Html {
        let Self { label, value, at, limits, slider_max, on_change } = self;
        let step = |name: String, icon, to: u32| {
            Button::new(&name, on_change.reform(move |()| to))
                .icon(icon)
                .class("bare")
                .enabled((limits.low..=limits.high).contains(&to))
        };
        let shown = match value.high - value.low {
            0 => value.low.to_string(),
            _ => lang.between(value.low, value.high),
        };
        html! {
            <div class="stepper">
                <p aria-hidden="true">{label}{text("b", "", &shown)}</p>
                {step(lang.one_fewer(label), Icon::MINUS, at.wrapping_sub(1))}
                <input
                    type="range"
                    min={limits.low.to_string()}
                    max={limits.high.min(slider_max).to_string()}
                    value={at.to_string()}
                    aria-label={label.to_owned()}
                    aria-valuetext={shown.clone()}
                    oninput={filter_callback(&on_change, |event: InputEvent| browser::input_value(&event).parse().ok())}
                />
                {step(lang.one_more(label), Icon::PLUS, at + 1)}
            </div>
        }
    }
}
