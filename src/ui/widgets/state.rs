use std::cell::RefCell;

use yew::prelude::*;

/// A state and its setter. It goes back to its default in the very render in which `key` changes.
#[hook]
pub(crate) fn use_state_until<K, T>(key: K) -> (T, Callback<T>)
where
    K: PartialEq + 'static,
    T: Clone + Default + PartialEq + 'static,
{
    let state = use_memo(key, |_| RefCell::<T>::default());
    let redraw = use_force_update();
    let current = state.borrow().clone();
    let set = move |next: T| {
        if state.replace(next.clone()) != next {
            redraw.force_update();
        }
    };
    (current, set.into())
}
