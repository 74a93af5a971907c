//! The browser's history: when a change gets a new entry, what an entry holds, and returning to one.
//!
//! An entry names its game by id, and storage has the game's latest moves. So going back to an old
//! entry never takes moves away.

use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

use super::{Dialog, OpenedLink};
use crate::{
    play::{Keyword, LinkError, Opponent, link::Fields},
    session::{
        GameId, Route, SavedGame, Section, Session, SidePanel, TeachPage, classroom::Quiz,
        learning::OpenPupil, live::ClassSeat, settings::Drafts,
    },
};

/// What the browser's current history entry should hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HistoryEntry {
    /// `None` for a refused link, which stays in the address bar so that it can be corrected.
    pub fragment: Option<String>,
    pub state: HistoryState,
    /// Whether storage has all that a reload needs, so that this can be written after the render.
    pub can_wait: bool,
}

/// The value of `history.state`: what must survive a reload, but belongs in no link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HistoryState {
    /// It goes up by one when the session wants a new entry, and stays when it changes the last one.
    pub number: u32,
    dialog: Option<Dialog>,
    game_id: GameId,
    /// The current game, written as in storage.
    game: String,
    /// Whether storage had accepted every write. If so, a game that it now lacks was deleted.
    was_stored: bool,
    /// The attempt at the open stage, as text.
    attempt: Option<String>,
    link: OpenedLink,
    quiz: Quiz,
    pupil: Option<OpenPupil>,
    pupils_opponent: Option<String>,
    class_seat: Option<ClassSeat>,
    drafts: Drafts,
}

/// The result of Back or Forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Shown,
    /// Back changed nothing on the screen, as happens after a dialog was closed by its button.
    GoFurtherBack,
}

impl Arrival {
    pub(in crate::session) fn between(left: &HistoryEntry, reached: &HistoryEntry) -> Self {
        let (from, to) = (&left.state, &reached.state);
        let looks_the_same = left.fragment == reached.fragment
            && (from.dialog, from.game_id) == (to.dialog, to.game_id);
        if looks_the_same && to.number < from.number { Self::GoFurtherBack } else { Self::Shown }
    }
}

/// The part of the session that decides whether a change gets a new history entry.
#[derive(Clone)]
pub(in crate::session) struct Place {
    route: Route,
    /// The current game, if the route shows it.
    game: Option<GameId>,
    has_link_error: bool,
    /// Whether the page moves on by itself, so that Back could not stay here.
    is_transient: bool,
    dialog: Option<Dialog>,
}

impl Place {
    pub fn is_same_page(&self, other: &Self) -> bool {
        self.route.is_same_page(&other.route)
            && (self.game, self.has_link_error) == (other.game, other.has_link_error)
    }

    fn has_side_panel(&self) -> bool {
        self.route.side_panel() != SidePanel::Closed
    }

    fn is_same(&self, other: &Self) -> bool {
        self.is_same_page(other) && (&self.route, self.dialog) == (&other.route, other.dialog)
    }
}

#[derive(Clone, Default)]
pub(in crate::session) struct History {
    /// The number of the current entry.
    number: u32,
    /// The place of the entry before it, if an action led from there to here.
    previous: Option<Place>,
    /// The page of each section that was last shown.
    sections: FxHashMap<Section, Route>,
}

impl History {
    /// Asks for a new entry if an action has led to another page, or opened a panel or a dialog.
    pub fn note_change(&mut self, before: Place, now: &Place) {
        let has_opened = now.dialog.is_some() || (now.has_side_panel() && !before.has_side_panel());
        // Navigating from a dialog replaces the dialog's entry. So does navigating from the entry
        // that a closed dialog has left behind, which only repeats the one before it.
        let reuses_entry = before.dialog.is_some()
            || before.is_transient
            || self.previous.as_ref().is_some_and(|previous| previous.is_same(&before));
        if (has_opened || !now.is_same_page(&before)) && !reuses_entry {
            self.number = self.number.wrapping_add(1);
            self.previous = Some(before);
        }
    }

    /// The header never leads to the projector, so a projected page is remembered without it.
    pub fn remember_section(&mut self, route: &Route) {
        let page = match route {
            Route::Lesson { step, .. } => Some(Route::Teach(TeachPage::LessonPlan(step.lesson))),
            Route::Join(_) => return,
            _ if route.is_projected() => route.with_projector_toggled(),
            _ => None,
        };
        self.sections.insert(route.section(), page.unwrap_or_else(|| route.clone()));
    }

    /// Where a header button leads. From within Learn or Teach, its own button leads to the front page.
    /// Daily always leads to today's puzzles.
    pub(super) fn page_of_section(&self, section: Section, current: &Route) -> Route {
        let is_within =
            matches!(section, Section::Learn | Section::Teach) && current.section() == section;
        match self.sections.get(&section) {
            Some(page) if !is_within && section != Section::Daily => page.clone(),
            _ => section.front_page(),
        }
    }
}

impl Session {
    pub(in crate::session) fn place(&self) -> Place {
        Place {
            route: self.route.clone(),
            game: self.route.shows_game().then_some(self.meta.id),
            has_link_error: self.link.error.is_some(),
            is_transient: matches!(self.route, Route::Join(Some(_))) || self.follows_teacher(),
            dialog: self.dialog,
        }
    }

    pub fn history_entry(&self) -> HistoryEntry {
        let mut link = self.route.to_link(Some(&self.game));
        link.optional("room", self.room().map(|room| room.code));
        self.overrides.write(&mut link);
        let state = HistoryState {
            number: self.history.number,
            dialog: self.dialog,
            game_id: self.meta.id,
            game: SavedGame::new(self.meta, &self.game).to_string(),
            was_stored: self.storage.is_stored(),
            attempt: self.stage_attempt().map(ToString::to_string),
            // The parts that are not serialised are left out, so that the entry equals its copy.
            link: OpenedLink { error: None, stale: None, ..self.link },
            quiz: self.classroom.quiz.clone(),
            pupil: self.pupil.clone(),
            pupils_opponent: self.classroom.pupils_opponent.map(|it| it.word().into()),
            class_seat: self.live.class.clone(),
            drafts: self.drafts.clone(),
        };
        HistoryEntry {
            fragment: self.link.error.is_none().then(|| link.finish()),
            can_wait: state.was_stored && self.meta.is_saved() && state.attempt.is_none(),
            state,
        }
    }

    /// Only a reload restores the quiz, the pupil and the drafts. On Back, the session's own are newer.
    pub(in crate::session) fn reload(&mut self, link: &str, state: HistoryState) {
        self.restore_entry(link, &state);
        self.classroom.quiz = state.quiz;
        self.pupil = state.pupil;
        self.classroom.pupils_opponent =
            state.pupils_opponent.as_deref().and_then(Opponent::from_word);
        self.drafts = state.drafts;
    }

    pub(in crate::session) fn go_to_entry(&mut self, link: &str, state: Option<HistoryState>) {
        let number = self.history.number;
        self.history.previous = None;
        self.classroom.receipt = None;
        match state {
            None => {
                self.open_link(link);
                self.history.number = number.wrapping_add(1);
            }
            // Back from a dialog only closes it, since the older entry lacks what was changed there.
            Some(state) if self.dialog.is_some() && state.number.wrapping_add(1) == number => {
                self.dialog = None;
                self.history.number = state.number;
            }
            Some(state) => {
                // Within one game, Back does not undo a change of pace or language.
                let kept = (state.game_id == self.meta.id).then_some(self.overrides);
                self.restore_entry(link, &state);
                self.overrides = kept.unwrap_or(self.overrides);
            }
        }
    }

    fn restore_entry(&mut self, link: &str, state: &HistoryState) {
        if state.game_id != self.meta.id
            && let Some(game) = SavedGame::parse(state.game_id, &state.game)
        {
            self.restore_game(&game, state.was_stored);
        }
        self.link = OpenedLink { stale: self.link.stale, ..state.link.clone() };
        let left = self.route.clone();
        self.link.error = self.restore_route(link).err();
        self.restore_stage_attempt(state.attempt.as_deref());
        self.restore_class_seat(state.class_seat.clone(), &left);
        self.dialog = state.dialog;
        self.history.number = state.number;
    }

    fn restore_route(&mut self, link: &str) -> Result<(), LinkError> {
        self.route = Route::default();
        let fields = Fields::read(link)?;
        self.read_overrides(&fields)?;
        self.route = Route::parse(&fields, &fields.setup(self.fresh_seed())?)?;
        Ok(())
    }
}
