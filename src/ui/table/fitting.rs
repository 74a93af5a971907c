//! Keeping the boards fitted to the room they have.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, ResizeObserver};
use yew::NodeRef;

use super::fit::{Fit, binary_line, fit};
use crate::ui::boards::scene::Shape;

/// Pixels kept free around the boards, for focus rings and lifted stones.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub(super) struct Fitting {
    pub node: NodeRef,
    contents: Rc<RefCell<(Vec<Shape>, bool)>>,
    observer: Option<Observer>,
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
    /// Fits boards of these shapes, now and whenever the room changes size.
    pub fn fit(&mut self, shapes: Vec<Shape>, huge: bool) {
        let Some(element) = self.node.cast::<HtmlElement>() else { return };
        if self.observer.is_none() {
            let (room, contents) = (element.clone(), self.contents.clone());
            let callback = Closure::<dyn Fn()>::new(move || refit(&room, &contents.borrow()));
            if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
                observer.observe(&element);
                self.observer = Some(Observer { observer, _callback: callback });
            }
        }
        // Measuring forces a layout, so it is skipped when the shapes are the same.
        if self.contents.replace((shapes, huge)) != *self.contents.borrow() {
            refit(&element, &self.contents.borrow());
        }
    }
}

fn refit(element: &HtmlElement, (shapes, huge): &(Vec<Shape>, bool)) {
    // The outer size, which a scroll bar does not change: otherwise fitting could chase itself.
    let room = (element.offset_width() as f32 - MARGIN, element.offset_height() as f32 - MARGIN);
    let Fit { unit, line, beside, scrolls } = fit(shapes, room, *huge);
    let _ = element.set_attribute("data-fit", if scrolls { "scrolls" } else { "fits" });
    let _ = element.toggle_attribute_with_force("data-beside", beside);
    let style = element.style();
    let _ = style.set_property("--unit", &format!("{unit}px"));
    let _ = style.set_property("--line", &line.to_string());
    let _ = style.set_property("--binary-line", &binary_line(line).to_string());
}
