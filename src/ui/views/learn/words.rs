//! The status text for each phase of a stage.

use crate::{
    play::{
        Seat,
        path::{Answer, Attempt, Help, MOST_STARS, Phase, RoundKind, Source},
    },
    theory::Outcome,
    ui::{
        boards::{describe_move, describe_played},
        panels::analysis::short_label,
        store::Ui,
        text::Lang,
    },
};

pub(super) fn status(ui: &Ui, attempt: &Attempt) -> String {
    let (lang, game) = (ui.lang, &attempt.game);
    let last = game
        .last_ply()
        .map(|ply| describe_played(ui.who_in(game, ply.seat), &ply, lang))
        .unwrap_or_default();
    let is_secret = attempt.source == Source::Secret;
    let is_daily = matches!(attempt.source, Source::Daily(..));
    match (attempt.phase, attempt.round_kind()) {
        (Phase::Asking, RoundKind::Choose) => lang.ask_who_starts().into(),
        (Phase::Asking, RoundKind::Sort) => lang.ask_trap().into(),
        (Phase::Asking, RoundKind::Slip) => lang.sentences(&[&last, lang.ask_slip()]),
        (Phase::Asking, _) if game.position().is_nim() => lang.ask_nim_sum().into(),
        (Phase::Asking, _) => lang.ask_value().into(),
        (Phase::Playing, RoundKind::Finish) => lang.win_in_one().into(),
        (Phase::Playing, _) if is_daily => lang.find_the_move().into(),
        (Phase::Solved, _) if is_daily => lang.daily_right().into(),
        (Phase::Refuting(_), _) if attempt.is_opening_challenge() => lang.owl_has_secret().into(),
        (Phase::Solved, RoundKind::Sort) if is_secret => lang.groups_pair_off().into(),
        (Phase::Refuting(Some(_)), RoundKind::Sort) if is_secret => lang.groups_do_pair().into(),
        (Phase::Refuting(None), _) if is_secret && attempt.help() == Help::Pairs => {
            lang.left_a_lone_group().into()
        }
        (Phase::Playing, RoundKind::Trap) => lang.make_a_trap().into(),
        (Phase::Playing, RoundKind::Solve) => lang.move_or_trap().into(),
        (Phase::Playing, kind) => {
            let has_chosen = kind == RoundKind::Choose && game.played() == 0;
            let next = match attempt.awaits_move() {
                true => lang.your_turn().into(),
                false => lang.thinking(ui.who_in(game, game.seat())),
            };
            lang.sentences(&[if has_chosen { lang.good_choice() } else { &last }, &next])
        }
        (Phase::Refuting(answer), _) => {
            let sequel = match game.winner() {
                None => lang.watch().into(),
                // "You win!" would sound as if the answer had been right.
                Some(Seat::You) => lang.that_side_won().into(),
                Some(winner) => lang.won(ui.who_in(game, winner)),
            };
            lang.sentences(&[&objection(ui, attempt, answer), &sequel])
        }
        (Phase::Undecided, _) => lang.cannot_judge().into(),
        (Phase::Solved, _) => {
            let missing = match attempt.stars() {
                _ if attempt.stage().is_none() => "",
                Some(0) => lang.stars_need_no_hint(),
                Some(..MOST_STARS) => lang.stars_need_no_slip(),
                _ => "",
            };
            lang.sentences(&[&praise(ui, attempt), missing])
        }
    }
}

fn objection(ui: &Ui, attempt: &Attempt, answer: Option<Answer>) -> String {
    let lang = ui.lang;
    let objection = match (answer, attempt.round_kind()) {
        (None, _) => {
            let left = attempt.left_by_slip();
            return left.map(|left| lang.wrong_move(short_label(&left))).unwrap_or_default();
        }
        (Some(Answer::Value(0)), _) => lang.not_zero(),
        (Some(Answer::Value(value)), _) => return lang.wrong_value(value),
        (Some(Answer::Outcome(Outcome::Win)), RoundKind::Slip) => lang.was_no_slip(),
        (Some(Answer::Outcome(Outcome::Loss)), RoundKind::Slip) => lang.was_a_slip(),
        (Some(Answer::Outcome(Outcome::Win)), _) => lang.starter_loses(),
        (Some(Answer::Outcome(Outcome::Loss)), _) => lang.starter_wins(),
    };
    objection.into()
}

fn praise(ui: &Ui, attempt: &Attempt) -> String {
    let (lang, position) = (ui.lang, attempt.game.position());
    match (attempt.round_kind(), attempt.winning_move()) {
        _ if position.is_over() => lang.you_did_it().into(),
        (RoundKind::Value, _) => match attempt.opening(attempt.round).position().grundy().0 {
            0 => lang.right_zero().into(),
            value => lang.right_value(value),
        },
        (RoundKind::Slip, Some(_)) => lang.right_slip().into(),
        (RoundKind::Slip, None) => lang.right_no_slip().into(),
        (RoundKind::Sort, Some(mv)) if position.play(&mv).is_ok_and(|left| left.is_over()) => {
            lang.right_at_once(describe_move(position, &mv, lang))
        }
        (RoundKind::Sort, Some(mv)) => lang.right_win(describe_move(position, &mv, lang)),
        (RoundKind::Solve, None) if attempt.game.played() == 0 => lang.right_trap().into(),
        (RoundKind::Sort, None) => lang.right_trap().into(),
        _ => lang.trap_is_set().into(),
    }
}

pub(crate) fn answer_label(kind: RoundKind, answer: Answer, lang: Lang) -> String {
    let label = match (answer, kind) {
        (Answer::Value(value), _) => return value.to_string(),
        (Answer::Outcome(Outcome::Win), RoundKind::Choose) => lang.i_start(),
        (Answer::Outcome(Outcome::Loss), RoundKind::Choose) => lang.computer_starts(),
        (Answer::Outcome(Outcome::Win), RoundKind::Slip) => lang.a_slip(),
        (Answer::Outcome(Outcome::Loss), RoundKind::Slip) => lang.good_move(),
        (Answer::Outcome(Outcome::Win), _) => lang.i_can_win(),
        (Answer::Outcome(Outcome::Loss), _) => lang.a_trap(),
    };
    label.into()
}
