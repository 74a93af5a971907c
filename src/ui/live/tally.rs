//! The class's answers, on the teacher's board. It has counts, and never a name.

use yew::prelude::*;

use crate::{
    games::Move,
    session::{Question, Tally},
    ui::{
        boards::describe_move,
        store::Ui,
        widgets::{group, placeholder, text},
    },
};

/// The other moves have only their count on the board.
const MOST_NAMED_MOVES: usize = 3;

#[derive(Properties, PartialEq)]
pub(super) struct TallyProps {
    pub ui: Ui,
    pub on_moves: Callback<Vec<(Move, u32)>>,
}

#[component]
pub(super) fn TallyView(TallyProps { ui, on_moves }: &TallyProps) -> Html {
    let (lang, on_moves) = (ui.lang, on_moves.clone());
    let slide = ui.route.lesson_step().filter(|_| ui.is_tally_shown()).map(|step| step.slide());
    let tally = slide.map_or_else(Tally::default, |_| ui.tally());
    let is_on_start = slide.is_some_and(|slide| slide.game().position() == ui.game.position());
    use_effect_with(if is_on_start { tally.moves.clone() } else { Vec::new() }, move |moves| {
        on_moves.emit(moves.clone());
        move || on_moves.emit(Vec::new())
    });
    let Some(slide) = slide.filter(|_| tally.total() > 0) else { return placeholder() };

    let total = tally.total().to_string();
    let line = |label: &str, count: u32| {
        let bar =
            html! { <progress max={total.clone()} value={count.to_string()} aria-hidden="true" /> };
        group("", [text("span", "", label), " ".into(), text("b", "", &count.to_string()), bar])
    };
    let lines: Html = match slide.question {
        Question::WhoWins => [
            text("p", "", lang.vote_on_outcome()),
            line(lang.vote_win(), tally.wins),
            line(lang.vote_loss(), tally.losses),
        ]
        .into_iter()
        .collect(),
        Question::WhichMove => {
            let (game, named) = (slide.game(), tally.moves.iter().take(MOST_NAMED_MOVES));
            named
                .map(|(mv, count)| line(&describe_move(game.position(), mv, lang), *count))
                .collect()
        }
    };
    html! { <div class="tally" role="group" aria-label={lang.votes()}>{lines}</div> }
}
