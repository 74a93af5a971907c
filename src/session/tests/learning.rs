//! Stages, practice and the daily challenge, through reloads, second tabs and files.

use super::browser::{Computer, Tab, open};
use crate::{
    Position,
    play::{
        Seed, Setup,
        path::{Input, Phase, Stage},
    },
    session::{Action, Backup, Panel, PracticeEvent, Show, View},
};

fn stars(tab: &Tab) -> Vec<(usize, u8)> {
    Stage::all().filter_map(|stage| Some((stage.number(), tab.saved.stars(stage)?))).collect()
}

fn date(day: u32) -> Seed {
    Seed::parse(&format!("2026-12-{day}")).unwrap().unwrap()
}

#[test]
fn only_a_first_visit_without_a_link_is_invited() {
    let mut tab = open("lang=zh-Hant");
    assert!(tab.is_invited() && tab.reload().is_invited());
    assert!(tab.send(Action::NewGame).is_invited());
    assert!(!tab.another(tab.address()).is_invited());
    assert!(!tab.follow("seed=42").is_invited());
    assert!(tab.back() && tab.is_invited());
    assert!(!tab.play("1-1").is_invited() && !tab.another("").is_invited());
    assert!(!open("stage=1").take("1-3").another("").is_invited());
}

#[test]
fn only_the_stage_that_was_solved_counts_and_keeps_its_best_stars() {
    let mut tab = open("lesson=mirror&step=3");
    assert!(tab.address().ends_with("view=learn&stage=27"));
    let mut other = tab.another("stage=27");
    tab.take("2-4").send(Action::InStage(Input::NextRound)).take("1-4");
    other.send(Action::InStage(Input::Hint)).take("2-4");
    other.send(Action::InStage(Input::NextRound)).take("1-4");
    assert_eq!(other.attempt.as_ref().unwrap().stars(), Some(0));
    assert_eq!(stars(other.reload()), [(27, 3)]);
    assert_eq!(other.saved.next_stage(), Stage::numbered(28));
}

#[test]
fn an_attempt_outlasts_a_reload_a_panel_and_another_section_but_not_the_map() {
    let mut tab = open("stage=45");
    let dealt = tab.attempt.clone().unwrap();
    let mv = dealt.winning_move().unwrap().to_string();
    let begun = tab.take(&mv).send(Action::InStage(Input::Reply)).attempt.clone();
    assert_eq!(tab.reload().attempt, begun);
    assert!(tab.send(Action::Open(Some(Panel::Share))).back());
    tab.send(Action::GoToSection(View::Play)).send(Action::GoToSection(View::Learn));
    assert_eq!(tab.attempt, begun);
    tab.send(Action::GoToSection(View::Learn));
    tab.send(Action::visit(tab.page.at_stage(dealt.stage())));
    assert_eq!(tab.attempt.as_ref().unwrap().game.played(), 0);
    let mut tab = open("stage=1");
    assert_eq!(tab.take("1-3").follow("stage=1").attempt.as_ref().unwrap().phase, Phase::Playing);
}

#[test]
fn a_stage_beyond_the_path_is_refused_and_a_step_beyond_a_lesson_is_its_last() {
    assert!(open("stage=0").refused.is_some() && open("stage=999").refused.is_some());
    assert_eq!(open("lesson=mirror&step=5").page.stage, Stage::numbered(29));
}

#[test]
fn the_reveal_goes_through_the_picture_only_where_there_is_one() {
    for (link, steps) in [
        ("game=nim:3,4,5", "verdict grouping columns pairs move digits analysis"),
        ("game=batnum:1-3:9", "verdict grouping analysis"),
    ] {
        let mut tab = open(link);
        for step in steps.split(' ') {
            assert!(tab.send(Action::Reveal).address().ends_with(step), "{link} {step}");
        }
        assert_eq!(tab.send(Action::Reveal).page.show, Show::Nothing);
    }
}

fn answer(tab: &mut Tab, position: &str, is_right: bool) {
    tab.send(Action::Practise(PracticeEvent::Tried(position.parse().unwrap(), is_right)));
}

#[test]
fn practice_keeps_its_level_and_comes_back_to_what_was_missed_until_it_is_right() {
    let mut tab = open("view=practice&seed=1&rule=normal");
    for _ in 0..2 {
        answer(&mut tab, "nim:1,2", true);
        tab.reload();
    }
    let run = tab.another("view=practice").practice();
    assert_eq!((run.number, run.level, run.streak), (2, 1, 2));

    let missed: Position = "nim:1,2,4".parse().unwrap();
    let mut repeats = Vec::new();
    for is_right in [false, true, true, false, true, true, true, true, true, true] {
        repeats.push(tab.practice().repeated() == Some(&missed));
        answer(&mut tab, "nim:1,2,4", is_right);
        // Only the first try counts, even across a reload.
        if !is_right {
            answer(tab.reload(), "nim:1,2,4", true);
            assert_eq!(tab.practice().streak, 0);
        }
        assert!(tab.send(Action::Practise(PracticeEvent::Next)).practice().level >= 1);
    }
    let returned: Vec<usize> = (0..repeats.len()).filter(|&index| repeats[index]).collect();
    assert_eq!(returned, [3, 6]);
    assert_eq!(tab.another("view=practice&rule=misere").practice().level, 0);
}

#[test]
fn a_tried_puzzle_stays_whatever_the_seed_and_each_set_of_takes_has_its_own_run() {
    let mut tab = open("view=practice&game=batnum&takes=1-3&seed=a");
    answer(&mut tab, "batnum:1-3:6", false);
    let puzzle = |tab: &Tab| tab.practice().puzzle().map(Position::to_string);
    let with = |takes| tab.another(&format!("view=practice&game=batnum&takes={takes}&seed=b"));
    assert_eq!([puzzle(&with("1-3")), puzzle(&with("2,5"))], [Some("batnum:1-3:6".into()), None]);
    answer(tab.send(Action::Practise(PracticeEvent::Next)), "batnum:1-3:7", true);
    tab.send(Action::GoToSection(View::Play)).send(Action::GoToSection(View::Learn));
    assert_eq!((puzzle(&tab), tab.practice().streak), (None, 1));
}

#[test]
fn a_restart_takes_the_hint_away_and_a_damaged_count_of_stars_is_replaced() {
    let mut tab = Tab::open(&Computer::holding("nimsum:stage:24", "300"), "stage=24");
    assert!(tab.send(Action::InStage(Input::Hint)).attempt.as_ref().unwrap().shows_hint());
    assert!(!tab.send(Action::RestartStage).attempt.as_ref().unwrap().shows_hint());
    assert_eq!(stars(tab.take("1-7")), [(24, 3)]);
}

#[test]
fn losses_are_counted_back_to_the_last_win_and_the_pairs_are_a_hint() {
    let mut tab = open("game=nim:2");
    for (moves, losses) in [("1-1 1-1", 1), ("1-2", 0), ("1-1 1-1", 1), ("1-1 1-1", 2)] {
        assert_eq!(tab.send(Action::Replay).play(moves).saved.losses_in_a_row(), losses);
    }
    assert_eq!(open("game=nim:0,2&show=pairs").play("2-2").score(), [0, 0]);
    assert_eq!(open("game=nim:0,2&show=columns").play("2-2").score(), [1, 0]);
}

fn win_daily(tab: &mut Tab, day: u32, is_hinted: bool) {
    tab.send(Action::start(Setup::daily(&date(day))));
    if is_hinted {
        tab.send(Action::Hinted);
    }
    while let Some(mv) = tab.game.position().verdict(tab.game.rule()).winning_move {
        tab.play(&mv.to_string());
        if let Some(reply) = tab.game.computer_move() {
            tab.play(&reply.to_string());
        }
    }
}

#[test]
fn daily_wins_without_a_hint_make_a_streak_which_waits_for_today() {
    let mut tab = open("");
    for (day, is_hinted) in [(20, false), (21, true), (22, false), (23, false)] {
        win_daily(&mut tab, day, is_hinted);
    }
    let streak = |today: u32| tab.saved.daily_streak(&|days| date(today - days));
    assert_eq!([21, 22, 23, 24, 25].map(streak), [1, 1, 2, 2, 0]);
    assert_eq!(tab.saved.daily_result(&date(23)), Some(tab.game.played().div_ceil(2) as u32));
}

#[test]
fn a_file_brings_the_further_progress_and_takes_none_away() {
    let mut tab = Tab::open(&Computer::holding("nimsum:stage:2", "1"), "stage=1");
    let file = "nimsum v=2\nstage:1 1\nstage:2 2\nlesson:mex 1\ndaily:2026-12-20 9\n\
        practice:nim:normal: 7 2 1 open 8=nim:1,2,4\nend";
    tab.take("1-3").send(Action::Import(Backup::read(file).unwrap()));
    assert_eq!(stars(&tab), [(1, 3), (2, 2), (56, 0)]);
    let mut other = Tab::open(&Computer::numbered(2), "view=practice");
    other.send(Action::Import(Backup::read(&tab.saved.export()).unwrap()));
    assert_eq!(stars(&other), stars(&tab));
    assert_eq!((other.practice().level, other.saved.daily_result(&date(20))), (2, Some(9)));
}
