//! From a heap of hand-ins to a table of pupils by tasks. Every mark comes from replaying the work.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Assignment, HandIn, Work};
use crate::{
    games::notation::fold,
    play::{link::Name, path::Attempt},
    theory::Meter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    NotBegun,
    Unfinished,
    Done { slips: u8, has_hint: bool },
}

impl Mark {
    pub const FLAWLESS: Self = Self::Done { slips: 0, has_hint: false };

    pub fn of(attempt: &Attempt, work: &str) -> Self {
        match attempt.stars() {
            Some(_) => Self::Done { slips: attempt.mistakes, has_hint: attempt.has_had_help },
            None if work.is_empty() => Self::NotBegun,
            None => Self::Unfinished,
        }
    }

    pub fn is_done(self) -> bool {
        matches!(self, Self::Done { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub name: Name,
    pub work: Work,
    pub marks: Vec<Mark>,
}

impl Pupil {
    pub fn done(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_done()).count()
    }
}

/// Why a hand-in has no row of its own, or needs a second look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// Another of this pupil's holds all of its work.
    Superseded(Name),
    /// Another with this name has other work. Both have a row, since they may be two pupils'.
    SharedName(Name),
    Damaged(HandIn),
    /// The hand-ins for another assignment.
    OtherAssignment(Rc<Assignment>, Vec<Name>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marking {
    /// `None` if none was asked for, and no hand-in is sound.
    pub assignment: Option<Rc<Assignment>>,
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    pub remarks: Vec<Remark>,
}

/// The sound hand-ins for one assignment.
struct Class<'a> {
    assignment: Rc<Assignment>,
    hand_ins: Vec<(Name, Work, &'a HandIn)>,
}

impl Marking {
    /// Marks the `wanted` assignment, or else the one with the most hand-ins.
    pub async fn of(hand_ins: &[HandIn], wanted: Option<Rc<Assignment>>, meter: &Meter) -> Self {
        let mut marking = Self::default();
        let classes = marking.classes(hand_ins, meter).await;
        marking.assignment = wanted.or_else(|| HandIn::commonest_assignment(hand_ins).map(Rc::new));
        for class in classes {
            if marking.assignment.as_ref() == Some(&class.assignment) {
                marking.mark(class, meter).await;
            } else {
                let names = class.hand_ins.into_iter().map(|(name, ..)| name).collect();
                marking.remarks.push(Remark::OtherAssignment(class.assignment, names));
            }
        }
        marking
    }

    /// Sets the damaged ones aside, unless they have since come whole. Each assignment is read once.
    async fn classes<'a>(&mut self, hand_ins: &'a [HandIn], meter: &Meter) -> Vec<Class<'a>> {
        let mut classes: FxHashMap<&str, Option<Class<'a>>> = FxHashMap::default();
        for hand_in in hand_ins {
            let class = classes.entry(&hand_in.assignment).or_insert_with(|| {
                let assignment = Assignment::read(&hand_in.assignment).ok()?.into();
                Some(Class { assignment, hand_ins: Vec::new() })
            });
            let work = class.as_ref().and_then(|class| hand_in.work(&class.assignment));
            match (class, hand_in.name(), work) {
                (Some(class), Some(name), Some(work)) => class.hand_ins.push((name, work, hand_in)),
                _ if hand_ins.iter().any(|whole| hand_in.is_cut_from(whole)) => {}
                _ => self.remarks.push(Remark::Damaged(hand_in.clone())),
            }
            meter.pause().await;
        }
        classes.into_values().flatten().filter(|class| !class.hand_ins.is_empty()).collect()
    }

    async fn mark(&mut self, Class { assignment, hand_ins }: Class<'_>, meter: &Meter) {
        // Many pupils do a task in the very same way.
        let mut known: FxHashMap<(usize, &str), Option<Mark>> = FxHashMap::default();
        for (index, (name, work, hand_in)) in hand_ins.iter().enumerate() {
            meter.report((100 * index / hand_ins.len()) as u8);
            let mut marks = Vec::new();
            for task in 0..assignment.tasks.len() {
                let inputs = work.at(task);
                let mark = match known.get(&(task, inputs)) {
                    Some(&mark) => mark,
                    None => {
                        assignment.replay(task, inputs, meter).await.map(|it| Mark::of(&it, inputs))
                    }
                };
                known.insert((task, inputs), mark);
                marks.push(mark);
            }
            match marks.into_iter().collect() {
                Some(marks) => self.add(Pupil { name: name.clone(), work: work.clone(), marks }),
                None => self.remarks.push(Remark::Damaged(HandIn::clone(hand_in))),
            }
        }
    }

    fn add(&mut self, pupil: Pupil) {
        let key = sort_key(&pupil.name);
        let first = self.pupils.partition_point(|other| sort_key(&other.name) < key);
        let end = self.pupils.partition_point(|other| sort_key(&other.name) <= key);
        let namesakes = &mut self.pupils[first..end];
        let name = pupil.name.clone();
        let remark = if namesakes.iter().any(|other| other.work.goes_on_from(&pupil.work)) {
            Remark::Superseded(name)
        } else if let Some(earlier) =
            namesakes.iter_mut().find(|it| pupil.work.goes_on_from(&it.work))
        {
            *earlier = pupil;
            Remark::Superseded(name)
        } else {
            self.pupils.insert(end, pupil);
            if first == end {
                return;
            }
            Remark::SharedName(name)
        };
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// How many pupils have a mark that `counts` in `task`.
    pub fn count(&self, task: usize, counts: fn(Mark) -> bool) -> usize {
        self.pupils.iter().filter(|pupil| counts(pupil.marks[task])).count()
    }

    /// The task that most pupils began and did not get right at once, if any did so.
    pub fn hardest(&self) -> Option<usize> {
        let troubled = |&task: &usize| {
            self.count(task, |mark| ![Mark::FLAWLESS, Mark::NotBegun].contains(&mark))
        };
        let tasks = 0..self.assignment.as_ref()?.tasks.len();
        tasks.rev().max_by_key(troubled).filter(|task| troubled(task) > 0)
    }
}

/// Letter case and the width of gaps do not make another name.
fn sort_key(name: &str) -> String {
    fold(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
