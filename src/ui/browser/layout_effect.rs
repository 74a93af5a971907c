//! Effects that must run before the browser paints.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Runs `effect` once the current render has reached the DOM, and before it is painted.
///
/// After a slow render, Yew lets the browser paint before it runs effects, so anything that an
/// ordinary effect sizes would be seen to jump. A microtask runs before that paint.
pub(crate) fn before_paint(effect: impl FnOnce() + 'static) {
    spawn_local(async move { effect() });
}

/// Like `use_effect_with`, but it runs [`before_paint`]. What `effect` returns is kept until `deps`
/// change or the component goes.
#[hook]
pub(crate) fn use_layout_effect<D, T, F>(deps: D, effect: F)
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce() -> T + 'static,
{
    use_memo(deps, |_| {
        let kept = Rc::new(RefCell::new(None));
        let slot = Rc::downgrade(&kept);
        before_paint(move || {
            if let Some(slot) = slot.upgrade() {
                slot.replace(Some(effect()));
            }
        });
        kept
    });
}
