//! Turning hand-ins into a table of grades. Every grade comes from replaying the pupil's work.

use std::{
    collections::{BTreeMap, BTreeSet, hash_map::Entry},
    rc::Rc,
};

use rustc_hash::FxHashMap;

use super::{Assignment, HandIn, Work};
use crate::{games::notation::fold, play::link::Name, theory::Meter};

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
    pub name: Name,
    pub work: Work,
    pub grades: Vec<Grade>,
}

impl Pupil {
    pub fn done(&self) -> usize {
        self.grades.iter().filter(|grade| grade.is_done()).count()
    }
}

/// Something that the teacher should know about a hand-in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// A later hand-in of this pupil contains all of this one's work.
    Superseded(Name),
    /// Two hand-ins have this name and different work. Both get a row, since they may be two
    /// pupils.
    SharedName(Name),
    Damaged(HandIn),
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
}

/// The intact hand-ins for one assignment.
struct Class<'a> {
    assignment: Rc<Assignment>,
    hand_ins: Vec<(Name, Work, &'a HandIn)>,
}

impl Gradebook {
    /// Grades the `wanted` assignment, or else the one with the most hand-ins.
    pub async fn of(hand_ins: &[HandIn], wanted: Option<Rc<Assignment>>, meter: &Meter) -> Self {
        let mut gradebook = Self::default();
        let classes = gradebook.classes(hand_ins, meter).await;
        gradebook.assignment =
            wanted.or_else(|| HandIn::commonest_assignment(hand_ins).map(Rc::new));
        for class in classes {
            if gradebook.assignment.as_ref() == Some(&class.assignment) {
                gradebook.grade(class, meter).await;
            } else {
                let names = class.hand_ins.into_iter().map(|(name, ..)| name).collect();
                gradebook.remarks.push(Remark::OtherAssignment(class.assignment, names));
            }
        }
        gradebook
    }

    /// Groups the hand-ins by assignment, and reports the damaged ones that no intact copy replaces.
    async fn classes<'a>(&mut self, hand_ins: &'a [HandIn], meter: &Meter) -> Vec<Class<'a>> {
        let mut classes: FxHashMap<&str, Option<Class<'a>>> = FxHashMap::default();
        let (mut intact, mut damaged) = (BTreeSet::new(), Vec::new());
        for hand_in in hand_ins {
            let class = classes.entry(&hand_in.assignment).or_insert_with(|| {
                let assignment = Assignment::read(&hand_in.assignment).ok()?.into();
                Some(Class { assignment, hand_ins: Vec::new() })
            });
            let work = class.as_ref().and_then(|class| hand_in.work(&class.assignment));
            if let (Some(class), Some(name), Some(work)) = (class, hand_in.name(), work) {
                class.hand_ins.push((name, work, hand_in));
                intact.insert(hand_in);
            } else {
                damaged.push(hand_in);
            }
            meter.pause().await;
        }
        damaged.retain(|hand_in| !hand_in.is_cut_from_any(&intact));
        self.remarks.extend(damaged.into_iter().cloned().map(Remark::Damaged));
        classes.into_values().flatten().filter(|class| !class.hand_ins.is_empty()).collect()
    }

    async fn grade(&mut self, Class { assignment, hand_ins }: Class<'_>, meter: &Meter) {
        // Many pupils do a task in exactly the same way, so each way is replayed only once.
        let mut cache: FxHashMap<(usize, &str), Option<Grade>> = FxHashMap::default();
        let mut by_name: BTreeMap<String, Vec<Pupil>> = BTreeMap::new();
        for (index, (name, work, hand_in)) in hand_ins.iter().enumerate() {
            meter.report((100 * index / hand_ins.len()) as u8);
            let mut grades = Vec::new();
            for task in 0..assignment.tasks.len() {
                let inputs = work.at(task);
                grades.push(match cache.entry((task, inputs)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => *new.insert(assignment.grade(task, inputs, meter).await),
                });
            }
            match grades.into_iter().collect() {
                Some(grades) => {
                    let pupil = Pupil { name: name.clone(), work: work.clone(), grades };
                    by_name.entry(sort_key(name)).or_default().push(pupil);
                }
                None => self.remarks.push(Remark::Damaged(HandIn::clone(hand_in))),
            }
            meter.pause().await;
        }
        for namesakes in by_name.into_values() {
            self.add_rows(namesakes);
        }
    }

    /// Adds a row for each hand-in under one name, except those that another one continues.
    fn add_rows(&mut self, namesakes: Vec<Pupil>) {
        let (mut rows, mut superseded): (Vec<Pupil>, _) = (Vec::new(), None);
        for pupil in namesakes {
            if rows.iter().any(|row| row.work.continues(&pupil.work)) {
                superseded = Some(pupil.name);
            } else if let Some(row) = rows.iter_mut().find(|row| pupil.work.continues(&row.work)) {
                superseded = Some(pupil.name.clone());
                *row = pupil;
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

/// Names that differ only in letter case or spacing are the same name.
fn sort_key(name: &str) -> String {
    fold(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
