//! A stage, and the games that its rounds start from.

use strum::{VariantArray, VariantNames};

use super::Chapter;
use crate::{
    play::{Match, Opponent, Seed, link::Fields},
    theory::Outcome,
};

/// What a round asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RoundKind {
    /// Win in one move.
    Finish,
    /// Make one winning move.
    Trap,
    /// Win the game. A wrong move is refuted at once.
    Win,
    /// Say who should start, and then win.
    Choose,
    /// Say whether the player to move can win.
    Sort,
    /// Say whether the computer's last move kept its win.
    Slip,
    /// Give the Grundy value.
    Value,
    /// Win a fresh deal, with no word about wrong moves until it is over.
    Match,
    /// Make one winning move, or say that there is none. Only a teacher sets it.
    Solve,
}

/// What a stage shows besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Nothing,
    /// A hand that points at the first move.
    Hand,
    /// A strip that shows who wins with each smaller pile.
    Strip,
    /// The stones on the board are grouped in powers of two.
    Bands,
    /// The stones are grouped only while a hint is shown.
    BandsWithHint,
    /// A picture of the groups. In a question, it pairs them off only after the answer.
    Pairs,
    /// The picture of the groups, and the pointing hand in the first round.
    PairsAndHand,
    /// The picture of the groups, written in binary digits.
    Digits,
    /// The table of each game's value in binary.
    Values,
    /// The value that each move leads to.
    Options,
    /// The game's shortcut for its value, with an introduction.
    Disguise,
    /// The game's shortcut, without the introduction.
    Trick,
}

/// A stage's name in the catalogues, its help, and its rounds. Each round has the link of its game.
#[derive(Clone, Copy, Debug)]
pub(super) struct StageSpec(pub &'static str, pub Help, pub &'static [(RoundKind, &'static str)]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub chapter: Chapter,
    /// The index of the stage in its chapter.
    pub(super) index: usize,
}

impl Stage {
    pub const FIRST: Self = Self { chapter: Chapter::OnePile, index: 0 };

    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::all().flat_map(Chapter::stages)
    }

    /// Stages are numbered from 1, along the whole path.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub fn number(self) -> usize {
        Self::all().take_while(|&other| other != self).count() + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::numbered(self.number() - 1)
    }

    fn spec(self) -> StageSpec {
        self.chapter.specs()[self.index]
    }

    pub fn name(self) -> &'static str {
        let StageSpec(name, ..) = self.spec();
        name
    }

    pub fn help(self) -> Help {
        let StageSpec(_, help, _) = self.spec();
        help
    }

    pub fn rounds(self) -> usize {
        let StageSpec(.., rounds) = self.spec();
        rounds.len()
    }

    fn round(self, round: usize) -> (RoundKind, &'static str) {
        let StageSpec(.., rounds) = self.spec();
        rounds[round]
    }

    pub fn round_kind(self, round: usize) -> RoundKind {
        self.round(round).0
    }

    /// The computer to beat, if this stage is the match that ends a chapter.
    pub fn opponent(self) -> Option<Opponent> {
        (self.round_kind(0) == RoundKind::Match).then(|| as_written(&self.link(0)).setup().opponent)
    }

    /// The game at the start of `round`.
    pub fn game(self, round: usize, seed: &Seed) -> Match {
        round_game(self.round_kind(round), &self.link(round), seed)
    }

    fn link(self, round: usize) -> String {
        let (_, own_keys) = self.round(round);
        [self.chapter.keys(), "&", own_keys].concat()
    }
}

/// The game of a round's link. Only a match uses `seed`, to find a winnable deal.
pub(super) fn round_game(kind: RoundKind, link: &str, seed: &Seed) -> Match {
    let game = as_written(link);
    match kind {
        RoundKind::Match => game.setup().first_winnable(seed).map_or(game, Match::new),
        _ => game,
    }
}

fn as_written(link: &str) -> Match {
    let game = Fields::read_any_length(link).game(Seed::default());
    game.unwrap_or_else(|_| unreachable!("every round is tested"))
}

/// The outcome for the player to move, or `None` if the solver cannot tell.
pub(super) fn outcome(game: &Match) -> Option<Outcome> {
    game.position().verdict(game.rule()).outcome
}
