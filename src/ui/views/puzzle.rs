//! One "find the winning move" puzzle. A wrong move is answered by its refutation.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    games::{Move, Position},
    play::{
        Seat,
        explain::{Judgement, judge},
    },
    theory::Rule,
    ui::{
        boards::{AllBoards, BoardSet, describe_move},
        browser::{self, TABLE_ID, job::use_job},
        table::Table,
        text::{Lang, rich},
        widgets::{Button, group},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct PuzzleProps {
    pub position: Arc<Position>,
    pub rule: Rule,
    pub prompt: &'static str,
    pub lang: Lang,
    /// It is called with whether each try was right.
    pub on_try: Callback<bool>,
    /// The buttons to show once the puzzle is solved.
    pub next: Html,
    /// The buttons to show until then.
    pub skip: Html,
}

#[component]
pub(super) fn Puzzle(props: &PuzzleProps) -> Html {
    let &PuzzleProps { ref position, rule, prompt, lang, .. } = props;
    let tried = use_state(|| None::<Move>);
    let after = tried.as_ref().and_then(|mv| position.play(mv).ok()).map(Arc::new);
    let job = use_job((after.clone(), rule), async |(after, rule), meter| {
        Some(judge(&*after?, rule, meter).await)
    });
    let judgement = job.result().cloned().flatten();
    let on_try = props.on_try.clone();
    use_effect_with(judgement.clone(), move |judgement| match judgement {
        None | Some(Judgement::Unknown) => {}
        Some(judgement) => on_try.emit(*judgement == Judgement::Wins),
    });

    let shown = after.clone().unwrap_or(position.clone());
    let set = Callback::from({
        let tried = tried.clone();
        move |mv| tried.set(mv)
    });
    let again = || {
        Html::from(
            Button::new(
                lang.try_again(),
                set.reform(|()| {
                    browser::focus(TABLE_ID);
                    None
                }),
            )
            .class("primary"),
        )
    };
    let (said, reply, buttons) = match judgement {
        None => (prompt.into(), None, props.skip.clone()),
        Some(Judgement::Wins) if shown.is_over() => {
            (lang.right_and_over().into(), None, props.next.clone())
        }
        Some(Judgement::Wins) => (lang.right_move().into(), None, props.next.clone()),
        Some(Judgement::Loses(Some(reply))) => {
            (lang.refuted_by(describe_move(&shown, &reply, lang)), Some(reply), again())
        }
        Some(Judgement::Loses(None)) => (lang.refuted_at_once().into(), None, again()),
        Some(Judgement::Unknown) => (lang.is_unknown().into(), None, again()),
    };
    let table = html! {
        <Table
            boards={&AllBoards as &dyn BoardSet}
            position={shown}
            start={position.clone()}
            last={Option::clone(&tried).map(|mv| (position.clone(), mv))}
            pick={reply}
            seat={if after.is_some() { Seat::Other } else { Seat::You }}
            {lang}
            on_move={after.is_none().then(|| set.reform(Some))}
        />
    };
    html! {
        <>
            <div class="status"><p role="status"><span>{rich(&said)}</span></p></div>
            {group("felt", [table])}
            {group("buttons answers", [buttons])}
        </>
    }
}
