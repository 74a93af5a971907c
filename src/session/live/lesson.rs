//! A lesson in a room: the pupils follow the teacher's step, and vote on its question.

use std::{cmp::Reverse, collections::BTreeMap, fmt, rc::Rc};

use super::{ClassSeat, Person, RoomRole, Subject};
use crate::{
    games::Move,
    play::{
        Opponent, Seat, Setup,
        link::{Fields, Name, Writer},
    },
    protocol::{Code, Slot},
    session::{Lesson, LessonStep, Question, Route, Session},
    theory::Outcome,
};

/// A pupil's answer to a slide's [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Vote {
    Outcome(Outcome),
    Move(Move),
}

/// The class's answers to one question.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
    /// The commonest move comes first.
    pub moves: Vec<(Move, u32)>,
}

/// A pupil who has joined a lesson on this device.
pub(crate) struct LessonPupil {
    pub id: String,
    pub name: Name,
}

impl Vote {
    /// Reads an answer to the slide's own kind of question. A move must be legal there.
    fn read(text: &str, step: LessonStep) -> Option<Self> {
        match (step.slide().question, text) {
            (Question::WhoWins, "win") => Some(Self::Outcome(Outcome::Win)),
            (Question::WhoWins, "loss") => Some(Self::Outcome(Outcome::Loss)),
            (Question::WhoWins, _) => None,
            (Question::WhichMove, _) => {
                let mut game = step.slide().game();
                let mv = game.position().read_move(text).ok()?;
                game.play(mv.clone()).is_ok().then_some(Self::Move(mv))
            }
        }
    }
}

impl fmt::Display for Vote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(Outcome::Win) => f.write_str("win"),
            Self::Outcome(Outcome::Loss) => f.write_str("loss"),
            Self::Move(mv) => mv.fmt(f),
        }
    }
}

impl Tally {
    pub fn total(&self) -> u32 {
        self.wins + self.losses + self.moves.iter().map(|(_, count)| count).sum::<u32>()
    }
}

impl Person {
    /// Reads a pupil's slot, such as `name=ifxg4&slide-3=win&slide-4=1-2`.
    fn read_pupil(state: &str, lesson: Lesson) -> Option<Self> {
        let fields = Fields::read(state).ok()?;
        let vote =
            |index| Some((index, Vote::read(fields.get(&vote_key(index))?, lesson.step(index))?));
        let votes = (0..lesson.slides().len()).filter_map(vote).collect();
        Some(Self { name: Name::decode(fields.get("name")?).ok()?, is_present: false, votes })
    }

    fn pupils_state(&self) -> String {
        let mut link = Writer::default();
        link.add("name", &self.name.encode());
        self.votes.iter().for_each(|(&index, vote)| link.add(&vote_key(index), vote));
        link.finish()
    }
}

fn vote_key(index: usize) -> String {
    format!("slide-{}", index + 1)
}

impl Session {
    /// The pupils who have joined the lesson with this code on this device.
    pub fn lesson_pupils(&self, code: Code) -> Vec<LessonPupil> {
        let pupil = |(id, state): (String, Rc<str>)| {
            let name = Name::decode(Fields::read_any_length(&state).get("name")?).ok()?;
            Some(LessonPupil { id, name })
        };
        self.storage.room_pupils(code).into_iter().filter_map(pupil).collect()
    }

    pub(super) fn join_lesson_as_new(&mut self, name: Name) {
        let Some(room) = self.lesson_to_join() else { return };
        let id = self.fresh_seed().to_string();
        let pupil = Person { name, is_present: false, votes: BTreeMap::new() };
        self.storage.set_room_pupil(room.code, &id, &pupil.pupils_state());
        self.join_lesson(id);
    }

    /// The first slide is shown until the teacher's step arrives.
    pub(super) fn join_lesson(&mut self, pupil_id: String) {
        let Some((room, Subject::Lesson(lesson))) = self.place_to_join() else { return };
        self.navigate(Route::PupilLesson(lesson.step(0)));
        self.start_game(self.game_of_step(lesson.step(0)));
        self.live.class = Some(ClassSeat { room, pupil: Some(pupil_id) });
    }

    /// The pupil at this tab, in a lesson's room.
    pub fn own_pupil(&self) -> Option<Person> {
        let ClassSeat { room, pupil } = self.live.class.as_ref()?;
        let state = self.storage.room_pupil(room.code, pupil.as_ref()?)?;
        Person::read_pupil(&state, self.route.lesson_step()?.lesson)
    }

    pub fn own_vote(&self) -> Option<Vote> {
        self.own_pupil()?.votes.remove(&self.route.lesson_step()?.index)
    }

    /// The first move on a pupil's board, if that answers the question and is not their vote yet.
    pub fn move_to_vote_for(&self) -> Option<Vote> {
        let step =
            self.route.lesson_step().filter(|step| step.slide().question == Question::WhichMove)?;
        // The pupil may have let the computer start.
        let is_own = |&(seat, _): &(Seat, _)| self.game.setup().player(seat) == Opponent::Human;
        let vote = Vote::Move(self.game.history().next().filter(is_own)?.1.clone());
        let is_open = self.follows_teacher() && !self.live.status.is_vote_over;
        let is_slides_board = self.game.start() == step.slide().game().start();
        (is_open && is_slides_board && self.own_vote().as_ref() != Some(&vote)).then_some(vote)
    }

    pub(super) fn vote(&mut self, vote: Vote) {
        let Some(step) = self.route.lesson_step().filter(|_| !self.live.status.is_vote_over) else {
            return;
        };
        if let (Some(mut pupil), Some(ClassSeat { room, pupil: Some(id) })) =
            (self.own_pupil(), &self.live.class)
        {
            pupil.votes.insert(step.index, vote);
            self.storage.set_room_pupil(room.code, id, &pupil.pupils_state());
        }
    }

    /// The teacher's slot is the pupils' link to the step, and says whether they may still vote.
    pub(super) fn teachers_state(&self) -> Option<String> {
        let mut link = Route::PupilLesson(self.route.lesson_step()?.question()).to_link(None);
        link.optional("voting", self.is_tally_shown().then_some("no"));
        Some(link.finish())
    }

    pub(super) fn follow_teacher(&mut self, lesson: Lesson, state: &str) {
        let Ok(fields) = Fields::read(state) else { return };
        let Ok(Route::PupilLesson(step)) = Route::parse(&fields, &Setup::default()) else { return };
        self.live.status.is_vote_over = fields.get("voting").is_some();
        if step.lesson == lesson && self.route.lesson_step() != Some(step) {
            self.present(step);
        }
    }

    /// Reads a pupil's slot. While a tally is on the wall, a vote that arrives late does not change it.
    pub(super) fn receive_votes(&self, lesson: Lesson, slot: &Slot) -> Option<Person> {
        let mut pupil = Person::read_pupil(&slot.state, lesson)?;
        let shown = self.route.lesson_step().filter(|_| self.is_tally_shown());
        if let Some((step, known)) = shown.zip(self.live.status.others.get(&slot.id)) {
            pupil.votes.remove(&step.index);
            pupil.votes.extend(known.votes.get(&step.index).map(|vote| (step.index, vote.clone())));
        }
        Some(pupil)
    }

    /// Revealing any of a step's answer shows its tally too, so a clicker alone can run the lesson.
    pub fn is_tally_shown(&self) -> bool {
        let Some(step) = self.route.lesson_step() else { return false };
        let hosted = self.current_membership().filter(|(room, _)| room.role == RoomRole::Host);
        hosted.is_some_and(|(_, it)| step.reveals > 0 || it.tally_slide == Some(step.index))
    }

    pub(super) fn show_tally(&mut self, is_shown: bool) {
        let Some(step) = self.route.lesson_step() else { return };
        self.change_membership(|it| it.tally_slide = is_shown.then_some(step.index));
        // The moves are drawn on the board that they were chosen on.
        if is_shown
            && step.slide().question == Question::WhichMove
            && self.game != step.slide().game()
        {
            self.start_game(step.slide().game());
        }
    }

    /// How many pupils could still answer this step, or have.
    pub fn voter_count(&self) -> usize {
        let index = self.route.lesson_step().map_or(0, |step| step.index);
        self.live
            .status
            .others
            .values()
            .filter(|it| it.is_present || it.votes.contains_key(&index))
            .count()
    }

    /// The answers to the step that the teacher shows. A pupil whose phone has gone to sleep still counts.
    pub fn tally(&self) -> Tally {
        let (mut tally, index) =
            (Tally::default(), self.route.lesson_step().map(|step| step.index));
        for vote in self.live.status.others.values().filter_map(|pupil| pupil.votes.get(&index?)) {
            match vote {
                Vote::Outcome(Outcome::Win) => tally.wins += 1,
                Vote::Outcome(Outcome::Loss) => tally.losses += 1,
                Vote::Move(mv) => match tally.moves.iter_mut().find(|(known, _)| known == mv) {
                    Some((_, count)) => *count += 1,
                    None => tally.moves.push((mv.clone(), 1)),
                },
            }
        }
        tally.moves.sort_by_cached_key(|(mv, count)| (Reverse(*count), mv.to_string()));
        tally
    }
}
