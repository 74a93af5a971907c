//! Form controls: text and number fields, radio buttons, switches and drop-down lists.

use web_sys::HtmlSelectElement;
use yew::{html::IntoPropValue, prelude::*};

use super::{element, filter_callback, group, text};
use crate::{
    games::notation::{Span, fold, number},
    play::Keyword,
    ui::browser,
};

/// A labelled text field, whose help and error are linked to it for screen readers.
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
        let notes = format!("{}-notes", field.id);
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
                    oninput={field.on_input.reform(|event: InputEvent| browser::input_value(&event))}
                />
                <div id={notes}>
                    <p class="error" aria-live="polite">{for field.error}</p>
                    {text("p", "help", field.help)}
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
                {text("span", "", label)}
            </label>
        }
    };
    let options = group("", labels.iter().enumerate().map(radio));
    element("fieldset", "choice", [text("legend", "", legend), options])
}

/// A compact field that calls `on_change` when an edit is committed. With an empty `class` it asks
/// for a numeric keyboard.
pub(crate) fn small_field(
    label: String,
    value: String,
    class: &'static str,
    on_change: Callback<String>,
) -> Html {
    html! { <DraftField {label} {value} {class} on_text={on_change} /> }
}

/// A labelled field that reports each number within `bounds` as it is typed.
pub(crate) fn number_field(
    label: &str,
    value: usize,
    bounds: Span,
    on_number: Callback<u32>,
) -> Html {
    // The browser keeps the spin buttons within `bounds`, and flags a typed number outside them.
    let on_text =
        filter_callback(&on_number, move |text: String| number(&fold(&text), bounds).ok());
    html! {
        <label class="field">
            {label}
            <DraftField label={label.to_owned()} value={value.to_string()} class="name" {bounds} {on_text} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
struct DraftProps {
    label: String,
    value: String,
    class: &'static str,
    #[prop_or_default]
    bounds: Option<Span>,
    on_text: Callback<String>,
}

/// An input that keeps the text being typed in its own state. Otherwise Yew would reset it to
/// `value` on every render.
#[component]
fn DraftField(DraftProps { label, value, class, bounds, on_text }: &DraftProps) -> Html {
    let draft = use_state(|| None::<String>);
    let shown = Option::clone(&draft).unwrap_or_else(|| value.clone());
    let on_text = on_text.clone();
    let reports_at_once = bounds.is_some();
    let on_event = Callback::from(move |event: Event| {
        let text = browser::input_value(&event);
        let kind = event.type_();
        draft.set((kind == "input").then(|| text.clone()));
        if kind == if reports_at_once { "input" } else { "change" } {
            on_text.emit(text);
        }
    });
    html! {
        <input
            class={*class}
            type={bounds.map(|_| "number")}
            min={bounds.map(|bounds| bounds.low.to_string())}
            max={bounds.map(|bounds| bounds.high.to_string())}
            value={shown}
            inputmode={class.is_empty().then_some("numeric")}
            aria-label={label.clone()}
            oninput={on_event.reform(Event::from)}
            onblur={on_event.reform(Event::from)}
            onchange={on_event}
        />
    }
}

/// A labelled on/off switch.
pub(crate) fn switch(label: &str, is_on: bool, on_change: Callback<bool>) -> Html {
    let toggle = on_change.reform(move |_| !is_on);
    element(
        "label",
        "switch-field",
        [
            label.into(),
            html! { <input type="checkbox" role="switch" checked={is_on} onchange={toggle} /> },
        ],
    )
}

/// A labelled drop-down list.
pub(crate) fn select(
    label: &str,
    options: &[String],
    picked: usize,
    on_pick: Callback<usize>,
) -> Html {
    // `selected` only affects a new element, so the key changes when the selection does.
    let option = |(index, name): (usize, &String)| {
        let key = 2 * index + usize::from(index == picked);
        html! { <option {key} selected={index == picked}>{name}</option> }
    };
    let on_change = filter_callback(&on_pick, move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        let index = list.selected_index().try_into().ok();
        // The list shows `picked` until the parent changes it, in case the choice is rejected.
        list.set_selected_index(picked as i32);
        index
    });
    html! {
        <label class="field">
            {label}
            <select aria-label={label.to_owned()} onchange={on_change}>{for options.iter().enumerate().map(option)}</select>
        </label>
    }
}
