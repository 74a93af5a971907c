//! Measures the table's viewport in the DOM, and applies the result of [`fit`] as CSS properties.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, ResizeObserver};
use yew::{Callback, NodeRef};

use super::sizing::{Contents, FitOutcome, MAX_COLUMNS, Viewport, fit};
use crate::ui::{boards::footprint::binary_line_length, browser};

/// Pixels kept free around the boards, for focus rings and lifted stones.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub(super) struct Fitter {
    pub node: NodeRef,
    shared: Rc<Shared>,
    observer: Option<Observer>,
}

/// The state that the resize observer's callback also uses.
#[derive(Default)]
struct Shared {
    contents: RefCell<Rc<Contents>>,
    line_length: Cell<Option<u32>>,
    /// Whether the boards or their captions have changed since the last fit.
    needs_fit: Cell<bool>,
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

impl Fitter {
    pub fn contents(&self) -> Rc<Contents> {
        self.shared.contents.borrow().clone()
    }

    /// The number of stones per line, after the first fit.
    pub fn line_length(&self) -> Option<u32> {
        self.shared.line_length.get()
    }

    pub fn set(&mut self, contents: Contents, has_new_captions: bool) {
        if has_new_captions || contents != *self.contents() {
            self.shared.needs_fit.set(true);
            // Yew may call `rendered` only after the next paint, which would show unfitted boards.
            let (node, shared) = (self.node.clone(), self.shared.clone());
            browser::before_paint(move || refit_if_needed(&node, &shared));
        }
        self.shared.contents.replace(contents.into());
    }

    /// Fits the boards if they have changed. The first call also starts fitting them on every
    /// resize.
    pub fn fit_if_needed(&mut self, on_resize: Callback<()>) {
        let Some(element) = self.node.cast::<HtmlElement>() else { return };
        if self.observer.is_none() {
            let (viewport, shared) = (element.clone(), self.shared.clone());
            let callback = Closure::<dyn Fn()>::new(move || {
                refit(&viewport, &shared);
                on_resize.emit(());
            });
            if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
                observer.observe(&element);
                self.observer = Some(Observer { observer, _callback: callback });
            }
        }
        refit_if_needed(&self.node, &self.shared);
    }
}

/// Measuring forces a browser layout, so it is skipped for moves that change no footprint.
fn refit_if_needed(node: &NodeRef, shared: &Shared) {
    if let Some(element) = node.cast::<HtmlElement>()
        && shared.needs_fit.take()
    {
        refit(&element, shared);
    }
}

fn measure(element: &HtmlElement) -> Viewport {
    // The outer size ignores scroll bars. Otherwise a fit could add or remove one, and so trigger
    // another fit without end.
    let mut viewport = Viewport {
        width: element.offset_width() as f32 - MARGIN,
        height: element.offset_height() as f32 - MARGIN,
        min_font_size: browser::font_size(element),
        captions: Vec::new(),
    };
    let captions = browser::all_within(element, ".caption");
    for columns in 1..=captions.len().min(MAX_COLUMNS) {
        for caption in &captions {
            browser::set_style(caption, "width", &pixels(viewport.card_width(columns).max(1.0)));
        }
        viewport.captions.push(captions.iter().map(|it| it.offset_height() as f32).collect());
    }
    captions.iter().for_each(|caption| browser::set_style(caption, "width", ""));
    viewport
}

fn refit(element: &HtmlElement, shared: &Shared) {
    let fit = fit(&shared.contents.borrow(), &measure(element));
    let outcome = match fit.outcome {
        FitOutcome::Fits => "fits",
        FitOutcome::Shrunk => "shrunk",
        FitOutcome::Scrolls => "scrolls",
    };
    let _ = element.set_attribute("data-fit", outcome);
    let _ = element.toggle_attribute_with_force("data-abreast", fit.side_by_side);
    browser::set_style(element, "--unit", &pixels(fit.unit));
    browser::set_style(element, "--card", &pixels(fit.card));
    browser::set_style(element, "--line", &fit.line_length.to_string());
    browser::set_style(element, "--binary-line", &binary_line_length(fit.line_length).to_string());
    shared.line_length.set(Some(fit.line_length));
}

fn pixels(length: f32) -> String {
    format!("{}px", length as u32)
}
