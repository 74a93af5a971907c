//! Showing a long list one page at a time.

use yew::prelude::*;

use crate::ui::{
    text::Lang,
    widgets::{Button, group},
};

/// Returns how many of `total` items to render, and a button that adds a page if any are left.
#[hook]
pub(super) fn use_paging(total: usize, per_page: usize, lang: Lang) -> (usize, Html) {
    let pages = use_state(|| 1);
    let shown = total.min(*pages * per_page);
    let more = (shown < total).then(|| {
        let add_page = Callback::from(move |()| pages.set(*pages + 1));
        group("buttons", [Button::new(&lang.show_more(total - shown), add_page)])
    });
    (shown, more.unwrap_or_default())
}
