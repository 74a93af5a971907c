//! The pupils' link to a worksheet. Each version has its own.

use yew::prelude::*;

use super::LinkBox;
use crate::{
    session::{Audience, Route, SheetOptions},
    ui::{boards::letter, text::Lang, widgets::radios},
};

#[derive(Properties, PartialEq)]
pub(super) struct HandoutProps {
    pub sheet: SheetOptions,
    pub lang: Lang,
}

#[component]
pub(super) fn HandoutLink(&HandoutProps { ref sheet, lang }: &HandoutProps) -> Html {
    let picked = use_state(|| 0);
    let has_choice = sheet.versions > 1 && !sheet.is_for_pupils();
    let audience = match sheet.audience {
        Audience::Teacher { .. } => Audience::Pupils { version: has_choice.then_some(*picked) },
        pupils => pupils,
    };
    let fragment =
        Route::Worksheet(SheetOptions { audience, ..sheet.clone() }).to_link(None).finish();
    let above = has_choice.then(|| {
        let letters: Vec<String> =
            (0..sheet.versions as usize).map(|it| letter(it).into()).collect();
        radios(lang.versions(), &letters, *picked, Callback::from(move |index| picked.set(index)))
    });
    html! { <LinkBox {fragment} help={lang.handout_share()} above={above.unwrap_or_default()} {lang} /> }
}
