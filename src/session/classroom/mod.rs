//! The teacher's tools: ready lessons, the class quiz, the collection of tasks, and hand-ins.

mod hand_ins;
mod lessons;
mod quiz;

use std::rc::Rc;

pub(crate) use hand_ins::Receipt;
pub(crate) use lessons::{Lesson, LessonStep, Question, Slide};
pub(crate) use quiz::Quiz;

use super::{GameAction, Route, Session, TeachPage, reduced_by};
use crate::{
    games::{ParseError, Position},
    play::{
        Match, Opponent, Setup,
        teaching::{ClassList, Collection, HandIn, Item, ListedName},
    },
};

#[derive(Clone, Default)]
pub(crate) struct Classroom {
    pub quiz: Quiz,
    /// Whom a pupil has chosen to play in a lesson. Until they choose, each slide decides.
    pub(in crate::session) pupils_opponent: Option<Opponent>,
    /// What became of the hand-ins that were last pasted or opened.
    pub receipt: Option<Rc<Receipt>>,
}

#[derive(Clone, Debug)]
pub(crate) enum LessonAction {
    /// Goes to a step of a lesson.
    Present(LessonStep),
    /// A pupil plays this opponent, in this step and the later ones.
    ChooseOpponent(Opponent),
}

#[derive(Clone, Debug)]
pub(crate) enum ClassAction {
    /// Changes the class's answer for a position: from blank to winning, to losing, and back.
    CycleQuizAnswer(Position),
    ClearQuizAnswers(Vec<Position>),
    SetCollection(Rc<Collection>),
    /// Sets the collection, and goes to its page.
    ShowCollection(Rc<Collection>),
    AddHandIns(Rc<[HandIn]>),
    RemoveHandIns(Rc<[HandIn]>),
    /// Removes all the hand-ins of an assignment, and moves on to the table of another.
    RemoveAssignment(Rc<[HandIn]>),
    /// Makes a hand-in the work of this device's pupil, and goes to it.
    ResumeHandIn(Rc<HandIn>),
    SetClassList(Rc<ClassList>),
    /// Says which name on the class list belongs to the pupil with this key.
    MatchPupil(String, ListedName),
}

reduced_by!(LessonAction, reduce_lesson);
reduced_by!(ClassAction, reduce_class);

impl Session {
    fn reduce_lesson(&mut self, action: LessonAction) {
        match action {
            LessonAction::Present(_) if self.follows_teacher() => {}
            LessonAction::Present(step) => self.present(step),
            LessonAction::ChooseOpponent(opponent) => {
                self.classroom.pupils_opponent = Some(opponent);
                self.reduce_game(GameAction::SetPlayers { you: Opponent::Human, opponent });
            }
        }
    }

    fn reduce_class(&mut self, action: ClassAction) {
        let rule = self.game.rule();
        match action {
            ClassAction::CycleQuizAnswer(position) => self.classroom.quiz.cycle(rule, &position),
            ClassAction::ClearQuizAnswers(positions) => self.classroom.quiz.clear(rule, &positions),
            ClassAction::SetCollection(collection) => self.storage.set_collection(&collection),
            ClassAction::ShowCollection(collection) => {
                self.storage.set_collection(&collection);
                self.navigate(Route::Teach(TeachPage::Collection));
            }
            ClassAction::AddHandIns(hand_ins) => {
                self.classroom.receipt = Some(self.receive_hand_ins(&hand_ins).into())
            }
            ClassAction::RemoveHandIns(hand_ins) => self.remove_hand_ins(&hand_ins),
            ClassAction::RemoveAssignment(hand_ins) => {
                self.remove_hand_ins(&hand_ins);
                self.navigate(Route::Teach(TeachPage::Grades(None)));
            }
            ClassAction::ResumeHandIn(hand_in) => self.resume_hand_in(&hand_in),
            ClassAction::SetClassList(list) => self.storage.set_class_list(&list),
            ClassAction::MatchPupil(key, name) => self.storage.set_listed_name(key, &name),
        }
    }

    /// Goes to a step, on the projector or on the pupil's side, whichever is shown.
    pub(super) fn present(&mut self, step: LessonStep) {
        let (game, side_panel) = (self.game_of_step(step), step.side_panel());
        let is_same_slide =
            self.route.lesson_step().is_some_and(|it| it.question() == step.question());
        let is_same_board = (game.start(), game.rule()) == (self.game.start(), self.game.rule());
        // An answer is about the slide's own board, and one that tells who wins is about its start.
        if game != self.game && (!is_same_slide || !is_same_board || side_panel.reveals_outcome()) {
            self.start_game(game);
        }
        self.navigate(match self.route {
            Route::PupilLesson(_) => Route::PupilLesson(step.question()),
            _ => Route::Lesson { step, side_panel },
        });
    }

    /// The board of a step. A pupil gets no help, and plays alone or in pairs as they last chose.
    pub(super) fn game_of_step(&self, step: LessonStep) -> Match {
        let game = step.slide().game();
        if !self.route.is_pupil_lesson() {
            return game;
        }
        let opponent = self.classroom.pupils_opponent.unwrap_or(game.setup().opponent);
        Match::new(Setup { opponent, forbids_help: true, ..game.setup().clone() })
    }

    /// The current position, unless a task made of it would help in a game that allows none.
    pub fn position_to_collect(&self) -> Option<&Position> {
        self.game.allows_help().then(|| self.game.position())
    }

    /// The collection with a lesson's `homework` added. An empty collection also takes its title.
    pub fn collection_with(&self, homework: &Collection) -> Result<Collection, ParseError> {
        match self.storage.collection() {
            own if own.items.is_empty() => Ok(homework.clone()),
            own => own.with(homework.items.clone()),
        }
    }

    /// The collection with the open stage added, or else the position. `None` if there is neither.
    pub fn collection_with_page(&self) -> Option<Result<Collection, ParseError>> {
        let item = match self.route {
            Route::Stage { stage, .. } => Ok(Item::stage(stage)),
            _ => Item::problem(self.position_to_collect()?.clone(), self.game.rule()),
        };
        Some(item.and_then(|item| self.storage.collection().with([item])))
    }
}
