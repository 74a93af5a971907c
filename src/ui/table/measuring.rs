//! Keeping the boards fitted to the room they have.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, ResizeObserver};
use yew::{Callback, NodeRef};

use super::sizing::{Contents, Fitness, MOST_COLUMNS, Space, fit};
use crate::ui::{boards::shape::binary_line, browser};

/// Pixels kept free around the boards, for focus rings and lifted stones.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub(super) struct Fitting {
    pub node: NodeRef,
    shared: Rc<Shared>,
    /// Whether the boards or their captions have changed since they were fitted.
    is_due: bool,
    observer: Option<Observer>,
}

#[derive(Default)]
struct Shared {
    contents: RefCell<Rc<Contents>>,
    line: Cell<Option<u32>>,
}

struct Observer {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Observer {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Fitting {
    pub fn contents(&self) -> Rc<Contents> {
        self.shared.contents.borrow().clone()
    }

    /// Stones to a line, once that has been chosen.
    pub fn line(&self) -> Option<u32> {
        self.shared.line.get()
    }

    pub fn set(&mut self, contents: Contents, has_new_captions: bool) {
        self.is_due |= has_new_captions || contents != *self.contents();
        self.shared.contents.replace(contents.into());
    }

    /// Fits the boards, now if that is due and whenever the room changes size.
    pub fn keep_fitted(&mut self, on_resize: Callback<()>) {
        let Some(element) = self.node.cast::<HtmlElement>() else { return };
        if self.observer.is_none() {
            let (room, shared) = (element.clone(), self.shared.clone());
            let callback = Closure::<dyn Fn()>::new(move || {
                refit(&room, &shared);
                on_resize.emit(());
            });
            if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
                observer.observe(&element);
                self.observer = Some(Observer { observer, _callback: callback });
            }
        }
        // Measuring forces a layout, so most moves go without.
        if std::mem::take(&mut self.is_due) {
            refit(&element, &self.shared);
        }
    }
}

fn measure(element: &HtmlElement) -> Space {
    // The outer size, which a scroll bar does not change: otherwise fitting could chase itself.
    let mut room = Space {
        width: element.offset_width() as f32 - MARGIN,
        height: element.offset_height() as f32 - MARGIN,
        least_text: browser::font_size(element),
        captions: Vec::new(),
    };
    let captions = browser::all_within(element, ".caption");
    for columns in 1..=captions.len().min(MOST_COLUMNS) {
        for caption in &captions {
            browser::set_style(caption, "width", &pixels(room.card_width(columns).max(1.0)));
        }
        room.captions.push(captions.iter().map(|it| it.offset_height() as f32).collect());
    }
    captions.iter().for_each(|caption| browser::set_style(caption, "width", ""));
    room
}

fn refit(element: &HtmlElement, shared: &Shared) {
    let fit = fit(&shared.contents.borrow(), &measure(element));
    let outcome = match fit.outcome {
        Fitness::Fits => "fits",
        Fitness::Shrunk => "shrunk",
        Fitness::Scrolls => "scrolls",
    };
    let _ = element.set_attribute("data-fit", outcome);
    let _ = element.toggle_attribute_with_force("data-abreast", fit.abreast);
    browser::set_style(element, "--unit", &pixels(fit.unit));
    browser::set_style(element, "--card", &pixels(fit.card));
    browser::set_style(element, "--line", &fit.line.to_string());
    browser::set_style(element, "--binary-line", &binary_line(fit.line).to_string());
    shared.line.set(Some(fit.line));
}

fn pixels(length: f32) -> String {
    format!("{}px", length as u32)
}
