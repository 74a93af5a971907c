//! A text field for a name or a title of limited length.

use yew::prelude::*;

use super::TextField;
use crate::{play::link::ShortText, ui::text::Lang};

/// Renders `field` with the text that was typed. Text that is too long shows an error, and leaves
/// the `saved` value as it was. It also returns whether the text fits.
#[hook]
pub(crate) fn use_line_field<const MAX: usize>(
    field: TextField<'_>,
    saved: &ShortText<MAX>,
    lang: Lang,
    on_line: Callback<ShortText<MAX>>,
) -> (Html, bool) {
    // The typed text, and the saved value at that time. If the saved value has changed since,
    // something else changed it, and the typed text is discarded.
    let typed = use_state(|| None::<(String, ShortText<MAX>)>);
    let draft =
        typed.as_ref().filter(|(_, saved_then)| saved_then == saved).map(|(text, _)| text.clone());
    let value = draft.unwrap_or_else(|| saved.to_string());
    let error = ShortText::<MAX>::new(&value).err().map(|error| lang.parse_error(&error));
    let saved = saved.clone();
    let on_input = Callback::from(move |text: String| {
        let line = ShortText::new(&text).unwrap_or_else(|_| saved.clone());
        typed.set(Some((text, line.clone())));
        on_line.emit(line);
    });
    let fits = error.is_none();
    (TextField { value: &value, error, on_input, ..field }.into(), fits)
}
