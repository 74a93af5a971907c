//! An assignment on a pupil's device, and its hand-ins on the teacher's.

use super::browser::{Computer, Tab, open};
use crate::{
    games::Fault,
    play::{
        link::Name,
        path::{Input, Phase},
        teaching::{
            Assignment, Collection, Grade, Gradebook, HandIn, Pasted, Sheet, SignedWork, Work,
        },
    },
    session::{
        Backup, ClassAction, GameAction, LearnAction, LibraryAction, NavAction, PupilAction, Route,
        Section, SheetOptions, TeachPage,
    },
    theory::Resumable,
};

pub(super) fn assignment(tasks: &str) -> Assignment {
    let collection = Collection::read(tasks).unwrap();
    Resumable::new(async |meter| Assignment::of(&collection, meter).await).finish().unwrap()
}

fn hand_in(assignment: &Assignment, name: &str) -> HandIn {
    let name = Name::new(name).unwrap();
    HandIn::new(assignment, &SignedWork { id: String::new(), name, work: Work::read("m1-2") })
}

#[test]
fn work_outlasts_a_reload_and_is_shared_by_two_tabs() {
    let assignment = assignment("n_q.nim:3,4,5_p.nim:2+kayles:1_q.nim:2,2");
    let mut tab = open(&format!("{}&task=1", assignment.link()));
    tab.send(LearnAction::Pupil(PupilAction::Name(Name::new("Ann").unwrap())));
    let resume = LearnAction::Pupil(PupilAction::Resume(tab.open_work().unwrap().id));
    let mut other = tab.another(&format!("{}&task=2", assignment.link()));
    other.send(resume.clone());
    tab.send(LearnAction::Input(Input::Hint))
        .answer_with("1-1")
        .send(LearnAction::Input(Input::Reply));
    other.answer_with("1-1").send(LearnAction::Input(Input::Reply));
    tab.reload().send(LearnAction::Input(Input::TakeBack)).answer_with("1-2");
    assert_eq!(tab.open_work().unwrap().work.to_string(), "m1-1tm1-2.m1-1");
    assert_eq!(tab.send(LearnAction::Continue).attempt(), other.attempt());

    let backup = Backup::read(&tab.storage.export()).unwrap();
    let mut elsewhere = open(&format!("{}&task=1", assignment.link()));
    assert_eq!(
        elsewhere.send(LibraryAction::Import(backup)).send(resume).attempt().unwrap().phase,
        Phase::Solved
    );
    assert!(
        elsewhere
            .send(LearnAction::Pupil(PupilAction::Erase))
            .storage
            .works(&assignment)
            .is_empty()
    );
}

#[test]
fn a_damaged_assignment_is_refused_and_never_turned_into_another() {
    let link = assignment("h_q.nim:3,4,5_s.12").link();
    let tab = open(&link[..link.len() - 1]);
    assert_eq!(
        (tab.link.error.as_ref().unwrap().cause.fault, &tab.route),
        (Fault::Damaged, &Route::default())
    );
    assert_eq!(open(&format!("{}&v=1，快做", link.to_uppercase())).route, open(&link).route);
    assert_eq!(open(&link).route.view_name(), "assignment");
}

#[test]
fn hand_ins_that_are_opened_in_several_tabs_meet_in_one_table() {
    let (assignment, computer) = (assignment("h_q.nim:3,4,5"), Computer::new());
    let tabs =
        ["Ann", "Bo", "Ann"].map(|name| Tab::open(&computer, &hand_in(&assignment, name).link()));
    let [mut first, _, again] = tabs;
    assert_eq!(again.classroom.receipt.as_ref().unwrap().repeated, [hand_in(&assignment, "Ann")]);
    assert_eq!((first.reload().route.view_name(), first.storage.hand_ins().len()), ("marks", 2));
    assert!(!first.address().contains("handin"));
}

#[test]
fn every_hand_in_is_kept_whether_it_is_pasted_or_loaded() {
    let assignment = assignment("h_q.nim:3,4,5");
    let [mut school, home] = [0..1_990, 1_990..2_020].map(|numbers| {
        let mut tab = open("view=marks");
        let hand_ins = numbers.map(|number| hand_in(&assignment, &number.to_string()));
        tab.send(ClassAction::AddHandIns(hand_ins.collect()));
        tab
    });
    assert_eq!(school.import(&home.storage.export()).reload().storage.hand_ins().len(), 2_020);
}

#[test]
fn two_hand_ins_with_the_same_checksum_are_both_kept() {
    let assignment = assignment("h_q.nim:3,4,5");
    let [ann, bo] = ["Ann", "Bo"].map(|name| hand_in(&assignment, name));
    let computer = Computer::holding(&format!("nimsum:hand-in:{}", bo.checksum()), &ann.link());
    let mut tab = Tab::open(&computer, "view=marks");
    tab.send(ClassAction::AddHandIns([bo.clone(), bo.clone()].into()));
    assert_eq!(tab.storage.hand_ins(), [ann.clone(), bo.clone()]);
    assert_eq!(
        open("").import(&tab.storage.export()).storage.hand_ins(),
        [ann.clone(), bo.clone()]
    );
    assert_eq!(tab.send(ClassAction::RemoveHandIns([ann].into())).storage.hand_ins(), [bo]);
}

#[test]
fn a_task_with_slow_values_opens_once_they_are_computed() {
    let assignment = assignment("h_q.batnum:squares:300000");
    let mut tab = open(&format!("{}&task=1", assignment.link()));
    assert!(tab.attempt().is_none());
    let Route::Assignment { assignment, .. } = tab.route.clone() else { panic!() };
    Resumable::new(async |meter| assignment.tasks[0].prepare(meter).await).finish();
    assert!(tab.send(LearnAction::TaskPrepared).attempt().is_some());
}

#[test]
fn a_damaged_hand_in_can_be_dismissed() {
    let found = Pasted::read("handin=ifxg4.m1-3.[cut handin=王 handin=ifxg4.m1-&assignment=12_h:")
        .unwrap()
        .hand_ins;
    let mut tab = open("view=marks");
    let kept = tab.send(ClassAction::AddHandIns(found.into())).storage.hand_ins();
    assert_eq!(kept.len(), 2);
    assert_eq!(tab.send(ClassAction::RemoveHandIns(kept.into())).storage.hand_ins().len(), 0);
}

#[test]
fn a_cut_link_is_not_counted_and_its_warning_goes_when_it_comes_whole() {
    let link = hand_in(&assignment("h_q.nim:3,4,5"), "Ann").link();
    let mut tab = open("view=marks");
    for (pasted, added, warnings) in [(&link[..link.len() - 4], 0, 1), (&link, 1, 0)] {
        tab.send(ClassAction::AddHandIns(Pasted::read(pasted).unwrap().hand_ins.into()));
        let kept = tab.storage.hand_ins();
        let gradebook =
            Resumable::new(async |meter| Gradebook::of(&kept, None, &str::cmp, meter).await)
                .finish();
        assert_eq!(
            (tab.classroom.receipt.as_ref().unwrap().added, gradebook.remarks.len()),
            (added, warnings)
        );
    }
}

#[test]
fn a_file_does_not_replace_the_collection_that_is_being_made() {
    let [mut home, mut school] = ["h_s.1", "h_s.2"].map(|tasks| {
        let mut tab = open("");
        tab.send(ClassAction::SetCollection(Collection::read(tasks).unwrap().into()));
        tab
    });
    let import = LibraryAction::Import(Backup::read(&home.reload().storage.export()).unwrap());
    assert_eq!(school.send(import.clone()).storage.collection().to_string(), "h--s.2");
    assert_eq!(open("").send(import).storage.collection().to_string(), "h--s.1");
}

#[test]
fn worksheets_do_not_open_on_the_sheet_that_a_pupil_was_given() {
    let mut tab = open("view=handout&seed=7&rule=normal");
    let given = tab.sheet().source.collection().0;
    tab.send(NavAction::GoToSection(Section::Teach));
    assert_ne!(
        tab.go(Route::Worksheet(SheetOptions::for_setup(tab.game.setup())))
            .sheet()
            .source
            .collection()
            .0,
        given
    );
    assert!(tab.back() && tab.back());
    assert_eq!(tab.sheet().source.collection().0, given);
}

#[test]
fn golden_links_keep_their_meaning() {
    let lines = include_str!("../../../tests/golden-class-links.txt").lines();
    let cases: Vec<_> = lines.filter_map(|line| line.split_once(" | ")).skip(1).collect();
    assert!(cases.len() >= 6);
    for (link, meaning) in cases {
        let mut tab = open(link);
        assert_eq!(tab.link.error, None, "{link}");
        // A friend's move is shown being made.
        tab.send(GameAction::Redo);
        let found = match &tab.route {
            Route::Teach(TeachPage::Grades(_)) => {
                let hand_ins = tab.storage.hand_ins();
                let gradebook = Resumable::new(async |meter| {
                    Gradebook::of(&hand_ins, None, &str::cmp, meter).await
                })
                .finish();
                let marks = gradebook.pupils[0].grades.iter().map(|&it| match it {
                    Grade::Done { slips, .. } => slips.to_string(),
                    _ => "-".into(),
                });
                format!("{} {}", gradebook.pupils[0].name, marks.collect::<String>())
            }
            Route::Assignment { assignment, .. } => {
                let opening =
                    |task| assignment.attempt(task, &Work::default()).game.position().to_string();
                let openings: Vec<_> = (0..assignment.tasks.len()).map(opening).collect();
                format!("{} {}", assignment.title, openings.join(" "))
            }
            Route::Worksheet(sheet) => {
                let items = tab.sheet().source.collection().0.items;
                let sheets = Resumable::new(async |meter| {
                    Sheet::versions(&items, sheet.versions, sheet.allows_repeats, meter).await
                })
                .finish();
                sheets[sheets.len() - 1]
                    .problems
                    .iter()
                    .map(|it| it.position.to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            _ => format!("{} {}", tab.game.sender.name, tab.position()).trim().into(),
        };
        assert_eq!(found, meaning, "{link}");
    }
}
