//! The texts around the board: the rule, the turn and the result.

use yew::prelude::*;

use super::computer::Computer;
use crate::{
    games::Position,
    play::{Classic, Confidence, Match, Opponent, Seat},
    session::{Dialog, Display, Pace, StaleLink},
    theory::Rule,
    ui::{
        boards::{describe_played, ends_with_last_stone, rule_of},
        store::Ui,
        text::{Lang, plain, rich},
        widgets::{Icon, group, paragraph},
    },
};

/// The game's name, which opens the picker.
pub(crate) fn game_button(ui: &Ui) -> Html {
    let lang = ui.lang;
    let setup = ui.shown_setup();
    let name = match setup.classic().filter(|_| ui.route.shows_game()) {
        Some(classic) => lang.classic(classic).0,
        None => lang.name_of(&setup.deal().kinds),
    };
    html! {
        <button class="button game-name" aria-label={lang.change_game(name)} onclick={ui.opens(Dialog::Picker).reform(drop)}>
            <span>{name}</span>{Icon::CHOOSE.html()}
        </button>
    }
}

/// The goal of the game, such as "Whoever takes the last stone wins".
pub(crate) fn goal(position: &Position, rule: Rule, lang: Lang) -> &'static str {
    match (ends_with_last_stone(position), rule) {
        (true, Rule::Normal) => lang.last_stone_wins(),
        (true, Rule::Misere) => lang.last_stone_loses(),
        (false, Rule::Normal) => lang.last_move_wins(),
        (false, Rule::Misere) => lang.last_move_loses(),
    }
}

pub(crate) fn rule(position: &Position, rule: Rule, lang: Lang) -> Html {
    rule_heading(goal(position, rule, lang), &rule_of(position, lang), rule)
}

/// The rule of `game`. Two of the classics put theirs in their own words.
pub(super) fn rule_of_game(game: &Match, lang: Lang) -> Html {
    match (game.setup().classic(), game.rule()) {
        (Some(Classic::Marienbad), Rule::Misere) => {
            rule_heading(lang.last_match_loses(), lang.take_matches(), Rule::Misere)
        }
        (Some(Classic::Marbles), Rule::Normal) => {
            rule_heading(lang.last_marble_loses(), lang.may_take_half(), Rule::Normal)
        }
        _ => rule(game.position(), game.rule(), lang),
    }
}

fn rule_heading(goal: &str, moves: &str, rule: Rule) -> Html {
    // Each rule gets a new element, so that a change of rule plays its animation.
    let heading = html! { <h1 key={rule as u8}>{rich(goal)}</h1> };
    let class = if rule == Rule::Misere { "rule misere" } else { "rule" };
    group(class, [Html::from_iter([heading]), paragraph("", moves)])
}

/// The contents of the live region: a hint's `advice`, or else the turn, and then any `coaching`.
pub(super) fn announcement(
    ui: &Ui,
    computer: &Computer,
    advice: Option<String>,
    coaching: &str,
) -> Html {
    let is_guessing = computer.confidence == Some(Confidence::Guess) && ui.game.winner().is_none();
    let doubt = if is_guessing { ui.lang.not_certain() } else { "" };
    let said = advice.unwrap_or_else(|| ui.lang.sentences(&[&turn(ui, computer), doubt]));
    html! {
        <>
            <span class="unseen">{context(ui)}{" "}</span>
            // Each text gets a new element, so that replacing it causes no layout shift.
            <>{for [html! { <span key={said.as_str()}>{&said}</span> }]}</>
            <span class="unseen">{" "}{ui.lang.sentences(&[&result(ui).1, &plain(coaching)])}</span>
        </>
    }
}

/// The computer's last move, and its offer to give up.
pub(super) fn concession(ui: &Ui) -> String {
    let last = ui.game.last_ply().map(|ply| describe_played(ui.who(ply.seat), &ply, ui.lang));
    ui.lang.sentences(&[&last.unwrap_or_default(), ui.lang.offers_to_give_up()])
}

/// The last move and what comes next, as the live region says it.
fn turn(ui: &Ui, computer: &Computer) -> String {
    let (lang, game) = (ui.lang, &ui.game);
    let who = |seat| ui.who(seat);
    let last = game.last_ply().map(|ply| describe_played(who(ply.seat), &ply, lang));
    let next = match game.player() {
        None => game.winner().map(|winner| lang.won(who(winner))).unwrap_or_default(),
        Some(_) if ui.awaits_acceptance() => lang.rematch_offered(ui.sender_of(game)),
        Some(Opponent::Human) if game.is_with_friend() && !ui.may_move() => {
            lang.looking_back().into()
        }
        Some(Opponent::Human) if ui.is_invited() => lang.your_turn_or_learn().into(),
        Some(Opponent::Human)
            if game.lets_player_choose_start() && ui.route.display() == Display::Page =>
        {
            lang.start_matters().into()
        }
        Some(Opponent::Human) if game.setup().is_solo() => lang.your_turn().into(),
        Some(Opponent::Human) => lang.turn_of(who(game.seat())),
        Some(Opponent::Friend) if game.played() < game.moves().len() => {
            lang.has_moved(who(game.seat()))
        }
        Some(Opponent::Friend) => lang.turn_of(who(game.seat())),
        Some(_) if computer.release.is_some() => lang.waiting(who(game.seat())),
        Some(_) => lang.thinking(who(game.seat())),
    };
    lang.sentences(&[&about_the_link(ui), &last.unwrap_or_default(), &next])
}

/// A remark about the link that opened the game, if one is needed.
fn about_the_link(ui: &Ui) -> String {
    let (lang, game) = (ui.lang, &ui.game);
    match ui.stale_link() {
        Some(StaleLink::Older) => lang.link_is_older().into(),
        Some(StaleLink::Own) => lang.link_is_own().into(),
        Some(StaleLink::SendersSide) => lang.link_is_senders().into(),
        None if game.challenge().is_some()
            && game.history().all(|(seat, _)| seat == Seat::Other) =>
        {
            lang.challenged_by(ui.sender_of(game))
        }
        None if ui.is_welcome_due() => match game.setup().first {
            Seat::You => lang.welcome_first(ui.sender_of(game)),
            Seat::Other => lang.welcome_second(ui.sender_of(game)),
        },
        None => String::new(),
    }
}

/// What a screen reader says before the turn, since a sighted player sees it on the board.
fn context(ui: &Ui) -> String {
    let (lang, game) = (ui.lang, &ui.game);
    if game.played() < game.moves().len() && !game.is_ongoing_with_friend() {
        return lang.back_at(game.played());
    }
    match game.played() {
        0 => lang.starts_at(game.position().to_string().chars().take(80).collect::<String>()),
        // The reply came so soon that the move before it was never announced.
        played @ 2.. if ui.game_pace() == Pace::Instant && !ui.waits_at(played - 1) => {
            let ply = game.ply(played - 2);
            describe_played(ui.who(ply.seat), &ply, lang)
        }
        _ => String::new(),
    }
}

/// Returns the headline that says who won, and the reason.
pub(crate) fn result(ui: &Ui) -> (String, String) {
    let (lang, game) = (ui.lang, &ui.game);
    let who = |seat| ui.who(seat);
    let headline = match game.winner() {
        Some(winner) => lang.wins(who(winner)),
        None => return Default::default(),
    };
    let (stuck, last) = (who(game.seat()), who(game.seat().other()));
    let reason = match (ends_with_last_stone(game.position()) && game.played() > 0, game.rule()) {
        (_, Rule::Misere) if game.setup().classic() == Some(Classic::Marienbad) => {
            lang.took_last_match(last)
        }
        (true, Rule::Normal) => lang.took_last_wins(last),
        (true, Rule::Misere) => lang.took_last_loses(last),
        (false, Rule::Normal) => lang.stuck_loses(stuck),
        (false, Rule::Misere) if game.played() > 0 => lang.moved_last_loses(last),
        (false, Rule::Misere) => lang.stuck_wins(stuck),
    };
    let detail =
        game.position().components().iter().find_map(|it| it.board().why_stuck(game.rule(), lang));
    (headline, lang.sentences(&[&detail.unwrap_or_default(), &reason]))
}
