//! The first games, the classics, giving up, the secret and the daily puzzles.

use super::browser::{Computer, Tab, open};
use crate::{
    Outcome, Rule,
    games::Kind,
    play::{
        Classic, Day, Keyword, RuleChoice, Seat,
        path::{Input, Phase},
    },
    session::{GameAction, LearnAction, NavAction, PuzzleResult, Route, Section, SettingsAction},
    theory::Resumable,
};

fn assert_small_and_winnable(tab: &Tab, rule: Rule) {
    let (position, link) = (tab.game.position(), tab.address());
    assert!(position.size() <= 25 && tab.game.rule() == rule, "{link}");
    let wanted = Outcome::loss_if(tab.game.seat() == Seat::Other);
    assert_eq!(position.verdict(rule).outcome, Some(wanted), "{link}");
}

#[test]
fn the_first_game_is_3_5_7_and_small_winnable_games_follow_under_the_chosen_rule() {
    let mut tab = open("");
    assert_eq!((tab.position().as_str(), tab.game.rule()), ("nim:3,5,7", Rule::Normal));
    assert_eq!(tab.settings_form().rule, RuleChoice::Normal);
    for _ in 0..100 {
        assert_small_and_winnable(tab.send(GameAction::NewGame).reload(), Rule::Normal);
    }
    let mut form = tab.settings_form();
    (form.rule, form.first) = (RuleChoice::Misere, Seat::Other);
    assert_small_and_winnable(tab.send(SettingsAction::Start(form)), Rule::Misere);
    for _ in 0..100 {
        assert_small_and_winnable(tab.send(GameAction::NewGame), Rule::Misere);
    }
    assert_small_and_winnable(&tab.another(""), Rule::Misere);
}

#[test]
fn a_game_from_the_picker_never_tosses_a_coin_for_its_rule() {
    let mut tab = open("");
    for &kind in Kind::ALL {
        tab.send(GameAction::Choose(vec![kind])).send(GameAction::NewGame);
        assert_eq!(tab.game.setup().rule, RuleChoice::Normal, "{kind:?}");
    }
}

#[test]
fn start_here_is_offered_only_over_the_game_that_nobody_chose() {
    assert!(open("").reload().is_invited());
    let setup = open("game=kayles:5").game.setup().clone();
    for action in [GameAction::start(setup), GameAction::ChooseClassic(Classic::Pearls)] {
        let mut tab = open("");
        assert!(!tab.send(action).reload().is_invited());
        assert!(tab.back() && tab.is_invited());
    }
}

#[test]
fn new_game_stays_with_a_classic_whatever_the_settings() {
    let mut tab = open("");
    let mut form = tab.settings_form();
    form.rule = RuleChoice::Misere;
    tab.send(SettingsAction::Start(form));
    for &classic in Classic::ALL {
        let first = tab.send(GameAction::ChooseClassic(classic)).game.setup().clone();
        tab.send(GameAction::SwapSides).reload().send(GameAction::NewGame);
        assert_eq!(tab.game.setup().with_seed(first.seed.clone()), first);
    }
}

#[test]
fn a_conceded_game_is_one_win_even_if_the_page_reloads_during_its_ending() {
    let mut tab = open("game=nim:20,21");
    tab.play("2-1 1-1 2-1 1-1 2-1 1-1");
    let game = tab.game.clone();
    let ending = Resumable::new(async |meter| game.conceded_ending(meter).await).finish().unwrap();
    let accept = GameAction::Concede(ending, game.current().clone());
    tab.send(accept.clone()).reload().send(accept);
    assert_eq!((tab.score(), tab.game.winner()), ([1, 0], Some(Seat::You)));
}

fn input(tab: &mut Tab, input: Input) -> &mut Tab {
    tab.send(LearnAction::Input(input))
}

fn solve(tab: &mut Tab) -> &mut Tab {
    let mv = tab.attempt().unwrap().winning_move().unwrap();
    assert_eq!(input(tab, Input::Move(mv)).attempt().unwrap().phase, Phase::Solved);
    tab.send(LearnAction::Continue)
}

fn miss(tab: &mut Tab) -> &mut Tab {
    let attempt = tab.attempt().unwrap().clone();
    let loses = |mv: &_| {
        let left = attempt.game.position().play(mv).unwrap();
        left.verdict(attempt.game.rule()).outcome == Some(Outcome::Win)
    };
    input(tab, Input::Move(attempt.game.position().moves().find(loses).unwrap()))
}

#[test]
fn the_secret_keeps_its_step_through_a_reload_and_a_visit_to_the_daily() {
    let mut tab = open("view=secret");
    tab.send(LearnAction::Continue).send(LearnAction::Continue).reload();
    tab.send(NavAction::GoToSection(Section::Daily)).send(NavAction::GoToSection(Section::Learn));
    assert_eq!(tab.attempt().unwrap().game.position().to_string(), "nim:3,7");
}

#[test]
fn the_daily_resumes_in_any_tab_and_forgets_no_hint_or_miss() {
    use PuzzleResult::{Clean, Hinted, Missed};
    let mut tab = open("view=daily");
    input(solve(&mut tab), Input::Hint).reload();
    miss(solve(&mut tab));
    let mut other = tab.another("view=daily&day=2026-12-31");
    assert_eq!(other.attempt().unwrap().round, 2);
    solve(solve(&mut other));
    // This tab still shows the third puzzle, so its hint must not count against the fifth.
    solve(input(&mut tab, Input::Hint));
    assert!(tab.attempt().is_none() && other.hear_storage().attempt().is_none());
    assert_eq!(
        tab.storage.daily_progress(tab.today()).results,
        [Clean, Hinted, Missed, Clean, Clean]
    );
    assert_eq!(tab.storage.daily_streak(tab.today()), 1);
}

#[test]
fn a_stored_streak_carries_on_and_midnight_does_not_change_the_open_puzzles() {
    let computer = Computer::holding("nimsum:daily:2026-12-29", "9");
    computer.days_back.set(1);
    let mut tab = Tab::open(&computer, "view=daily");
    assert_eq!(solve(&mut tab).storage.daily_streak(december(30)), 1);
    computer.days_back.set(0);
    (1..5).for_each(|_| _ = solve(&mut tab));
    assert_eq!([30, 31].map(|day| tab.storage.daily_streak(december(day))), [2, 2]);
    assert_eq!(tab.storage.daily_streak(Day::new(2027, 1, 1).unwrap()), 0);
    assert_eq!(tab.go(Route::Daily(None)).attempt().unwrap().round, 0);
}

fn december(day: u8) -> Day {
    Day::new(2026, 12, day).unwrap()
}

#[test]
fn a_day_is_read_as_people_type_it_and_an_impossible_one_is_refused() {
    for day in ["2026-12-05", "2026-12-5", "2026/12/05", "２０２６－１２－０５"] {
        assert_eq!(open(&format!("day={day}")).route, Route::Daily(Some(december(5))), "{day}");
    }
    for day in ["2026-02-30", "5-12-2026", "today", "2026-12"] {
        assert!(open(&format!("view=daily&day={day}")).link.error.is_some(), "{day}");
    }
}
