//! Moving between views, side panels and dialogs.

mod history;
mod links;

pub(crate) use history::{Arrival, HistoryEntry, HistoryState};
pub(super) use history::{History, Place};
pub(super) use links::{OpenedLink, Overrides};
use serde::{Deserialize, Serialize};

use super::{Lesson, Route, Section, Session, SidePanel, reduced_by};
use crate::play::explain::Groups;

/// A modal dialog. It is not part of a link, but it has a history entry, so that Back closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
pub(crate) enum Dialog {
    Settings,
    Share,
    Picker,
    Opponents,
    More,
    MyGames,
    Editor,
    Keys,
    Teams,
    HandIn,
    /// The link to a lesson's ready homework.
    Homework(Lesson),
    /// The link to the pupils' side of a lesson.
    LessonLink(Lesson),
    /// The code of a teacher's room, and its pupils.
    Room,
    /// A pupil's row, or the replay of an attempt. The table of grades renders it, since it knows which.
    GradeDetails,
}

#[derive(Clone, Debug)]
pub(crate) enum NavAction {
    Go(Box<Route>),
    /// Returns to the page of a section that was last shown.
    GoToSection(Section),
    ShowPanel(SidePanel),
    /// Shows the next step of the analysis.
    Reveal,
    OpenDialog(Dialog),
    CloseDialog,
    /// Opens a refused link's game up to its first wrong move.
    OpenValidPart,
    DismissLinkError,
}

impl NavAction {
    pub fn go(route: Route) -> Self {
        Self::Go(route.into())
    }
}

reduced_by!(NavAction, reduce_nav);

impl Session {
    fn reduce_nav(&mut self, action: NavAction) {
        // A refused link stays in the address bar, to be corrected, only until the user moves on.
        let link_error = self.link.error.take();
        match action {
            NavAction::Go(route) => self.navigate(*route),
            NavAction::GoToSection(section) => {
                self.navigate(self.history.page_of_section(section, &self.route));
            }
            NavAction::ShowPanel(panel) => self.route.set_side_panel(panel),
            NavAction::Reveal => {
                let has_picture = Groups::of(self.game.position(), self.game.rule()).is_some();
                self.route.set_side_panel(self.route.side_panel().next_reveal(has_picture));
            }
            NavAction::OpenDialog(dialog) => self.dialog = Some(dialog),
            NavAction::CloseDialog => self.dialog = None,
            NavAction::OpenValidPart => {
                if let Some(error) = link_error {
                    self.open_valid_part(error);
                }
            }
            NavAction::DismissLinkError => {}
        }
    }

    pub(super) fn navigate(&mut self, route: Route) {
        self.route = route;
        self.daily = None;
        self.dialog = None;
        self.classroom.receipt = None;
        self.link.error = None;
        self.live.refusal = None;
    }

    /// Shows a game that has just been started or resumed.
    pub(super) fn show_game(&mut self) {
        self.dialog = None;
        match &mut self.route {
            Route::Play { .. } | Route::PupilLesson(_) => {}
            Route::Lesson { step, .. } => step.reveals = 0,
            other => *other = Route::default(),
        }
        // On the projector, the teacher decides when the answers of the new game are shown.
        let panel = self.route.side_panel();
        if panel == SidePanel::Review || (self.route.is_projected() && panel.reveals_outcome()) {
            self.route.set_side_panel(SidePanel::Closed);
        }
    }
}
