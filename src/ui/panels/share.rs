//! Sharing a challenge, or the game so far.

use yew::prelude::*;

use super::qr::qr_code;
use crate::ui::{
    app::UiProps,
    browser::{self, address_bar, sharing},
    widgets::{Button, group, paragraph, radios},
};

const LINK_ID: &str = "share-link";

#[derive(Clone, Copy, Default)]
struct State {
    so_far: bool,
    /// Whether copying worked, once it has been tried.
    copied: Option<bool>,
}

#[component]
pub(super) fn Share(UiProps { ui }: &UiProps) -> Html {
    let state = use_state(State::default);
    let (lang, State { so_far, copied }) = (ui.lang, *state);
    let mut game = ui.game.clone();
    game.forget_undone();
    let fragment = if so_far { game.link() } else { game.setup().link() };
    let link = format!("{}#{fragment}", address_bar::site());

    let set = Callback::from(move |next| state.set(next));
    let copy = {
        let (link, set) = (link.clone(), set.clone());
        let done = set.reform(move |copied: bool| {
            if !copied {
                browser::select_text(LINK_ID);
            }
            State { so_far, copied: Some(copied) }
        });
        Button::new(lang.copy(), Callback::from(move |()| sharing::copy(&link, done.clone())))
            .class("primary")
    };
    let send = sharing::has_share_sheet().then(|| {
        let link = link.clone();
        Button::new(lang.send(), Callback::from(move |()| sharing::open_share_sheet(&link)))
    });
    let kinds = [lang.this_challenge().into(), lang.game_so_far().into()];
    html! {
        <div class="sharing">
            <div class="fields">
                {radios(lang.what_to_share(), &kinds, so_far.into(), set.reform(|index| State { so_far: index == 1, copied: None }))}
                {paragraph("help", if so_far { lang.so_far_help() } else { lang.challenge_help() })}
                <p id={LINK_ID} class={classes!("link", (link.len() > 120).then_some("long"))} tabindex="0" role="textbox" aria-readonly="true" aria-label={lang.link()}>
                    {address_bar::site()}<wbr />{"#"}{fragment}
                </p>
                {group("buttons", [copy].into_iter().chain(send))}
                <p class="help" role="status">{copied.map(|copied| if copied { lang.copied() } else { lang.copy_by_hand() })}</p>
            </div>
            {qr_code(&link, lang.qr_code()).unwrap_or_else(|| paragraph("no-qr", lang.too_long_for_qr()))}
        </div>
    }
}
