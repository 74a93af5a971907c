use std::{rc::Rc, sync::Arc};

use super::{
    Backup, GameId, GameSettings, Pace, Page, Panel, PlanStep, PracticeEvent, Record, Show, Theme,
    View,
};
use crate::{
    games::{Kind, Move, Position},
    play::{
        Opponent, Seat, Setup,
        link::Name,
        path::Input,
        teaching::{Collection, HandIn},
    },
};

/// A change to where a game stands in its history.
#[derive(Clone)]
pub(crate) enum Step {
    /// Makes a move, if the game still stands at the position that it was chosen in.
    Play(Move, Arc<Position>),
    Undo,
    Redo,
    GoTo(usize),
}

/// Everything that can happen to a [`super::Session`], apart from the browser's own navigation.
#[derive(Clone)]
pub(crate) enum Action {
    Step(Step),
    /// Undo, which also stops a computer that plays itself.
    StepBack,
    /// The person has seen a hint.
    Hinted,
    /// Gives the turn to the other side, or once a game is over, replays it with the other first.
    SwapSides,
    /// In a game with a friend, says that this device is the friend's.
    TakeOtherSeat,
    /// Changes who sits in the two seats of this game.
    SeatPlayers(Opponent, Opponent),

    /// Deals again, like the current game.
    NewGame,
    Replay,
    /// Starts a game under Play or on the projector, and changes no setting.
    Start(Box<Setup>),
    /// Deals these games by their settings.
    Choose(Vec<Kind>),
    /// Opens the good part of a refused link.
    OpenPlayablePart,
    /// Closes the message about a refused link.
    Dismiss,

    /// Puts a game from the record on the table, with this beside it.
    Resume(GameId, Show),
    Delete(GameId),
    /// Puts back a game that was deleted.
    Restore(Record),
    Import(Backup),
    /// Adds a point to a team's score, or takes one away.
    CorrectScore(Seat, i32),
    ResetScore(Opponent),
    /// Another tab has changed this item of storage, or any number of them.
    StorageChanged(Option<String>),

    /// Returns to a section as it was left.
    GoToSection(View),
    Visit(Box<Page>),
    /// Changes the page in place, as the lab and a worksheet do.
    Adjust(Box<Page>),
    Show(Show),
    /// Shows the next step of the analysis.
    Reveal,
    Open(Option<Panel>),
    /// Changes the pace of this page, and leaves the setting alone.
    OverridePace(Pace),

    /// Changes the class's mark for a position.
    Mark(Position),
    ClearMarks(Vec<Position>),
    /// Keeps text that the editor could not read, for when it is opened again.
    KeepUnread(Option<String>),
    /// Changes what practice and worksheets are about.
    SetExercises(Box<Setup>),
    Practise(PracticeEvent),
    /// Something happens in the open stage.
    InStage(Input),
    RestartStage,
    /// On along the path, by a round or a stage.
    GoOnward,

    /// Puts a step of a lesson on the projector.
    Present(PlanStep),
    SetCollection(Rc<Collection>),
    /// Sets the collection, and shows it.
    Collect(Rc<Collection>),
    ReceiveHandIns(Rc<[HandIn]>),
    DropHandIns(Rc<[HandIn]>),
    /// Forgets the work on the open assignment and the name, for the next pupil.
    ClearWork,

    /// Remembers a game's settings, and starts a game by them.
    Configure(Box<GameSettings>),
    /// Changes the opponent of this game and of later ones.
    SetOpponent(Opponent),
    SetPace(Pace),
    SetLanguage(&'static str),
    SetTheme(Theme),
    SetKeysOff(bool),
    SetMuted(bool),
    SetName(Name),
    NameTeam(Seat, String),
}

impl Action {
    pub fn start(setup: Setup) -> Self {
        Self::Start(setup.into())
    }

    pub fn visit(page: Page) -> Self {
        Self::Visit(page.into())
    }
}
