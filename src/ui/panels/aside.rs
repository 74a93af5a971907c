use std::rc::Rc;

use yew::prelude::*;

use super::{analysis, history, review};
use crate::{
    games::Move,
    session::{Action, Show},
    theory::Solution,
    ui::{
        store::Ui,
        widgets::{Button, titled},
    },
};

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
            {titled(title, Button::close(lang, ui.on(Action::Show(Show::Nothing))))}
            {body}
        </section>
    }
}
