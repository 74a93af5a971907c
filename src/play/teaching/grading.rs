//! Turning hand-ins into a table of grades. Every grade comes from replaying the pupil's work.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BTreeSet, hash_map::Entry},
    rc::Rc,
};

use rustc_hash::FxHashMap;

use super::{Assignment, HandIn, SignedWork, Title, Work};
use crate::{play::link::Name, theory::Meter};

/// A remark names at most this many titles.
const MOST_TITLES: usize = 8;

/// Sorts names as a language does. Names that differ only in letter case are equal.
pub(crate) type NameOrder<'a> = &'a dyn Fn(&str, &str) -> Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    NotBegun,
    Unfinished,
    Done { slips: u8, has_hint: bool },
}

impl Grade {
    pub const FLAWLESS: Self = Self::Done { slips: 0, has_hint: false };

    pub fn is_done(self) -> bool {
        matches!(self, Self::Done { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pupil {
    /// As in [`SignedWork`].
    pub id: String,
    pub name: Name,
    pub work: Work,
    pub grades: Vec<Grade>,
    /// The hand-in that was graded, and those that it replaced.
    pub hand_ins: Vec<HandIn>,
}

impl Pupil {
    pub fn done(&self) -> usize {
        self.grades.iter().filter(|grade| grade.is_done()).count()
    }

    /// What a teacher's match is stored under. With an id, it stays the same when the pupil hands in again.
    pub fn key(&self) -> String {
        match &*self.id {
            "" => self.hand_ins[0].checksum(),
            id => format!("{}-{id}", self.name.encode()),
        }
    }

    /// Whether this hand-in makes a namesake's `earlier` one needless. Without an id, only the work can tell.
    fn replaces(&self, earlier: &Self) -> bool {
        (earlier.id == self.id || earlier.id.is_empty()) && self.work.continues(&earlier.work)
    }
}

/// Something that the teacher should know about a hand-in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// A later hand-in of this pupil contains all of this one's work.
    Superseded(Name),
    /// Two pieces of work have this name. Both get a row, since they may be from two pupils.
    SharedName(Name),
    Damaged(HandIn),
    /// The same tasks were set under these titles, perhaps to different classes.
    SeveralTitles(Vec<Title>),
    /// The hand-ins for another assignment.
    OtherAssignment(Rc<Assignment>, Vec<Name>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gradebook {
    /// `None` if no assignment was asked for and every hand-in is damaged.
    pub assignment: Option<Rc<Assignment>>,
    /// The rows, sorted by name.
    pub pupils: Vec<Pupil>,
    pub remarks: Vec<Remark>,
    /// Every hand-in for the assignment, under any of its titles.
    pub hand_ins: Vec<HandIn>,
}

/// The intact hand-ins for one assignment.
struct Class<'a> {
    assignment: Rc<Assignment>,
    titles: Vec<Title>,
    hand_ins: Vec<(SignedWork, &'a HandIn)>,
}

impl Gradebook {
    /// Grades the `wanted` assignment, or else the one with the most hand-ins.
    pub async fn of(
        hand_ins: &[HandIn],
        wanted: Option<Rc<Assignment>>,
        order: NameOrder<'_>,
        meter: &Meter,
    ) -> Self {
        let mut gradebook = Self::default();
        let classes = gradebook.classes(hand_ins, meter).await;
        gradebook.assignment =
            wanted.or_else(|| HandIn::commonest_assignment(hand_ins).map(Rc::new));
        for class in classes {
            if gradebook.assignment.as_ref().is_some_and(|it| it.id == class.assignment.id) {
                gradebook.grade(class, order, meter).await;
            } else {
                let names = class.hand_ins.into_iter().map(|(signed, _)| signed.name).collect();
                gradebook.remarks.push(Remark::OtherAssignment(class.assignment, names));
            }
        }
        gradebook
    }

    /// Groups the hand-ins by assignment, and reports the damaged ones that no intact copy replaces.
    async fn classes<'a>(&mut self, hand_ins: &'a [HandIn], meter: &Meter) -> Vec<Class<'a>> {
        let mut assignments: FxHashMap<&str, Option<Rc<Assignment>>> = FxHashMap::default();
        let mut classes: FxHashMap<String, Class<'a>> = FxHashMap::default();
        let (mut intact, mut damaged) = (BTreeSet::new(), Vec::new());
        for hand_in in hand_ins {
            let read = || Assignment::read(&hand_in.assignment).ok().map(Rc::new);
            if let Some(assignment) = assignments.entry(&hand_in.assignment).or_insert_with(read)
                && let Some(signed) = hand_in.work(assignment)
            {
                let new = || Class {
                    assignment: assignment.clone(),
                    titles: Vec::new(),
                    hand_ins: Vec::new(),
                };
                let class = classes.entry(assignment.id.clone()).or_insert_with(new);
                class.hand_ins.push((signed, hand_in));
                if !class.titles.contains(&assignment.title) && class.titles.len() < MOST_TITLES {
                    class.titles.push(assignment.title.clone());
                }
                intact.insert(hand_in);
            } else {
                damaged.push(hand_in);
            }
            meter.pause().await;
        }
        damaged.retain(|hand_in| !hand_in.is_cut_from_any(&intact));
        self.remarks.extend(damaged.into_iter().cloned().map(Remark::Damaged));
        classes.into_values().collect()
    }

    async fn grade(
        &mut self,
        Class { assignment, titles, hand_ins }: Class<'_>,
        order: NameOrder<'_>,
        meter: &Meter,
    ) {
        self.remarks.extend((titles.len() > 1).then_some(Remark::SeveralTitles(titles)));
        // Many pupils do a task in exactly the same way, so each way is replayed only once.
        let mut cache: FxHashMap<(usize, &str), Option<Grade>> = FxHashMap::default();
        let mut pupils = Vec::new();
        for (index, (SignedWork { id, name, work }, hand_in)) in hand_ins.iter().enumerate() {
            meter.report((100 * index / hand_ins.len()) as u8);
            let mut grades = Vec::new();
            for task in 0..assignment.tasks.len() {
                let inputs = work.at(task);
                grades.push(match cache.entry((task, inputs)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => *new.insert(assignment.grade(task, inputs, meter).await),
                });
            }
            let hand_in = HandIn::clone(hand_in);
            self.hand_ins.push(hand_in.clone());
            match grades.into_iter().collect() {
                Some(grades) => {
                    let (id, name, work) = (id.clone(), name.clone(), work.clone());
                    pupils.push(Pupil { id, name, work, grades, hand_ins: vec![hand_in] });
                }
                None => self.remarks.push(Remark::Damaged(hand_in)),
            }
            meter.pause().await;
        }
        pupils.sort_by(|a, b| order(&a.name, &b.name));
        for namesakes in pupils.chunk_by(|a, b| order(&a.name, &b.name).is_eq()) {
            self.add_rows(namesakes);
        }
    }

    /// Adds a row for each hand-in under one name, except those that another one replaces.
    fn add_rows(&mut self, namesakes: &[Pupil]) {
        // The most work comes first, so a hand-in can only be replaced by one that has a row already.
        let mut namesakes = namesakes.to_vec();
        namesakes
            .sort_by_cached_key(|pupil| Reverse((pupil.work.to_string().len(), pupil.id.len())));
        let (mut rows, mut superseded): (Vec<Pupil>, _) = (Vec::new(), None);
        let mut ids = BTreeSet::new();
        for pupil in namesakes {
            // The first hand-in with an id needs no search.
            let may_be_replaced = pupil.id.is_empty() || !ids.insert(pupil.id.clone());
            if may_be_replaced && let Some(row) = rows.iter_mut().find(|row| row.replaces(&pupil)) {
                row.hand_ins.extend(pupil.hand_ins);
                superseded = Some(pupil.name);
            } else {
                rows.push(pupil);
            }
        }
        self.remarks.extend(superseded.map(Remark::Superseded));
        self.remarks.extend(rows.get(1).map(|row| Remark::SharedName(row.name.clone())));
        self.pupils.extend(rows);
    }

    /// Counts the pupils whose grade in `task` satisfies `counts`.
    pub fn count(&self, task: usize, counts: fn(Grade) -> bool) -> usize {
        self.pupils.iter().filter(|pupil| counts(pupil.grades[task])).count()
    }

    /// The task that most pupils began and did not get right at once, if any did so.
    pub fn hardest(&self) -> Option<usize> {
        let troubled = |&task: &usize| {
            self.count(task, |grade| ![Grade::FLAWLESS, Grade::NotBegun].contains(&grade))
        };
        let tasks = 0..self.assignment.as_ref()?.tasks.len();
        tasks.rev().max_by_key(troubled).filter(|task| troubled(task) > 0)
    }
}
