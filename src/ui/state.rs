use std::cell::Cell;

use yew::prelude::*;

/// A state and its setter. It goes back to its default in the very render in which `key` changes.
#[hook]
pub(crate) fn use_state_until<K, T>(key: K) -> (T, Callback<T>)
where
    K: PartialEq + 'static,
    T: Copy + Default + 'static,
{
    let (state, redraw) = (use_memo(key, |_| Cell::default()), use_force_update());
    let current = state.get();
    let set = move |next| {
        state.set(next);
        redraw.force_update();
    };
    (current, set.into())
}
