//! A builder for the standard button.

use yew::{html::IntoPropValue, prelude::*};

use super::Icon;
use crate::ui::text::Lang;

pub(crate) struct Button {
    label: String,
    class: AttrValue,
    icon: Option<Icon>,
    on_press: Option<Callback<()>>,
    pressed: Option<bool>,
}

impl Button {
    pub fn new(label: &str, on_press: Callback<()>) -> Self {
        Self {
            label: label.into(),
            class: AttrValue::default(),
            icon: None,
            on_press: Some(on_press),
            pressed: None,
        }
    }

    pub fn close(lang: Lang, on_press: Callback<()>) -> Self {
        Self::new(lang.close(), on_press).icon(Icon::CLOSE).class("bare")
    }

    pub fn class(self, class: impl Into<AttrValue>) -> Self {
        Self { class: class.into(), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A disabled button uses `aria-disabled` and stays focusable, so that keyboard users do not
    /// lose their place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { on_press: self.on_press.filter(|_| enabled), ..self }
    }

    /// Makes it a toggle button in this state.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }
}

impl From<Button> for Html {
    fn from(Button { label, class, icon, on_press, pressed }: Button) -> Self {
        html! {
            <button
                type="button"
                class={format!("button {class}")}
                aria-disabled={on_press.is_none().then_some("true")}
                aria-pressed={pressed.map(|pressed| if pressed { "true" } else { "false" })}
                onclick={on_press.map(|on_press| on_press.reform(drop))}
            >
                {icon.map(Icon::html)}
                <span>{label}</span>
            </button>
        }
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}
