//! Sharing a challenge, or the game so far.

use yew::prelude::*;

use super::qr::qr_code;
use crate::play::View;
use crate::ui::{
    app::{Ui, UiProps},
    browser::{address_bar, sharing},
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
    let is_game = ui.page.shows_the_game();
    let fragment = if is_game && so_far {
        let mut game = ui.game.clone();
        game.forget_undone();
        game.link()
    } else {
        fragment(ui)
    };
    let site = Some(address_bar::site()).filter(|site| site.starts_with("http"));
    let link = site.as_ref().map_or(fragment.clone(), |site| format!("{site}#{fragment}"));
    let help = match (&site, is_game, so_far) {
        (None, ..) => lang.offline_share(),
        (_, false, _) => lang.page_share(),
        (_, true, true) => lang.so_far_help(),
        (_, true, false) => lang.challenge_help(),
    };

    let set = Callback::from(move |next| state.set(next));
    let copy = {
        let (link, set) = (link.clone(), set.clone());
        let done = set.reform(move |copied: bool| {
            if !copied {
                sharing::select_text(LINK_ID);
            }
            State { so_far, copied: Some(copied) }
        });
        Button::new(lang.copy(), Callback::from(move |()| sharing::copy(&link, done.clone())))
            .class("primary")
    };
    let send = (site.is_some() && sharing::has_share_sheet()).then(|| {
        let link = link.clone();
        Button::new(lang.send(), Callback::from(move |()| sharing::open_share_sheet(&link)))
    });
    let kinds = [lang.this_challenge().into(), lang.game_so_far().into()];
    html! {
        <div class="sharing">
            <div class="fields">
                if is_game {
                    {radios(lang.what_to_share(), &kinds, so_far.into(), set.reform(|index| State { so_far: index == 1, copied: None }))}
                }
                {paragraph("help", help)}
                <p id={LINK_ID} class={classes!("link", (link.len() > 120).then_some("long"))} tabindex="0" role="textbox" aria-readonly="true" aria-label={lang.link()}>
                    {for link.split_inclusive(['#', '&']).map(|piece| html! { <>{piece}<wbr /></> })}
                </p>
                {group("buttons", [copy].into_iter().chain(send))}
                <p class="help" role="status">{for copied.map(|copied| if copied { lang.copied() } else { lang.copy_by_hand() })}</p>
            </div>
            if site.is_some() {
                {qr_code(&link, lang.qr_code()).unwrap_or_else(|| paragraph("no-qr", lang.too_long_for_qr()))}
            }
        </div>
    }
}

/// The shortest fragment that gives someone else this page from its start.
fn fragment(ui: &Ui) -> String {
    let (game, page) = (ui.game.setup().link(), ui.page.link().finish());
    match ui.page.view {
        _ if ui.page.shows_the_game() => game,
        View::Practice | View::Worksheet => format!("{page}&{game}"),
        _ => page,
    }
}
