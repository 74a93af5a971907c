//! The ready lessons, and what the projector gives away.

use super::browser::open;
use crate::{
    play::{Keyword, Opponent, path::Chapter, teaching::Item},
    session::{
        GameAction, Lesson, LessonAction, NavAction, Route, Section, SheetOptions, SidePanel,
    },
};

#[test]
fn each_lesson_takes_45_minutes_and_tells_nothing_with_a_question() {
    for plan in Lesson::ALL {
        assert_eq!(plan.slides().iter().map(|slide| slide.minutes).sum::<u32>(), 45);
        let mut tab = open(&format!("plan={}", plan.word()));
        for slide in plan.slides() {
            assert_eq!(
                (&tab.game, tab.route.side_panel().reveals_outcome()),
                (&slide.game(), false)
            );
            for _ in 0..=slide.reveals() {
                let route = tab.route.clone();
                assert_eq!(tab.reload().route, route);
                if let Some(next) = route.lesson_step().unwrap().next() {
                    tab.send(LessonAction::Present(next));
                }
            }
        }
        assert!(tab.route.lesson_step().unwrap().next().is_none());
    }
}

#[test]
fn the_answers_in_the_catalogues_are_the_solvers() {
    // Every winning move of each slide, as its answer tells them.
    let told = [
        ",1-2,,1-2,,,1-1,,1-3",
        ",,2-3,,,1-2,3-2,,3-3",
        ",1-2,,1-3,,1-3 1-1,1-2-1,1-2-0 1-2-1 1-2-2 1-2-3,1-1 2-1",
    ];
    for (plan, told) in Lesson::ALL.iter().zip(told) {
        let winning = plan.slides().iter().map(|slide| {
            let (position, rule) = (slide.game().position().clone(), slide.game().rule());
            let is_lost = |mv: &_| {
                position.play(mv).unwrap().verdict(rule).outcome == Some(crate::Outcome::Loss)
            };
            position.moves().filter(is_lost).map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(winning.collect::<Vec<_>>().join(","), told);
    }
}

#[test]
fn games_in_a_lesson_add_nothing_to_the_teams_score() {
    let mut tab = open("plan=primary&slide=2");
    tab.play("1-3 1-3 1-3 1-1").send(LessonAction::Present(Lesson::Primary.step(2))).play("1-1");
    tab.reload().send(NavAction::GoToSection(Section::Play)).play("1-3");
    assert_eq!((tab.storage.game_count(), tab.score()), (2, [0, 0]));
    assert_eq!(tab.follow("game=nim:2&opponent=human").play("1-2").score(), [1, 0]);
}

#[test]
fn an_answer_is_about_the_slides_own_position() {
    let mut tab = open("plan=secondary&slide=3");
    let answer = tab.play("1-5").route.lesson_step().unwrap().next().unwrap();
    assert_eq!(tab.send(LessonAction::Present(answer)).position(), "nim:5,8");
}

#[test]
fn on_the_projector_another_game_hides_what_was_revealed_but_keeps_the_class_table() {
    for (show, after) in
        [("table", SidePanel::Closed), ("verdict", SidePanel::Closed), ("quiz", SidePanel::Quiz)]
    {
        let mut tab = open(&format!("game=batnum:1-3:21&view=projector&show={show}"));
        let other = tab.game.setup().with_other_rule();
        assert_eq!(tab.send(GameAction::start(other)).route.side_panel(), after);
    }
}

#[test]
fn an_answer_comes_with_the_slides_own_board_even_after_a_new_game() {
    let mut tab = open("plan=primary");
    let answer = tab.send(GameAction::NewGame).route.lesson_step().unwrap().next().unwrap();
    assert_eq!(tab.send(LessonAction::Present(answer)).game, answer.slide().game());
}

#[test]
fn a_pupil_gets_every_step_and_nothing_that_tells_the_answer() {
    for lesson in Lesson::ALL {
        let mut tab = open(&format!("{}&reveal=1&show=analysis", lesson.pupils_link()));
        for (index, slide) in lesson.slides().iter().enumerate() {
            tab.send(LessonAction::Present(lesson.step(index))).send(NavAction::Reveal).reload();
            assert_eq!(tab.route, Route::PupilLesson(lesson.step(index)));
            assert_eq!(tab.game.start(), slide.game().start());
            assert!(!tab.route.side_panel().reveals_outcome() && !tab.game.allows_help());
        }
    }
}

#[test]
fn a_pupil_who_plays_alone_stays_alone_in_the_next_step() {
    let mut tab = open("view=pupil&plan=primary&slide=2");
    tab.send(LessonAction::ChooseOpponent(Opponent::Perfect));
    for index in 2..9 {
        assert!(
            tab.send(LessonAction::Present(Lesson::Primary.step(index)))
                .game
                .setup()
                .is_against_computer()
        );
    }
}

#[test]
fn a_game_shared_without_help_opens_no_panel_that_helps_even_after_its_end() {
    let mut tab = open("game=nim:1,2&opponent=human&help=no&show=analysis");
    assert_eq!(tab.route.side_panel(), SidePanel::Closed);
    tab.play("1-1 2-2").reload().send(NavAction::ShowPanel(SidePanel::Review));
    assert_eq!(tab.route.side_panel(), SidePanel::Closed);
    assert!(!tab.send(GameAction::Restart).allows_help());
    let (sheet, _) = SheetOptions::for_setup(tab.game.setup()).source.collection();
    assert!(matches!(sheet.items[..], [Item::Generated(_)]));
    assert!(tab.send(GameAction::NewGame).allows_help());
}

#[test]
fn each_homework_is_whole_chapters() {
    for (lesson, chapters) in Lesson::ALL.iter().zip([0..2, 4..5, 6..8]) {
        let stages = Chapter::MAIN[chapters].iter().flat_map(|chapter| chapter.stages());
        assert_eq!(lesson.homework(), stages.map(Item::stage).collect::<Vec<_>>());
    }
}
