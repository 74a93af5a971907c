//! What opens beside or over the game.

pub(crate) mod analysis;
mod editor;
mod history;
pub(crate) mod picker;
mod qr;
mod review;
mod settings;
mod share;
mod teacher;

use std::rc::Rc;

use yew::prelude::*;

use super::{
    app::Ui,
    widgets::{Button, Dialog, Icon},
};
use crate::{
    games::Move,
    play::{Action, Show, keywords},
    theory::Solution,
};

keywords! {
    /// A panel that takes over the page until it is closed.
    Panel {
        Settings = "settings",
        Share = "share",
        Games = "games",
        Editor = "editor",
        Keys = "keys",
        Teams = "teams",
    }
}

pub(super) fn show(panel: Panel, ui: &Ui) -> Html {
    let lang = ui.lang;
    let (title, class, body) = match panel {
        Panel::Settings => {
            (lang.settings(), "side", html! { <settings::Settings ui={ui.clone()} /> })
        }
        Panel::Share => (lang.share(), "share", html! { <share::Share ui={ui.clone()} /> }),
        Panel::Keys => (lang.keys(), "wide", teacher::keys(ui)),
        Panel::Teams => (lang.teams(), "", teacher::teams(ui)),
        Panel::Games => (lang.games(), "wide", picker::games(ui)),
        Panel::Editor => {
            (lang.edit_position(), "wide", html! { <editor::Editor ui={ui.clone()} /> })
        }
    };
    html! { <Dialog key={panel as u8} {title} {class} {lang} on_close={ui.opens(None)}>{body}</Dialog> }
}

/// The panel that stays open beside the game, if there is one.
pub(crate) fn beside(
    ui: &Ui,
    solution: Option<Rc<Solution<Move>>>,
    percent: Option<u8>,
    preview: Option<Move>,
) -> Html {
    let lang = ui.lang;
    let (title, body) = match ui.page.show {
        Show::Nothing => return Html::default(),
        Show::Moves => (lang.moves(), history::moves(ui)),
        Show::Review => (lang.review(), html! { <review::GameReview ui={ui.clone()} /> }),
        Show::Quiz => (lang.quiz(), html! { <analysis::Quiz ui={ui.clone()} /> }),
        _ => (
            lang.analysis(),
            html! { <analysis::Analysis ui={ui.clone()} {solution} {percent} {preview} /> },
        ),
    };
    let is_brief = matches!(ui.page.show, Show::Moves | Show::Verdict);
    html! {
        <section class={classes!("aside", is_brief.then_some("brief"))} aria-label={title}>
            <div class="sheet-head">
                <h2>{title}</h2>
                {Button::new(lang.close(), ui.on(Action::Show(Show::Nothing))).icon(Icon::CLOSE).class("bare")}
            </div>
            {body}
        </section>
    }
}
