use yew::{html::IntoPropValue, prelude::*};

use crate::{play::Keyword, ui::browser};

/// A labelled text field, with its help and its error tied to it.
#[derive(Default)]
pub(crate) struct TextField<'a> {
    pub id: &'static str,
    pub label: &'a str,
    pub value: &'a str,
    pub placeholder: &'a str,
    pub help: &'a str,
    pub error: Option<String>,
    pub disabled: bool,
    pub multiline: bool,
    pub on_input: Callback<String>,
}

impl From<TextField<'_>> for Html {
    fn from(field: TextField<'_>) -> Self {
        let notes = [field.id, "-notes"].concat();
        html! {
            <div class="field">
                <label for={field.id}>{field.label}</label>
                <@{if field.multiline { "textarea" } else { "input" }}
                    id={field.id}
                    value={field.value.to_owned()}
                    placeholder={field.placeholder.to_owned()}
                    disabled={field.disabled}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={field.error.is_some().then_some("true")}
                    aria-describedby={notes.clone()}
                    oninput={field.on_input.reform(|event: InputEvent| browser::typed(&event))}
                />
                <div id={notes}>
                    <p class="error" aria-live="polite">{for field.error}</p>
                    <p class="help">{field.help}</p>
                </div>
            </div>
        }
    }
}

impl IntoPropValue<Html> for TextField<'_> {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// A row of radio buttons, one for each value of `T`.
pub(crate) fn choice<T: Keyword>(
    legend: &str,
    value: T,
    label: impl Fn(T) -> String,
    on_pick: Callback<T>,
) -> Html {
    let labels: Vec<String> = T::ALL.iter().copied().map(label).collect();
    radios(legend, &labels, value.index(), on_pick.reform(|index: usize| T::ALL[index]))
}

pub(crate) fn radios(
    legend: &str,
    labels: &[String],
    picked: usize,
    on_pick: Callback<usize>,
) -> Html {
    let radio = |(index, label): (usize, &String)| {
        html! {
            <label>
                <input type="radio" name={legend.to_owned()} checked={index == picked} onchange={on_pick.reform(move |_| index)} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{for labels.iter().enumerate().map(radio)}</div>
        </fieldset>
    }
}

/// A small field that reports its text when the user has finished with it.
/// Without a `class` it is for a number.
pub(crate) fn small_field(
    label: String,
    value: String,
    class: &'static str,
    on_change: Callback<String>,
) -> Html {
    html! {
        <input
            {class}
            {value}
            inputmode={class.is_empty().then_some("numeric")}
            aria-label={label}
            onchange={on_change.reform(|event: Event| browser::typed(&event))}
        />
    }
}
