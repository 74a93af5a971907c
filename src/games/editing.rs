//! Queries about a whole position that only the page needs, and edits to its list of games.

use super::{Component, Deal, Fault, Kind, Move, Nim, ParseError, Position};
use crate::theory::{Nimber, Rng, parts};

/// The longest notation that leaves a link room for its other keys.
const LONGEST: usize = 50_000;

impl Position {
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.components().iter().map(Component::kind).collect()
    }

    /// The piles, if the position is a single game of Nim.
    pub(crate) fn nim_piles(&self) -> Option<&[u32]> {
        if let [Component::Nim(nim)] = self.components() { Some(nim.piles()) } else { None }
    }

    pub(crate) fn is_nim(&self) -> bool {
        self.nim_piles().is_some()
    }

    /// The piles, if this is one game that is played on piles.
    pub(crate) fn piles(&self) -> Option<&[u32]> {
        if let [only] = self.components() { only.interactive().as_piles() } else { None }
    }

    pub(crate) fn known_value(&self) -> Option<Nimber> {
        self.grundy().known()
    }

    /// A rough measure of how much play is left.
    pub(crate) fn size(&self) -> u64 {
        parts(self.components()).map(|part| u64::from(part.size())).sum()
    }

    /// The canonical form: equivalent positions, such as mirror images, all give the same one.
    pub(crate) fn canonical(&self) -> Self {
        Self::new(self.components().iter().map(|game| game.interactive().canonical()).collect())
    }

    /// A short name: the numbers of the board, without the names and rules of the games.
    pub(crate) fn label(&self) -> String {
        let labels: Vec<_> = self.components().iter().map(|it| it.interactive().label()).collect();
        labels.join(" + ")
    }

    /// Filters out each move that leaves a position equivalent to that of an earlier move.
    pub(crate) fn distinct<'a>(&'a self, moves: &'a [Move]) -> impl Iterator<Item = &'a Move> {
        let mut seen = rustc_hash::FxHashSet::default();
        moves.iter().filter(move |mv| self.play(mv).is_ok_and(|left| seen.insert(left.canonical())))
    }

    /// Adds a pile of Nim: to the piles if the position is Nim, and otherwise as a new component.
    pub(crate) fn beside_pile(&self, stones: u32) -> Self {
        let (others, piles) = match self.nim_piles() {
            Some(piles) => (&[][..], piles),
            None => (self.components(), &[][..]),
        };
        Self::new([others, &[Nim::unchecked([piles, &[stones]].concat()).into()]].concat())
    }

    /// This position with a small game of `kind` added.
    pub(crate) fn beside(&self, kind: Kind) -> Result<Self, ParseError> {
        let dealt = Deal::of(&[kind, kind]).position(Rng::keyed(&[&self.to_string()]));
        Self::checked([self.components(), &dealt.components()[..1]].concat())
    }

    /// Replaces the component at `index` by `game`, or removes it if `game` is `None`.
    pub(crate) fn replacing(
        &self,
        index: usize,
        game: Option<Component>,
    ) -> Result<Self, ParseError> {
        let mut games = self.components().to_vec();
        if index < games.len() {
            games.splice(index..=index, game);
        }
        Self::checked(games)?.check_link_length()
    }

    pub(super) fn check_link_length(self) -> Result<Self, ParseError> {
        if self.to_string().len() > LONGEST {
            return Err(Fault::TooLong(LONGEST).at(""));
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(text: &str) -> Position {
        text.parse().unwrap()
    }

    #[test]
    fn the_list_of_games_keeps_to_its_limits() {
        let fault = |edited: Result<Position, ParseError>| edited.unwrap_err().fault;
        let eight = position(&"nim:1+".repeat(8));
        assert_eq!(fault(eight.beside(Kind::Flip)), Fault::TooManyComponents(8));
        assert_eq!(fault(position("nim:1").replacing(0, None)), Fault::Missing);
        assert_eq!(
            fault(position("moore:2:40,50").beside(Kind::Nim)),
            Fault::TooLargeForSum { piles: 5, stones: 32 }
        );
        assert_eq!(position("nim:1+kayles:2").replacing(0, None), Ok(position("kayles:2")));
    }

    #[test]
    fn mirror_images_are_one_move() {
        for (notation, count) in
            [("kayles:5", 5), ("nim:2,2,3", 5), ("chomp:3,3,3", 5), ("graph:1-2,1-3:1,1", 2)]
        {
            let position = position(notation);
            let moves: Vec<Move> = position.moves().collect();
            assert_eq!(position.distinct(&moves).count(), count, "{notation}");
        }
    }
}
