use super::browser::{languages, open};
use crate::{
    games::{HeapRule, Kind},
    play::{Opponent, Setup, path::Stage},
    session::{
        ClassAction, Dialog, GameAction, LibraryAction, NavAction, Route, Section, SettingsAction,
        SidePanel,
    },
    theory::{Outcome, Rule},
};

#[test]
fn back_through_another_view_keeps_every_move() {
    for view in ["learn", "projector", "lab", "practice"] {
        let mut tab = open("seed=42");
        tab.play("1-1 2-1").go(open(&format!("view={view}")).route.clone());
        tab.go(Route::default()).play("1-1 2-1 1-1 2-1");
        assert!(tab.back());
        assert_eq!(tab.route.view_name(), view);
        assert_eq!(tab.reload().send(NavAction::GoToSection(Section::Play)).game.played(), 6);
        assert!(tab.back() && tab.back());
        assert_eq!(tab.game.played(), 6, "{view:?}");
    }
}

#[test]
fn back_and_forward_choose_among_games_as_they_stand_now() {
    let mut tab = open("game=nim:5,6&opponent=human");
    let first = tab.play("1-1").meta.id;
    let second = tab.send(GameAction::NewGame).play("1-1").meta.id;
    tab.send(LibraryAction::Resume(first)).play("1-1 1-1");
    assert!(tab.back());
    assert_eq!(tab.meta.id, second);
    assert!(tab.back());
    assert_eq!(tab.position(), "nim:2,6");
    assert_eq!(tab.forward().meta.id, second);
}

#[test]
fn back_closes_a_panel_and_keeps_what_was_changed_in_it() {
    let mut tab = open("game=nim:3,4&lang=zh-TW");
    tab.send(NavAction::OpenDialog(Dialog::Settings)).send(SettingsAction::SetLanguage("en"));
    tab.send(SettingsAction::SetOpponent(Opponent::Random));
    assert!(tab.back());
    assert_eq!((tab.dialog, tab.language()), (None, "en"));
    assert_eq!(tab.reload().game.setup().opponent, Opponent::Random);
    assert_eq!(tab.forward().dialog, Some(Dialog::Settings));

    let mut tab = open("game=nim:3,4");
    tab.send(NavAction::ShowPanel(SidePanel::Analysis))
        .send(NavAction::ShowPanel(SidePanel::Graph))
        .play("1-1");
    assert!(tab.back());
    assert_eq!((tab.route.side_panel(), tab.game.played()), (SidePanel::Closed, 1));
}

#[test]
fn a_panel_that_was_closed_or_used_costs_no_press_of_back() {
    let mut tab = open("view=lab");
    tab.send(NavAction::GoToSection(Section::Play));
    for _ in 0..3 {
        tab.send(NavAction::OpenDialog(Dialog::Share)).send(NavAction::CloseDialog);
        tab.send(NavAction::ShowPanel(SidePanel::Moves))
            .send(NavAction::ShowPanel(SidePanel::Closed));
    }
    assert!(tab.back());
    assert_eq!(tab.route.section(), Section::Lab);

    let mut tab = open("game=nim:3,4");
    tab.send(NavAction::OpenDialog(Dialog::Picker)).send(GameAction::Choose(vec![Kind::Flip]));
    assert!(tab.back());
    assert_eq!((tab.position().as_str(), tab.dialog), ("nim:3,4", None));
}

#[test]
fn each_section_is_as_it_was_left() {
    let mut tab = open("lab=0.137&fold=9");
    tab.send(GameAction::start(Setup::default())).send(NavAction::ShowPanel(SidePanel::Graph));
    let stage = Route::stage(Stage::numbered(12).unwrap());
    tab.send(NavAction::go(stage.clone())).send(NavAction::GoToSection(Section::Lab));
    assert_eq!((&tab.lab().rule, tab.lab().fold), (&HeapRule::parse("0.137").ok(), Some(9)));
    assert_eq!(
        tab.send(NavAction::GoToSection(Section::Play)).route.side_panel(),
        SidePanel::Graph
    );
    assert_eq!(tab.send(NavAction::GoToSection(Section::Learn)).route, stage);
    assert_eq!(tab.send(NavAction::GoToSection(Section::Learn)).route, Route::PathMap);
}

#[test]
fn exercises_and_stages_leave_the_game_under_play_alone() {
    let mut tab = open("game=nim:3,4");
    tab.play("1-1").go(Route::Practice(Setup::default()));
    tab.send(GameAction::Choose(vec![Kind::Flip])).reload();
    assert_eq!(tab.shown_setup().deal().kinds, [Kind::Flip]);
    tab.send(NavAction::go(Route::stage(Stage::FIRST))).answer_with("1-3");
    tab.send(NavAction::GoToSection(Section::Play));
    assert_eq!((tab.position().as_str(), tab.score()), ("nim:2,4", [0, 0]));
}

#[test]
fn a_reload_keeps_an_undo_and_the_marks_of_the_class() {
    let mut tab = open("game=batnum:1-3:9&opponent=human&show=analysis");
    let cell = tab.game.position().clone();
    tab.play("1-1 1-2").undo().send(ClassAction::CycleQuizAnswer(cell.clone())).reload();
    assert_eq!((tab.game.played(), tab.game.moves().len()), (1, 2));
    assert_eq!(tab.classroom.quiz.answer(Rule::Normal, &cell), Some(Outcome::Win));
    assert_eq!(tab.another(tab.address()).classroom.quiz.answer(Rule::Normal, &cell), None);
}

#[test]
fn a_refused_link_keeps_its_entry() {
    let mut tab = open("game=nim:3,4");
    tab.play("1-1").follow("game=chess");
    assert_eq!((tab.address(), tab.position().as_str()), ("game=chess", "nim:2,4"));
    assert!(tab.send(NavAction::OpenDialog(Dialog::Share)).link.error.is_none());
    assert!(tab.back());
    assert!(tab.link.error.is_some() && tab.dialog.is_none());
}

#[test]
fn a_language_is_found_by_any_of_its_tags() {
    for (wanted, found) in [
        ("EN-gb", "en"),
        ("zh", "zh-Hans"),
        ("zh-SG", "zh-Hans"),
        ("zh_tw", "zh-Hant"),
        ("zh-hant-cn", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-yue-HK", "zh-Hant"),
    ] {
        assert_eq!(languages().find(wanted), Ok(found), "{wanted}");
    }
    assert!(languages().find("fr-zh").is_err());
}

#[test]
fn a_link_to_exercises_still_opens_the_game_that_it_holds() {
    let mut tab = open("seed=42&moves=1-1,2-1&view=practice");
    assert_eq!(tab.send(NavAction::GoToSection(Section::Play)).game.played(), 2);
}

#[test]
fn back_to_another_link_keeps_its_pace_and_language() {
    let mut tab = open("seed=1&you=perfect&pace=step&lang=zh-Hant");
    assert!(tab.follow("seed=2").back());
    assert_eq!(tab.address(), "seed=1&you=perfect&pace=step&lang=zh-Hant");
}

#[test]
fn the_labs_rule_of_play_is_not_that_of_the_game_on_the_table() {
    let mut tab = open("lab=0.77&rule=misere&first-heap=1e18");
    assert!(tab.lab().is_misere && tab.reload().lab().is_misere);
    let shared = "view=lab&lab=0.77&rule=misere&first-heap=1000000000000000000";
    assert_eq!(tab.route.to_link(None).finish(), shared);

    let mut tab = open("game=nim:3,4&opponent=human");
    assert_eq!(tab.play("1-1").follow(shared).position(), "nim:2,4");

    let mut tab = open("seed=1&rule=misere");
    assert!(!tab.send(NavAction::GoToSection(Section::Lab)).reload().lab().is_misere);
    assert!(!open(tab.address()).lab().is_misere);
}

#[test]
fn back_returns_to_a_worksheet_that_was_changed_after_a_dialog() {
    let mut tab = open("view=worksheet&seed=k9");
    tab.send(NavAction::OpenDialog(Dialog::Settings)).send(NavAction::CloseDialog);
    let changed = open("view=worksheet&seed=k9&count=12").route.clone();
    tab.go(changed.clone()).send(NavAction::GoToSection(Section::Play));
    assert!(tab.back());
    assert_eq!(tab.route, changed);
}
