//! An assignment on a pupil's device, and its hand-ins on the teacher's.

use super::browser::{Computer, Tab, open};
use crate::{
    games::Fault,
    play::{
        link::Name,
        path::{Input, Phase},
        teaching::{Assignment, Collection, HandIn, Mark, Marking, Sheet, Work},
    },
    session::{Action, Backup, Step, View},
    theory::Task,
};

fn assignment(tasks: &str) -> Assignment {
    let collection = Collection::read(tasks).unwrap();
    Task::new(async |meter| Assignment::of(&collection, meter).await).finish().unwrap()
}

fn hand_in(assignment: &Assignment, name: &str) -> HandIn {
    HandIn::new(assignment, &Name::new(name).unwrap(), &Work::read("m1-2"))
}

#[test]
fn work_outlasts_a_reload_and_is_shared_by_two_tabs() {
    let assignment = assignment("n_q.nim:3,4,5_p.nim:2+kayles:1_q.nim:2,2");
    let mut tab = open(&format!("{}&task=1", assignment.link()));
    let mut other = tab.another(&format!("{}&task=2", assignment.link()));
    tab.send(Action::InStage(Input::Hint)).take("1-1").send(Action::InStage(Input::Reply));
    other.take("1-1").send(Action::InStage(Input::Reply));
    tab.reload().send(Action::InStage(Input::TakeBack)).take("1-2");
    assert_eq!(tab.saved.work(&assignment).to_string(), "m1-1tm1-2.m1-1");
    assert_eq!(tab.send(Action::GoOnward).open_attempt(), other.open_attempt());

    let backup = Backup::read(&tab.saved.export()).unwrap();
    let mut elsewhere = open(&format!("{}&task=1", assignment.link()));
    assert_eq!(elsewhere.send(Action::Import(backup)).open_attempt().unwrap().phase, Phase::Solved);
    assert!(elsewhere.send(Action::ClearWork).saved.work(&assignment).is_blank());
}

#[test]
fn a_damaged_assignment_is_refused_and_never_turned_into_another() {
    let link = assignment("h_q.nim:3,4,5_s.12").link();
    let tab = open(&link[..link.len() - 1]);
    assert_eq!(
        (tab.refused.as_ref().unwrap().cause.fault, tab.page.view),
        (Fault::Damaged, View::Play)
    );
    assert!(open(&format!("{}&v=1，快做", link.to_uppercase())).page.homework().is_some());
}

#[test]
fn hand_ins_that_are_opened_in_several_tabs_meet_in_one_table() {
    let (assignment, computer) = (assignment("h_q.nim:3,4,5"), Computer::new());
    let tabs =
        ["Ann", "Bo", "Ann"].map(|name| Tab::open(&computer, &hand_in(&assignment, name).link()));
    let [mut first, _, again] = tabs;
    assert_eq!(again.receipt.as_ref().unwrap().repeated, [hand_in(&assignment, "Ann")]);
    assert_eq!((first.reload().page.view, first.saved.hand_ins().len()), (View::Marks, 2));
    assert!(!first.address().contains("handin"));
}

#[test]
fn no_more_hand_ins_are_kept_than_the_limit() {
    let assignment = assignment("h_q.nim:3,4,5");
    let all = (0..1_003).map(|number| hand_in(&assignment, &number.to_string())).collect();
    let mut tab = open("view=marks");
    let receipt = tab.send(Action::ReceiveHandIns(all)).receipt.clone().unwrap();
    assert_eq!((receipt.added, receipt.refused), (1_000, 3));
}

#[test]
fn a_damaged_hand_in_can_be_dismissed() {
    let found =
        HandIn::find_all("handin=ifxg4.m1-3.[cut handin=王 handin=ifxg4.m1-&assignment=12_h:")
            .unwrap();
    let mut tab = open("view=marks");
    let kept = tab.send(Action::ReceiveHandIns(found.into())).saved.hand_ins();
    assert_eq!(kept.len(), 2);
    assert_eq!(tab.send(Action::DropHandIns(kept.into())).saved.hand_in_count(), 0);
}

#[test]
fn a_cut_link_is_not_counted_and_its_warning_goes_when_it_comes_whole() {
    let link = hand_in(&assignment("h_q.nim:3,4,5"), "Ann").link();
    let mut tab = open("view=marks");
    for (pasted, added, warnings) in
        [(&link[..link.len() - 4], 0, 1), (&link.replace('_', "\\_"), 1, 0)]
    {
        tab.send(Action::ReceiveHandIns(HandIn::find_all(pasted).unwrap().into()));
        let kept = tab.saved.hand_ins();
        let marking = Task::new(async |meter| Marking::of(&kept, None, meter).await).finish();
        assert_eq!((tab.receipt.as_ref().unwrap().added, marking.remarks.len()), (added, warnings));
    }
}

#[test]
fn a_pupil_who_opens_their_own_hand_in_is_told_that_it_is_not_sent() {
    let assignment = assignment("h_q.nim:3,4,5");
    let mut pupil = open(&format!("{}&task=1", assignment.link()));
    pupil.take("1-2").send(Action::SetName(Name::new("Ann").unwrap()));
    let link = HandIn::new(&assignment, &pupil.saved.name(), &pupil.saved.work(&assignment)).link();
    assert!(pupil.follow(&link).receipt.as_ref().unwrap().is_own);
    assert!(!open(&link).receipt.as_ref().unwrap().is_own);
}

#[test]
fn a_file_does_not_replace_the_collection_that_is_being_made() {
    let [mut home, mut school] = ["h_s.1", "h_s.2"].map(|tasks| {
        let mut tab = open("");
        tab.send(Action::SetCollection(Collection::read(tasks).unwrap().into()));
        tab
    });
    let import = Action::Import(Backup::read(&home.reload().saved.export()).unwrap());
    assert_eq!(school.send(import.clone()).saved.collection_text(), "h_s.2");
    assert_eq!(open("").send(import).saved.collection_text(), "h_s.1");
}

#[test]
fn worksheets_do_not_open_on_the_sheet_that_a_pupil_was_given() {
    let mut tab = open("view=handout&seed=7&rule=normal");
    let given = tab.sheet_collection().0;
    let worksheets = tab.send(Action::GoToSection(View::Teach)).page.at(View::Worksheet);
    assert_ne!(tab.send(Action::visit(worksheets)).sheet_collection().0, given);
    assert!(tab.back() && tab.back());
    assert_eq!(tab.sheet_collection().0, given);
}

#[test]
fn golden_links_keep_their_meaning() {
    let lines = include_str!("../../../tests/golden-class-links.txt").lines();
    let cases: Vec<_> = lines.filter_map(|line| line.split_once(" | ")).skip(1).collect();
    assert!(cases.len() >= 6);
    for (link, meaning) in cases {
        let mut tab = open(link);
        assert_eq!(tab.refused, None, "{link}");
        // A friend's move is shown being made.
        tab.send(Action::Step(Step::Redo));
        let found = match tab.page.view {
            View::Marks => {
                let hand_ins = tab.saved.hand_ins();
                let marking =
                    Task::new(async |meter| Marking::of(&hand_ins, None, meter).await).finish();
                let marks = marking.pupils[0].marks.iter().map(|&it| match it {
                    Mark::Done { slips, .. } => slips.to_string(),
                    _ => "-".into(),
                });
                format!("{} {}", marking.pupils[0].name, marks.collect::<String>())
            }
            View::Assignment => {
                let assignment = tab.page.homework().unwrap();
                let opening =
                    |task| assignment.attempt(task, &Work::default()).game.position().to_string();
                let openings: Vec<_> = (0..assignment.tasks.len()).map(opening).collect();
                format!("{} {}", assignment.title, openings.join(" "))
            }
            View::Worksheet | View::Handout => {
                let (items, last) = (tab.sheet_collection().0.items, tab.page.sheet.versions - 1);
                let sheet = Task::new(async |meter| Sheet::of(&items, last, meter).await).finish();
                sheet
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
