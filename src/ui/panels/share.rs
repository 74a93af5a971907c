//! Sharing a challenge, or the game so far.

use yew::prelude::*;

use super::{daily_result, qr::qr_code};
use crate::{
    play::Match,
    ui::{
        browser::{address_bar, sharing},
        store::Ui,
        widgets::{Button, group, paragraph, radios, text},
    },
};

const LINK_ID: &str = "share-link";

#[derive(Clone, Copy)]
struct State {
    so_far: bool,
    /// Whether copying worked, once it has been tried.
    copied: Option<bool>,
}

#[derive(Properties, PartialEq)]
pub(super) struct ShareProps {
    pub ui: Ui,
    /// A game from the record, in place of what the page shows.
    #[prop_or_default]
    pub game: Option<Match>,
}

#[component]
pub(super) fn Share(ShareProps { ui, game }: &ShareProps) -> Html {
    let lang = ui.lang;
    let state = use_state(|| State { so_far: game.is_some(), copied: None });
    let State { so_far, copied } = *state;
    let game = game.as_ref().or(ui.page.shows_the_game().then_some(&ui.game));
    let is_game = game.is_some();
    let fragment = match game {
        Some(game) if so_far => {
            let mut game = game.clone();
            game.forget_undone();
            game.link()
        }
        Some(game) => game.setup().link(),
        None => page_fragment(ui),
    };
    let site = Some(address_bar::site()).filter(|site| site.starts_with("http"));
    // A chat app may take the words after a link into its last value, and this key drops them.
    let link = site.as_ref().map_or(fragment.clone(), |site| format!("{site}#{fragment}&v=1"));
    let result = game.filter(|_| !so_far).and_then(|game| daily_result(ui, game.setup()));
    let message = result.as_ref().map_or(link.clone(), |result| format!("{result}\n{link}"));
    let help = match (&site, is_game, so_far) {
        (None, ..) => lang.offline_share(),
        (_, false, _) => lang.page_share(),
        (_, true, true) => lang.so_far_help(),
        (_, true, false) => lang.challenge_help(),
    };

    let set = Callback::from(move |next| state.set(next));
    let copy = {
        let done = set.reform(move |copied: bool| {
            if !copied {
                sharing::select_text(LINK_ID);
            }
            State { so_far, copied: Some(copied) }
        });
        Button::new(lang.copy(), Callback::from(move |()| sharing::copy(&message, done.clone())))
            .class("primary")
    };
    let send = (site.is_some() && sharing::has_share_sheet()).then(|| {
        let (link, result) = (link.clone(), result.clone());
        let open = move |()| sharing::open_share_sheet(&link, result.as_deref());
        Button::new(lang.send(), Callback::from(open))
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
                    {for result.map(|result| text("span", "result", &result))}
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
fn page_fragment(ui: &Ui) -> String {
    let page = ui.page.link().finish();
    if ui.page.shows_exercises() { format!("{page}&{}", ui.exercises().link()) } else { page }
}
