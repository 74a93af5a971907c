//! The teacher's tools: ready lessons, the class quiz, the collection of tasks, and hand-ins.

mod hand_ins;
mod lessons;
mod quiz;

use std::rc::Rc;

pub(crate) use hand_ins::Receipt;
pub(crate) use lessons::{Lesson, LessonStep, Slide};
pub(crate) use quiz::Quiz;

use super::{Route, Session, TeachPage};
use crate::{
    games::{ParseError, Position},
    play::{
        path::Exercise,
        teaching::{Collection, HandIn, Item},
    },
};

#[derive(Clone, Default)]
pub(crate) struct Classroom {
    pub quiz: Quiz,
    /// What became of the hand-ins that were last pasted or opened.
    pub receipt: Option<Rc<Receipt>>,
}

#[derive(Clone, Debug)]
pub(crate) enum ClassAction {
    /// Puts a step of a lesson on the projector.
    Present(LessonStep),
    /// Changes the class's answer for a position: from blank to winning, to losing, and back.
    CycleQuizAnswer(Position),
    ClearQuizAnswers(Vec<Position>),
    SetCollection(Rc<Collection>),
    /// Sets the collection, and goes to its page.
    ShowCollection(Rc<Collection>),
    AddHandIns(Rc<[HandIn]>),
    RemoveHandIns(Rc<[HandIn]>),
}

impl Session {
    pub(super) fn reduce_class(&mut self, action: ClassAction) {
        let rule = self.game.rule();
        match action {
            ClassAction::Present(step) => self.present(step),
            ClassAction::CycleQuizAnswer(position) => self.classroom.quiz.cycle(rule, &position),
            ClassAction::ClearQuizAnswers(positions) => self.classroom.quiz.clear(rule, &positions),
            ClassAction::SetCollection(collection) => self.storage.set_collection(&collection),
            ClassAction::ShowCollection(collection) => {
                self.storage.set_collection(&collection);
                self.navigate(Route::Teach(TeachPage::Collection));
            }
            ClassAction::AddHandIns(hand_ins) => self.receive_hand_ins(&hand_ins),
            ClassAction::RemoveHandIns(hand_ins) => self.remove_hand_ins(&hand_ins),
        }
    }

    /// An answer is about the slide's own position, so revealing one resets what the class has played.
    pub(super) fn present(&mut self, step: LessonStep) {
        let (game, side_panel) = (step.slide().game(), step.side_panel());
        let shown = self.route.lesson_step();
        let is_same_slide =
            shown.is_some_and(|it| (it.lesson, it.index) == (step.lesson, step.index));
        if game != self.game && (!is_same_slide || side_panel.reveals_outcome()) {
            self.start_game(game);
        }
        self.navigate(Route::Lesson { step, side_panel });
    }

    /// The current position, unless a task made of it would help in a game with a friend.
    pub fn position_to_collect(&self) -> Option<&Position> {
        (!self.game.is_ongoing_with_friend()).then(|| self.game.position())
    }

    /// The collection with the open stage added, or else the position. `None` if there is neither.
    pub fn collection_with_page(&self) -> Option<Result<Collection, ParseError>> {
        let item = match self.route {
            Route::Stage { stage, .. } => Ok(Item::Exercise(Exercise::Stage(stage))),
            _ => Item::problem(self.position_to_collect()?.clone(), self.game.rule()),
        };
        Some(item.and_then(|item| self.storage.collection().with(item)))
    }
}
