use super::browser::{languages, open};
use crate::{
    games::{HeapRule, Kind},
    play::{Opponent, Setup, path::Stage},
    session::{Action, Page, Panel, Show, View},
    theory::{Outcome, Rule},
};

#[test]
fn back_through_another_view_keeps_every_move() {
    for view in [View::Learn, View::Projector, View::Lab, View::Practice] {
        let mut tab = open("seed=42");
        tab.play("1-1 2-1").send(Action::visit(Page::default().at(view)));
        tab.send(Action::visit(Page::default())).play("1-1 2-1 1-1 2-1");
        assert!(tab.back());
        assert_eq!(tab.page.view, view);
        assert_eq!(tab.reload().send(Action::GoToSection(View::Play)).game.played(), 6);
        assert!(tab.back() && tab.back());
        assert_eq!(tab.game.played(), 6, "{view:?}");
    }
}

#[test]
fn back_and_forward_choose_among_games_as_they_stand_now() {
    let mut tab = open("game=nim:5,6&opponent=human");
    let first = tab.play("1-1").summary.id;
    let second = tab.send(Action::NewGame).play("1-1").summary.id;
    tab.send(Action::Resume(first, Show::Nothing)).play("1-1 1-1");
    assert!(tab.back());
    assert_eq!(tab.summary.id, second);
    assert!(tab.back());
    assert_eq!(tab.position(), "nim:2,6");
    assert_eq!(tab.forward().summary.id, second);
}

#[test]
fn back_closes_a_panel_and_keeps_what_was_changed_in_it() {
    let mut tab = open("game=nim:3,4&lang=zh-TW");
    tab.send(Action::Open(Some(Panel::Settings))).send(Action::SetLanguage("en"));
    tab.send(Action::SetOpponent(Opponent::Random));
    assert!(tab.back());
    assert_eq!((tab.panel, tab.language()), (None, "en"));
    assert_eq!(tab.reload().game.setup().opponent, Opponent::Random);
    assert_eq!(tab.forward().panel, Some(Panel::Settings));

    let mut tab = open("game=nim:3,4");
    tab.send(Action::Show(Show::Analysis)).send(Action::Show(Show::Graph)).play("1-1");
    assert!(tab.back());
    assert_eq!((tab.page.show, tab.game.played()), (Show::Nothing, 1));
}

#[test]
fn a_panel_that_was_closed_or_used_costs_no_press_of_back() {
    let mut tab = open("view=lab");
    tab.send(Action::GoToSection(View::Play));
    for _ in 0..3 {
        tab.send(Action::Open(Some(Panel::Share))).send(Action::Open(None));
        tab.send(Action::Show(Show::Moves)).send(Action::Show(Show::Nothing));
    }
    assert!(tab.back());
    assert_eq!(tab.page.view, View::Lab);

    let mut tab = open("game=nim:3,4");
    tab.send(Action::Open(Some(Panel::Picker))).send(Action::Choose(vec![Kind::Flip]));
    assert!(tab.back());
    assert_eq!((tab.position().as_str(), tab.panel), ("nim:3,4", None));
}

#[test]
fn each_section_is_as_it_was_left() {
    let mut tab = open("lab=0.137&fold=9");
    tab.send(Action::start(Setup::default())).send(Action::Show(Show::Graph));
    let stage = tab.page.at_stage(Stage::numbered(12));
    tab.send(Action::visit(stage.clone())).send(Action::GoToSection(View::Lab));
    assert_eq!((&tab.page.lab.rule, tab.page.lab.fold), (&HeapRule::parse("0.137").ok(), Some(9)));
    assert_eq!(tab.send(Action::GoToSection(View::Play)).page.show, Show::Graph);
    assert_eq!(tab.send(Action::GoToSection(View::Learn)).page, stage);
    assert_eq!(tab.send(Action::GoToSection(View::Learn)).page.stage, None);
}

#[test]
fn exercises_and_stages_leave_the_game_under_play_alone() {
    let mut tab = open("game=nim:3,4");
    tab.play("1-1").send(Action::visit(Page::default().at(View::Practice)));
    tab.send(Action::Choose(vec![Kind::Flip])).reload();
    assert_eq!(tab.exercises().deal().kinds, [Kind::Flip]);
    let (with_normal, other) = (tab.exercises().clone(), tab.exercises().with_other_rule());
    assert_ne!(*tab.send(Action::SetExercises(other.into())).exercises(), with_normal);
    tab.send(Action::visit(Page::default().at_stage(Some(Stage::FIRST)))).take("1-3");
    tab.send(Action::GoToSection(View::Play));
    assert_eq!((tab.position().as_str(), tab.score()), ("nim:2,4", [0, 0]));
}

#[test]
fn a_reload_keeps_an_undo_and_the_marks_of_the_class() {
    let mut tab = open("game=batnum:1-3:9&opponent=human&show=analysis");
    let cell = tab.game.position().clone();
    tab.play("1-1 1-2").undo().send(Action::Mark(cell.clone())).reload();
    assert_eq!((tab.game.played(), tab.game.moves().len()), (1, 2));
    assert_eq!(tab.marks.get(Rule::Normal, &cell), Some(Outcome::Win));
    assert_eq!(tab.another(tab.address()).marks.get(Rule::Normal, &cell), None);
}

#[test]
fn a_refused_link_keeps_its_entry() {
    let mut tab = open("game=nim:3,4");
    tab.play("1-1").follow("game=chess");
    assert_eq!((tab.address(), tab.position().as_str()), ("game=chess", "nim:2,4"));
    assert!(tab.send(Action::Open(Some(Panel::Share))).refused.is_none());
    assert!(tab.back());
    assert!(tab.refused.is_some() && tab.panel.is_none());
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
    assert_eq!(tab.send(Action::GoToSection(View::Play)).game.played(), 2);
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
    assert!(tab.page.lab.is_misere && tab.reload().page.lab.is_misere);
    let shared = "view=lab&lab=0.77&rule=misere&first-heap=1000000000000000000";
    assert_eq!(tab.page.link().finish(), shared);

    let mut tab = open("game=nim:3,4&opponent=human");
    assert_eq!(tab.play("1-1").follow(shared).position(), "nim:2,4");

    let mut tab = open("seed=1&rule=misere");
    assert!(!tab.send(Action::GoToSection(View::Lab)).reload().page.lab.is_misere);
    assert!(!open(tab.address()).page.lab.is_misere);
}
