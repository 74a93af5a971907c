//! A sum of games: the position on the table.

use std::{fmt, str::FromStr};

use super::{
    Component, ComponentMove, Fault, IllegalMove, Kind, ParseError,
    notation::{Joined, fold, move_numbers},
};
use crate::theory::{
    self, Meter, Nimber, Outcome, Placed, Resumable, Rule, Solution, Solvable, parts,
};

pub(crate) const MAX_COMPONENTS: usize = 8;

/// One game, or a sum of up to eight in which a move is made in any one.
///
/// It is read from notation such as `nim:3,4+ferguson:5,8`, and displays as such.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<Component>);

/// A move in a [`Position`].
///
/// It displays as numbers joined by dashes, after a letter for any component but the first:
/// `2-3` takes 3 from pile 2, and `b2-3` does so in the second component.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(pub(crate) Placed<ComponentMove>);

/// What the solver can prove about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The result for the player to move. `None` if a misère search ran out of budget.
    pub outcome: Option<Outcome>,
    /// A move that wins. There is one whenever the outcome is a win and the game is not over.
    pub winning_move: Option<Move>,
}

impl Position {
    /// The sum of `positions`, in which a move is made in any one.
    ///
    /// ```
    /// use nimsum::Position;
    ///
    /// let sum = Position::sum([Position::nim(&[3, 4])?, Position::ferguson(5, 8)?])?;
    /// assert_eq!(sum.to_string(), "nim:3,4+ferguson:5,8");
    /// # Ok::<(), nimsum::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that makes no game or more than eight, or one is too large for a sum.
    /// The functions that build one game fail likewise beyond that game's limits.
    pub fn sum(positions: impl IntoIterator<Item = Self>) -> Result<Self, ParseError> {
        let games = positions.into_iter().flat_map(|position| position.0);
        Self::checked(games.take(MAX_COMPONENTS + 1).collect())
    }

    pub(crate) fn checked(games: Vec<Component>) -> Result<Self, ParseError> {
        match games.len() {
            0 => return Err(Fault::Missing.at("")),
            1 => {}
            2..=MAX_COMPONENTS => games.iter().try_for_each(Component::check_for_sum)?,
            _ => return Err(Fault::TooManyComponents(MAX_COMPONENTS).at("")),
        }
        Ok(Self(games))
    }

    pub(crate) fn of(game: impl Into<Component>) -> Self {
        Self(vec![game.into()])
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.0.iter().all(Component::is_over)
    }

    /// Every legal move, lazily: a Division row alone can have more than would fit in memory.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        parts(&self.0).flat_map(|part| part.moves()).map(Move)
    }

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// Says why the move is not legal here.
    pub fn play(&self, Move(placed): &Move) -> Result<Self, IllegalMove> {
        // The move may have come from another position, with more components.
        let played = match self.0.get(placed.component) {
            Some(_) => theory::after(&self.0, placed).map(Self),
            None => Err(IllegalMove::NoSuchPlace),
        };
        played.map_err(|illegal| if self.is_over() { IllegalMove::GameOver } else { illegal })
    }

    /// Reads a move in the notation that [`Move`] displays.
    ///
    /// # Errors
    ///
    /// Says why the text is not a legal move here.
    pub fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        let mv = self.read_move(&fold(text))?;
        self.play(&mv).map(|_| mv)
    }

    /// Reads a move from folded text, without checking that it is legal.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, IllegalMove> {
        let text = text.trim();
        let (component, numbers) = match text.as_bytes() {
            [letter @ b'a'..=b'z', ..] => (usize::from(letter - b'a'), &text[1..]),
            _ => (0, text),
        };
        if numbers.starts_with('-') {
            return Err(IllegalMove::Malformed);
        }
        let game = self.0.get(component).ok_or(IllegalMove::NoSuchPlace)?;
        let mv = move_numbers(numbers)
            .and_then(|numbers| game.read_move(&numbers))
            .ok_or(IllegalMove::Malformed)?;
        Ok(Move::new(component, mv))
    }

    /// The Grundy value, which is zero exactly when the position is lost in normal play.
    ///
    /// It is [`Nimber::UNKNOWN`] for a won position of Moore's Nim that is too large for a sum.
    /// Adding such a value to any other gives [`Nimber::UNKNOWN`] again.
    pub fn grundy(&self) -> Nimber {
        self.0.iter().map(Solvable::grundy).sum()
    }

    /// Who wins under `rule`, and with what move.
    ///
    /// Normal play is always decided. A hard misère position may take about a second to give up.
    pub fn verdict(&self, rule: Rule) -> Verdict {
        let mut solution = Resumable::new(async |meter| self.solve(rule, 1, meter).await).finish();
        Verdict { outcome: solution.outcome, winning_move: solution.winning.pop() }
    }

    /// Whether the solver decides it in so many slices of work, which are the same on every machine.
    #[cfg(feature = "web")]
    pub(crate) fn is_solved_within(&self, rule: Rule, slices: usize) -> bool {
        // Values are cached, so the slices that they take depend on what came before.
        self.verdict(Rule::Normal);
        let mut task = Resumable::new(async |meter| self.solve(rule, 1, meter).await);
        (0..slices).find_map(|_| task.advance()).is_some_and(|it| it.outcome.is_some())
    }

    pub(crate) fn new(components: Vec<Component>) -> Self {
        Self(components)
    }

    pub(crate) fn components(&self) -> &[Component] {
        &self.0
    }

    /// Solves the position, listing at most `limit` winning moves.
    pub(crate) async fn solve(&self, rule: Rule, limit: usize, meter: &Meter) -> Solution<Move> {
        let Solution { outcome, winning, complete, method } =
            Box::pin(theory::solve(&self.0, rule, limit, meter)).await;
        Solution { outcome, winning: winning.into_iter().map(Move).collect(), complete, method }
    }
}

/// Replacements made before parsing. A word normally starts a new game, but these belong to a long
/// name, a range or an arrow.
const WORDINGS: [(&str, &str); 8] = [
    ("→", "-"),
    (" to ", "-"),
    ("'s kayles", ""),
    ("'s game", ""),
    ("'s nim", ""),
    ("fibonacci nim", "fibonacci"),
    ("turning turtles", "turtles"),
    ("mock turtles", "mock"),
];

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text =
            WORDINGS.iter().fold(fold(text), |text, (long, short)| text.replace(long, short));
        let component = |(kind, body): (Kind, &str)| match body {
            "" if !text.trim().is_empty() => Err(Fault::NoPosition.at(kind.name())),
            _ => Component::parse(kind, body),
        };
        Self::checked(terms(&text)?.into_iter().map(component).collect::<Result<_, _>>()?)
    }
}

/// Splits folded notation into each game and the text after its name. Bare piles are Nim.
pub(crate) fn terms(text: &str) -> Result<Vec<(Kind, &str)>, ParseError> {
    const GAP: [char; 4] = ['+', ' ', '\n', '\t'];
    let is_letter = |c: char| c.is_ascii_lowercase() || !c.is_ascii();
    let mut terms = Vec::new();
    let mut rest = text.trim_matches(GAP);
    while !rest.is_empty() || terms.is_empty() {
        if terms.len() == MAX_COMPONENTS {
            return Err(Fault::TooManyComponents(MAX_COMPONENTS).at(rest));
        }
        let (name, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        let kind = if name.is_empty() { Kind::Nim } else { Kind::parse(name)? };
        let after_colon = after.trim_start_matches(GAP).strip_prefix(':');
        let body = after_colon.map_or(after, |body| body.trim_start_matches(GAP));
        // The next component begins with the first word that follows a gap.
        let word_follows = |&(at, _): &(usize, &str)| body[at + 1..].starts_with(is_letter);
        let end = body.match_indices(GAP).find(word_follows).map_or(body.len(), |(at, _)| at);
        if after_colon.is_some() && body.is_empty() {
            return Err(Fault::Missing.at(rest));
        }
        terms.push((kind, body[..end].trim_matches(GAP)));
        rest = body[end..].trim_start_matches(GAP);
    }
    Ok(terms)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Joined(&self.0, "+").fmt(f)
    }
}

impl Move {
    pub(crate) fn new(component: usize, mv: ComponentMove) -> Self {
        Self(Placed { component, mv })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.component > 0 {
            char::from(b'a' + self.0.component as u8).fmt(f)?;
        }
        Joined(&self.0.mv.numbers(), "-").fmt(f)
    }
}
