//! Stages and practice, through reloads, second tabs and files.

use super::browser::{Computer, Tab, open};
use crate::{
    Position,
    play::{
        Day,
        path::{Input, Phase, Stage},
    },
    session::{
        Backup, Dialog, GameAction, LearnAction, LibraryAction, NavAction, PracticeEvent, Route,
        Section, SidePanel,
    },
};

fn stars(tab: &Tab) -> Vec<(usize, u8)> {
    Stage::all().filter_map(|stage| Some((stage.number(), tab.storage.stars(stage)?))).collect()
}

#[test]
fn only_a_first_visit_without_a_link_is_invited() {
    let mut tab = open("lang=zh-Hant");
    assert!(tab.is_invited() && tab.reload().is_invited());
    assert!(!tab.another(tab.address()).is_invited());
    assert!(!tab.follow("seed=42").is_invited());
    assert!(tab.back() && tab.is_invited());
    assert!(!tab.play("1-1").is_invited() && !tab.another("").is_invited());
    assert!(!open("stage=1").answer_with("1-3").another("").is_invited());
}

#[test]
fn only_the_stage_that_was_solved_counts_and_keeps_its_best_stars() {
    let mut tab = open("stage=27");
    assert!(tab.address().ends_with("view=learn&stage=27"));
    let mut other = tab.another("stage=27");
    tab.answer_with("2-4").send(LearnAction::Input(Input::NextRound)).answer_with("1-4");
    other.send(LearnAction::Input(Input::Hint)).answer_with("2-4");
    other.send(LearnAction::Input(Input::NextRound)).answer_with("1-4");
    assert_eq!(other.attempt().unwrap().stars(), Some(0));
    assert_eq!(stars(other.reload()), [(27, 3)]);
    assert_eq!(other.storage.next_stage(), Stage::numbered(28));
}

#[test]
fn an_attempt_outlasts_a_reload_a_panel_and_another_section_but_not_the_map() {
    let mut tab = open("stage=45");
    let dealt = tab.attempt().cloned().unwrap();
    let mv = dealt.winning_move().unwrap().to_string();
    let begun = tab.answer_with(&mv).send(LearnAction::Input(Input::Reply)).attempt().cloned();
    assert_eq!(tab.reload().attempt().cloned(), begun);
    assert!(tab.send(NavAction::OpenDialog(Dialog::Share)).back());
    tab.send(NavAction::GoToSection(Section::Play)).send(NavAction::GoToSection(Section::Learn));
    assert_eq!(tab.attempt().cloned(), begun);
    tab.send(NavAction::GoToSection(Section::Learn));
    tab.go(Route::stage(dealt.stage().unwrap()));
    assert_eq!(tab.attempt().unwrap().game.played(), 0);
    let mut tab = open("stage=1");
    assert_eq!(tab.answer_with("1-3").follow("stage=1").attempt().unwrap().phase, Phase::Playing);
}

#[test]
fn a_stage_beyond_the_path_is_refused() {
    assert!(open("stage=0").link.error.is_some() && open("stage=999").link.error.is_some());
}

#[test]
fn the_reveal_goes_through_the_picture_only_where_there_is_one() {
    for (link, steps) in [
        ("game=nim:3,4,5", "verdict grouping columns pairs move digits analysis"),
        ("game=batnum:1-3:9", "verdict grouping analysis"),
    ] {
        let mut tab = open(link);
        for step in steps.split(' ') {
            assert!(tab.send(NavAction::Reveal).address().ends_with(step), "{link} {step}");
        }
        assert_eq!(tab.send(NavAction::Reveal).route.side_panel(), SidePanel::Closed);
    }
}

fn answer(tab: &mut Tab, position: &str, is_right: bool) {
    tab.send(LearnAction::Practise(PracticeEvent::Tried(position.parse().unwrap(), is_right)));
}

#[test]
fn practice_keeps_its_level_and_comes_back_to_what_was_missed_until_it_is_right() {
    let mut tab = open("view=practice&seed=1&rule=normal");
    for _ in 0..2 {
        answer(&mut tab, "nim:1,2", true);
        tab.reload();
    }
    let run = tab.another("view=practice").run();
    assert_eq!((run.number, run.level, run.streak), (2, 1, 2));

    let missed: Position = "nim:1,2,4".parse().unwrap();
    let mut repeats = Vec::new();
    for is_right in [false, true, true, false, true, true, true, true, true, true] {
        repeats.push(tab.run().repeated() == Some(&missed));
        answer(&mut tab, "nim:1,2,4", is_right);
        // Only the first try counts, even across a reload.
        if !is_right {
            answer(tab.reload(), "nim:1,2,4", true);
            assert_eq!(tab.run().streak, 0);
        }
        assert!(tab.send(LearnAction::Practise(PracticeEvent::Next)).run().level >= 1);
    }
    let returned: Vec<usize> = (0..repeats.len()).filter(|&index| repeats[index]).collect();
    assert_eq!(returned, [3, 6]);
    assert_eq!(tab.another("view=practice&rule=misere").run().level, 0);
}

#[test]
fn a_tried_puzzle_stays_whatever_the_seed_and_each_set_of_takes_has_its_own_run() {
    let mut tab = open("view=practice&game=batnum&takes=1-3&seed=a");
    answer(&mut tab, "batnum:1-3:6", false);
    let puzzle = |tab: &Tab| tab.run().puzzle().map(Position::to_string);
    let with = |takes| tab.another(&format!("view=practice&game=batnum&takes={takes}&seed=b"));
    assert_eq!([puzzle(&with("1-3")), puzzle(&with("2,5"))], [Some("batnum:1-3:6".into()), None]);
    answer(tab.send(LearnAction::Practise(PracticeEvent::Next)), "batnum:1-3:7", true);
    tab.send(NavAction::GoToSection(Section::Play)).send(NavAction::GoToSection(Section::Learn));
    assert_eq!((puzzle(&tab), tab.run().streak), (None, 1));
}

#[test]
fn a_restart_takes_the_hint_away_and_a_damaged_count_of_stars_is_replaced() {
    let mut tab = Tab::open(&Computer::holding("nimsum:stage:24", "300"), "stage=24");
    assert!(tab.send(LearnAction::Input(Input::Hint)).attempt().unwrap().shows_hint());
    assert!(!tab.send(LearnAction::RestartStage).attempt().unwrap().shows_hint());
    assert_eq!(stars(tab.answer_with("1-7")), [(24, 3)]);
}

#[test]
fn losses_are_counted_back_to_the_last_win_and_the_pairs_are_a_hint() {
    let mut tab = open("game=nim:2");
    for (moves, losses) in [("1-1 1-1", 1), ("1-2", 0), ("1-1 1-1", 1), ("1-1 1-1", 2)] {
        assert_eq!(tab.send(GameAction::Restart).play(moves).storage.losses_in_a_row(), losses);
    }
    assert_eq!(open("game=nim:0,2&show=pairs").play("2-2").score(), [0, 0]);
    assert_eq!(open("game=nim:0,2&show=columns").play("2-2").score(), [1, 0]);
}

#[test]
fn a_file_brings_the_further_progress_and_takes_none_away() {
    let mut tab = Tab::open(&Computer::holding("nimsum:stage:2", "1"), "stage=1");
    let file = "nimsum v=2\nstage:1 1\nstage:2 2\nlesson:mex 1\ndaily:2026-12-20 9\n\
        practice:nim:normal: 7 2 1 open 8=nim:1,2,4\nend";
    tab.answer_with("1-3").send(LibraryAction::Import(Backup::read(file).unwrap()));
    assert_eq!(stars(&tab), [(1, 3), (2, 2), (56, 0)]);
    let mut other = Tab::open(&Computer::numbered(2), "view=practice");
    other.send(LibraryAction::Import(Backup::read(&tab.storage.export()).unwrap()));
    assert_eq!(stars(&other), stars(&tab));
    assert_eq!(
        (other.run().level, other.storage.daily_streak(Day::new(2026, 12, 20).unwrap())),
        (2, 1)
    );
}
