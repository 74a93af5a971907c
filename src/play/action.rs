use super::{Lang, Lesson, Opponent, Pace, Page, Preferences, Seat, Seed, Setup, Show, Theme};
use crate::games::{Deal, Move, Position};

/// Everything that can happen to a [`super::Session`].
#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Follows a link. The seed is used if it has none.
    Open(String, Seed),
    /// Makes a move, if it is legal and the game still stands at the given number of moves.
    Play(Move, usize),
    Undo,
    Redo,
    /// Undo, which also stops a computer that plays itself.
    StepBack,
    GoTo(usize),
    /// Deals again, like the current game.
    NewGame(Seed),
    /// Starts a game that is not to become the usual one.
    Start(Setup),
    /// The same, from another view.
    StartAt(Setup, Page),
    /// Starts a game, and remembers its settings.
    Configure(Setup),
    /// Deals another game, and makes it the usual one.
    Choose(Deal, Seed),
    Replay,
    /// Changes who starts, and once a game is over, replays it so.
    SwapSides,
    /// Changes the opponent of this game and of later ones.
    SetOpponent(Opponent),
    /// Changes who sits in the two seats of this game.
    SeatPlayers(Opponent, Opponent),
    /// Returns to the game that was set aside, or to the good part of a refused link.
    Resume,
    Dismiss,
    /// Goes to another view, as a new entry in the browser's history.
    Visit(Page),
    /// Changes the current view without a new entry.
    Adjust(Page),
    Show(Show),
    /// Changes the class's mark for a position.
    Mark(Position),
    ClearMarks(Vec<Position>),
    SetPace(Pace),
    SetLang(Lang),
    SetTheme(Theme),
    ResetScore(Opponent),
    SetKeysOff(bool),
    NameTeam(Seat, String),
    /// This many steps of the lesson are done.
    Learned(Lesson, usize),
    /// Takes over what another tab has stored.
    Adopt(Box<Preferences>),
}
