use yew::prelude::*;

use super::TextField;
use crate::{play::link::ShortText, ui::text::Lang};

/// A field for a name or a title. It shows what was typed, and reports it whenever that is not too long.
#[hook]
pub(crate) fn use_line_field<const MOST: usize>(
    field: TextField<'_>,
    kept: &ShortText<MOST>,
    lang: Lang,
    on_line: Callback<ShortText<MOST>>,
) -> Html {
    // What was typed, and what was kept then. If that has changed since, it was changed elsewhere.
    let typed = use_state(|| None::<(String, ShortText<MOST>)>);
    let draft = typed.as_ref().filter(|(_, then)| then == kept).map(|(text, _)| text.clone());
    let value = draft.unwrap_or_else(|| kept.to_string());
    let error = ShortText::<MOST>::new(&value).err().map(|error| lang.parse_error(&error));
    let kept = kept.clone();
    let on_input = Callback::from(move |text: String| {
        let line = ShortText::new(&text).unwrap_or_else(|_| kept.clone());
        typed.set(Some((text, line.clone())));
        on_line.emit(line);
    });
    TextField { value: &value, error, on_input, ..field }.into()
}
