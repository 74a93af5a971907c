//! Enlarging a panel's font until its content fills it.

use std::{cell::Cell, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

use super::{all_within, listen, set_style};

/// The largest font size, as a percentage of the normal one.
const LARGEST: u32 = 260;
const STEP: u32 = 10;

/// Sets the CSS property `--fill` on a panel until it is dropped. Between resizes of the window the
/// font only shrinks, so that it does not jump from move to move.
pub(crate) struct GrowingText {
    panel: HtmlElement,
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_resize: EventListener,
}

impl GrowingText {
    pub fn start(panel: HtmlElement) -> Option<Self> {
        let size = Rc::new(Cell::new(shrink_to_fit(&panel, LARGEST)));
        let (changed, reached) = (panel.clone(), size.clone());
        let _on_change =
            Closure::<dyn Fn()>::new(move || reached.set(shrink_to_fit(&changed, reached.get())));
        let observer = MutationObserver::new(_on_change.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_child_list(true);
        options.set_character_data(true);
        observer.observe_with_options(&panel, &options).ok()?;
        let resized = panel.clone();
        let _on_resize = listen("resize", move |_| size.set(shrink_to_fit(&resized, LARGEST)));
        Some(Self { panel, observer, _on_change, _on_resize })
    }
}

impl Drop for GrowingText {
    fn drop(&mut self) {
        self.observer.disconnect();
        set_style(&self.panel, "--fill", "");
    }
}

fn shrink_to_fit(panel: &HtmlElement, mut percent: u32) -> u32 {
    let overflows = |element: &HtmlElement| {
        element.scroll_height() > element.client_height()
            || element.scroll_width() > element.client_width()
    };
    loop {
        set_style(panel, "--fill", &format!("{percent}%"));
        if percent <= 100
            || !(overflows(panel) || all_within(panel, ".scrolls").iter().any(overflows))
        {
            return percent;
        }
        percent -= STEP;
    }
}
