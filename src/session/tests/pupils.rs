//! Several pupils at one device, and one pupil at several.

use super::{
    browser::{Tab, open},
    classwork::assignment,
};
use crate::{
    play::{
        link::Name,
        teaching::{Assignment, ClassList, HandIn, ListedName},
    },
    session::{ClassAction, LearnAction, PupilAction, Route},
};

fn homework() -> Assignment {
    assignment("hifxg4--q.nim:3,4,5--q.nim:1,2")
}

impl Tab {
    fn as_pupil(&mut self, action: PupilAction) -> &mut Self {
        self.send(LearnAction::Pupil(action))
    }

    fn sign(&mut self, name: &str) -> &mut Self {
        self.as_pupil(PupilAction::Name(Name::new(name).unwrap()))
    }

    fn solve(&mut self, task: usize, mv: &str) -> &mut Self {
        let Route::Assignment { assignment, .. } = self.route.clone() else { panic!() };
        self.go(Route::assignment(&assignment, Some(task))).answer_with(mv)
    }

    fn whose(&self) -> Option<String> {
        self.open_work().map(|open| format!("{} {}", open.name, open.work))
    }

    /// The action that goes on from this tab's hand-in.
    fn resume(&self) -> ClassAction {
        ClassAction::ResumeHandIn(HandIn::new(&homework(), &self.open_work().unwrap()).into())
    }
}

#[test]
fn the_next_pupil_at_a_device_is_asked_who_they_are_and_each_keeps_their_own_work() {
    let mut tab = open(&homework().link());
    assert_eq!(tab.whose(), None);
    let cy = tab.sign("Cy").solve(0, "1-2").open_work().unwrap().id;
    assert_eq!(tab.reload().whose().unwrap(), "Cy m1-2");
    assert_eq!(tab.another(&format!("{}&task=1", homework().link())).attempt(), None);

    assert_eq!(tab.follow(&homework().link()).whose(), None);
    assert!(tab.back() && tab.whose().is_none() && tab.attempt().is_none());
    assert_eq!(tab.sign("Cy").solve(1, "2-1").whose().unwrap(), "Cy .m2-1");
    assert_eq!(tab.as_pupil(PupilAction::Erase).whose(), None);
    assert_eq!(tab.as_pupil(PupilAction::Resume(cy)).whose().unwrap(), "Cy m1-2");
    assert_eq!((tab.storage.works(&homework()).len(), tab.storage.assignments().len()), (1, 1));
}

#[test]
fn work_carries_over_when_the_teacher_changes_the_title() {
    let mut tab = open(&homework().link());
    let id = tab.sign("Cy").solve(0, "1-2").open_work().unwrap().id;
    tab.follow(&assignment("hijxq--q.nim:3,4,5--q.nim:1,2").link());
    assert_eq!(tab.as_pupil(PupilAction::Resume(id)).whose().unwrap(), "Cy m1-2");
}

#[test]
fn a_pupils_own_hand_in_restores_their_work_and_takes_no_finished_task_away() {
    let mut school = open(&homework().link());
    let early = school.sign("Cy").resume();
    let mut home = open("");
    assert_eq!(home.send(early).open_work(), school.open_work());

    home.solve(0, "1-1").solve(1, "2-1").send(school.solve(0, "1-2").resume());
    assert_eq!(home.whose().unwrap(), "Cy m1-2.m2-1");
    assert_eq!(home.reload().storage.works(&homework()).len(), 1);
}

#[test]
fn erased_work_does_not_pass_its_id_to_the_next_pupil_in_another_tab() {
    let mut tab = open(&homework().link());
    let cy = tab.sign("Cy").open_work().unwrap().id;
    let mut other = tab.another(&homework().link());
    other.as_pupil(PupilAction::Resume(cy.clone())).as_pupil(PupilAction::Erase);
    assert_ne!(tab.sign("Dee").open_work().unwrap().id, cy);
}

#[test]
fn stored_work_without_an_id_gets_one_and_keeps_its_name() {
    let mut tab = open(&homework().link());
    let lines = format!("name Cy\nwork:{} {} m1-2", homework().id, homework());
    tab.import(&format!("nimsum v=2\n{lines}\nend\n")).as_pupil(PupilAction::Resume(String::new()));
    let [signed] = &tab.storage.works(&homework())[..] else { panic!() };
    assert!(!signed.id.is_empty() && tab.whose().unwrap() == "Cy m1-2");
}

#[test]
fn names_work_and_the_class_list_go_through_a_file() {
    let (list, name) = (ClassList::read("Lee, Ann;Cy").unwrap().0, ListedName::new("Cy").unwrap());
    let mut tab = open(&homework().link());
    tab.sign("Cy").as_pupil(PupilAction::Switch).sign("Dee").solve(1, "2-1");
    tab.send(ClassAction::SetClassList(list.clone().into()));
    tab.send(ClassAction::MatchPupil("a".into(), name.clone()));
    tab.send(ClassAction::MatchPupil("b".into(), ListedName::default()));
    let mut other = open("");
    let copy = &other.import(&tab.storage.export()).reload().storage;
    assert_eq!(
        (copy.class_list(), copy.works(&homework())),
        (list, tab.storage.works(&homework()))
    );
    assert_eq!(
        ["a", "b"].map(|key| copy.listed_name(key.into())),
        [Some(name), Some(ListedName::default())]
    );
}
