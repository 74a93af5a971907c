//! The bar on a pupil's device: who they are in the room, and their answer to a lesson's question.

use yew::prelude::*;

use super::bar::status;
use crate::{
    protocol::Code,
    session::{LeaveRoom, LiveAction, Presence, Question, Vote},
    theory::Outcome,
    ui::{
        boards::describe_move,
        store::Ui,
        widgets::{Button, group, live_region, paragraph},
    },
};

pub(super) fn in_assignment(ui: &Ui, code: Code) -> Html {
    let lang = ui.lang;
    let words = match ui.presence() {
        Some(Presence::Connected) => lang.teacher_sees_work(),
        _ => lang.teacher_will_see_work(),
    };
    status(ui, &lang.labelled(lang.room_named(code.to_string().to_uppercase()), words))
}

#[derive(Properties, PartialEq)]
pub(super) struct InLessonProps {
    pub ui: Ui,
    pub code: Code,
}

#[component]
pub(super) fn InLesson(InLessonProps { ui, code }: &InLessonProps) -> Html {
    let (lang, send_vote) = (ui.lang, ui.callback(LiveAction::Vote));
    use_effect_with(ui.move_to_vote_for(), move |vote| {
        vote.iter().cloned().for_each(|vote| send_vote.emit(vote))
    });

    let name = ui.own_pupil().unwrap_or_default().name;
    let words = match ui.presence() {
        Some(Presence::Connected) => lang.following_teacher(),
        _ => lang.waiting_for_teacher(),
    };
    // The teacher may have ended the lesson, and then the pupil can go on alone.
    let way_out = match ui.presence() {
        Some(Presence::Connected) => {
            Button::new(lang.switch_pupil(), ui.on(LiveAction::Join(*code)))
        }
        _ => Button::new(lang.leave_room(), ui.on(LeaveRoom)),
    };
    let who = group(
        "who-is-here",
        [status(ui, &lang.labelled(name, words)), way_out.class("small").into()],
    );
    Html::from_iter([ballot(ui).unwrap_or_default(), who])
}

fn ballot(ui: &Ui) -> Option<Html> {
    let (lang, slide) = (ui.lang, ui.route.lesson_step()?.slide());
    let (vote, is_over) = (ui.own_vote(), ui.live.status.is_vote_over);
    let answer = |label, outcome| {
        let is_chosen = vote == Some(Vote::Outcome(outcome));
        let button = Button::new(label, ui.on(LiveAction::Vote(Vote::Outcome(outcome))));
        button.pressed(is_chosen).enabled(!is_over)
    };
    let closed = if is_over { lang.vote_is_over() } else { "" };
    let (words, buttons) = match (slide.question, &vote) {
        (Question::WhoWins, _) => {
            let buttons =
                [answer(lang.vote_win(), Outcome::Win), answer(lang.vote_loss(), Outcome::Loss)];
            (lang.sentences(&[lang.vote_on_outcome(), closed]), group("buttons", buttons))
        }
        (Question::WhichMove, Some(Vote::Move(mv))) => {
            let own = lang.your_vote(describe_move(slide.game().position(), mv, lang));
            (
                lang.sentences(&[&own, if is_over { closed } else { lang.undo_to_change_vote() }]),
                Html::default(),
            )
        }
        (Question::WhichMove, _) => {
            (if is_over { closed } else { lang.vote_by_moving() }.into(), Html::default())
        }
    };
    Some(group("ballot", [live_region(paragraph("", &words)), buttons]))
}
