//! A pupil's work: what they did in each task. It holds neither the computer's moves nor a result.

use std::fmt;

use super::{Assignment, Grade};
use crate::{
    play::{
        link::Name,
        path::{Attempt, Input, Phase},
    },
    theory::{Meter, Resumable},
};

/// The inputs of each task, written without gaps. Tasks that are not begun may be missing at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Work(Vec<String>);

/// Work, and whose it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SignedWork {
    /// A random word that keeps namesakes apart. It is empty for work from before there were ids.
    pub id: String,
    /// It is empty until the pupil has given one.
    pub name: Name,
    pub work: Work,
}

impl Work {
    /// Reads what `Display` wrote.
    pub fn read(text: &str) -> Self {
        Self(text.split('.').map(String::from).collect())
    }

    pub fn at(&self, task: usize) -> &str {
        self.0.get(task).map_or("", String::as_str)
    }

    /// How many tasks have been begun.
    pub fn begun(&self) -> usize {
        self.0.iter().filter(|inputs| !inputs.is_empty()).count()
    }

    pub(super) fn fits(&self, assignment: &Assignment) -> bool {
        self.0.len() <= assignment.tasks.len()
    }

    /// Whether this work starts with all the inputs of `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        earlier.0.iter().enumerate().all(|(task, inputs)| continues(self.at(task), inputs))
    }

    /// Takes over each task from `other`, unless this work has gone further with it, or has done it another way.
    pub fn catch_up_with(&mut self, other: &Self, assignment: &Assignment) {
        self.0.resize(self.0.len().max(other.0.len()), String::new());
        for (task, theirs) in other.0.iter().enumerate() {
            if !continues(self.at(task), theirs) && !assignment.is_known_to_be_done(task, self) {
                self.0[task].clone_from(theirs);
            }
        }
    }

    pub fn set(&mut self, task: usize, attempt: &Attempt) {
        self.0.resize(self.0.len().max(task + 1), String::new());
        self.0[task] = written(attempt);
    }

    pub fn holds(&self, task: usize, attempt: &Attempt) -> bool {
        self.at(task) == written(attempt)
    }
}

fn continues(inputs: &str, earlier: &str) -> bool {
    inputs.strip_prefix(earlier).is_some_and(|more| more.chars().take(1).all(char::is_alphabetic))
}

fn written(attempt: &Attempt) -> String {
    let own = attempt.inputs().iter().filter(|&input| *input != Input::Reply);
    own.map(Input::to_string).collect()
}

/// Splits off the first input. An input ends before the next letter, but a move in a sum may have
/// its game's letter straight after the `m`.
fn first_input(text: &str) -> &str {
    let lead = if text.starts_with('m') { 2 } else { 1 };
    let next = text.char_indices().skip(lead).find(|(_, c)| c.is_alphabetic());
    &text[..next.map_or(text.len(), |(at, _)| at)]
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}

impl Assignment {
    /// Whether a pupil may give this input. No round can be skipped, and hints may be forbidden.
    pub fn allows(&self, attempt: &Attempt, input: &Input) -> bool {
        match input {
            Input::Hint => !self.forbids_hints,
            Input::NextRound => attempt.phase == Phase::Solved,
            _ => true,
        }
    }

    pub(super) fn fresh_attempt(&self, task: usize) -> Attempt {
        Attempt::new(self.tasks[task].clone(), self.seed())
    }

    /// Replays `inputs` with the computer's replies. Returns `None` if one of them is not possible.
    async fn replay(&self, task: usize, mut inputs: &str, meter: &Meter) -> Option<Attempt> {
        self.tasks[task].prepare(meter).await;
        let mut attempt = self.fresh_attempt(task);
        while !inputs.is_empty() {
            reply(&mut attempt);
            let word = first_input(inputs);
            let input = attempt.read_input(word).filter(|input| *input != Input::Reply)?;
            if !(self.allows(&attempt, &input) && attempt.apply(input)) {
                return None;
            }
            inputs = &inputs[word.len()..];
            meter.pause().await;
        }
        reply(&mut attempt);
        Some(attempt)
    }

    /// The grade for the `inputs` of a task, or `None` if the page could not have produced them.
    pub async fn grade(&self, task: usize, inputs: &str, meter: &Meter) -> Option<Grade> {
        if inputs.is_empty() {
            return Some(Grade::NotBegun);
        }
        let attempt = self.replay(task, inputs, meter).await?;
        Some(match attempt.stars() {
            Some(_) => Grade::Done { slips: attempt.mistakes, has_hint: attempt.has_had_help },
            None => Grade::Unfinished,
        })
    }

    /// A task that would be slow to replay counts as not done, so that this never takes long.
    pub fn is_known_to_be_done(&self, task: usize, work: &Work) -> bool {
        !work.at(task).is_empty()
            && self.tasks[task].is_prepared()
            && self.attempt(task, work).stars().is_some()
    }

    /// Restores the pupil's attempt at `task`. Work that cannot be replayed counts as not begun.
    pub fn attempt(&self, task: usize, work: &Work) -> Attempt {
        let replayed = Resumable::new(async |meter| self.replay(task, work.at(task), meter).await);
        replayed.finish().unwrap_or_else(|| self.fresh_attempt(task))
    }
}

/// Makes the computer's reply. A refutation's moves are skipped, since they do not affect the
/// grade.
fn reply(attempt: &mut Attempt) {
    if attempt.phase == Phase::Playing && !attempt.awaits_move() {
        attempt.apply(Input::Reply);
    }
}
