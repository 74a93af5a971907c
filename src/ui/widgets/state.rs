//! A state hook that resets when a key changes.

use std::cell::RefCell;

use yew::prelude::*;

/// Returns a state and its setter. Unlike with an effect, the reset to the default happens in the
/// same render as the change of `key`, so a stale value is never shown.
#[hook]
pub(crate) fn use_keyed_state<K, T>(key: K) -> (T, Callback<T>)
where
    K: PartialEq + 'static,
    T: Clone + Default + PartialEq + 'static,
{
    let state = use_memo(key, |_| RefCell::<T>::default());
    let rerender = use_force_update();
    let current = state.borrow().clone();
    let set = move |next: T| {
        if state.replace(next.clone()) != next {
            rerender.force_update();
        }
    };
    (current, set.into())
}
