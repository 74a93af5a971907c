//! Moore's Nim: take stones from at least one pile and at most *k*.

mod columns;

use std::{
    fmt,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use itertools::Itertools;

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Nim, Numbered, ParameterValue, ParseError, Position,
    Ruleset, Sizes,
    nim::Take,
    notation::{Span, check_list, list, number},
};
use crate::theory::{Game, Memo, Moves, Nimber, Outcome, Rng, Shortcuts, Solvable};

// No formula gives the values, so they are searched for only up to this size.
const SMALL_PILES: usize = 5;
const SMALL_STONES: u32 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Moore {
    /// The most piles that a move may change: *k*.
    pub most: u32,
    stones: Nim,
}

/// Takes from different piles, in the order of the piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Takings(pub Vec<Take>);

/// A position that is small enough for its value to be found, with its piles sorted.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Small {
    most: usize,
    piles: [u8; SMALL_PILES],
}

impl Game for Small {
    type Move = ();

    fn options(&self) -> impl Iterator<Item = ((), Self)> {
        let mut left = vec![(self.piles, 0)];
        for pile in 0..SMALL_PILES {
            for (mut piles, changed) in left.clone().into_iter().filter(|it| it.1 < self.most) {
                left.extend((0..self.piles[pile]).map(|stones| {
                    piles[pile] = stones;
                    (piles, changed + 1)
                }));
            }
        }
        left.into_iter().skip(1).map(|(mut piles, _)| {
            piles.sort_unstable();
            ((), Self { most: self.most, piles })
        })
    }
}

fn values() -> MutexGuard<'static, Memo<Small>> {
    static VALUES: LazyLock<Mutex<Memo<Small>>> = LazyLock::new(Mutex::default);
    VALUES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Moore {
    const MOST: Span = Span::new(1, Nim::MOST_PILES as u32);

    pub fn new(most: u32, piles: &[u32]) -> Result<Self, ParseError> {
        check_list(&[most], 1, Self::MOST)?;
        Ok(Self { most, stones: Nim::new(piles)? })
    }

    pub fn parse_most(text: &str) -> Result<u32, ParseError> {
        number(text, Self::MOST)
    }

    pub fn piles(&self) -> &[u32] {
        self.stones.piles()
    }

    /// The indexes of the piles that have stones.
    pub fn open_piles(&self) -> Vec<usize> {
        self.piles().iter().positions(|&stones| stones > 0).collect()
    }

    pub fn has_big_pile(&self) -> bool {
        has_big_pile(self.piles())
    }

    fn small(&self) -> Option<Small> {
        let open = self.open_piles();
        if open.len() > SMALL_PILES || self.size(0) > SMALL_STONES {
            return None;
        }
        let mut piles =
            std::array::from_fn(|at| open.get(at).map_or(0, |&it| self.piles()[it] as u8));
        piles.sort_unstable();
        Some(Small { most: SMALL_PILES.min(self.most as usize), piles })
    }

    fn with_sorted_piles(&self) -> Self {
        let mut piles = self.piles().to_vec();
        piles.sort_unstable();
        Self { most: self.most, stones: Nim::unchecked(piles) }
    }

    /// The move that leaves `left`, unless that is no change.
    fn move_to(&self, left: &[u32]) -> Option<Takings> {
        let take = |(pile, (now, left)): (usize, (&u32, &u32))| Take { pile, count: now - left };
        let takes = self.piles().iter().zip(left).enumerate().map(take);
        Some(Takings(takes.filter(|take| take.count > 0).collect())).filter(|it| !it.0.is_empty())
    }
}

impl Solvable for Moore {
    type Move = Takings;
    type Error = IllegalMove;

    fn play(&self, Takings(takes): &Takings) -> Result<Self, IllegalMove> {
        if takes.is_empty() || !takes.is_sorted_by(|a, b| a.pile < b.pile) {
            return Err(IllegalMove::Malformed);
        }
        if takes.len() > self.most as usize {
            return Err(IllegalMove::TooManyChanges { most: self.most });
        }
        let stones =
            takes.iter().try_fold(self.stones.clone(), |stones, take| stones.play(take))?;
        Ok(Self { most: self.most, stones })
    }

    fn moves(&self, _: usize) -> Moves<'_, Takings> {
        let open = self.open_piles();
        let sizes = (1..=open.len().min(self.most as usize)).rev();
        let chosen = sizes.flat_map(move |size| open.clone().into_iter().combinations(size));
        let takes =
            |pile: usize| (1..=self.piles()[pile]).rev().map(move |count| Take { pile, count });
        let moves =
            chosen.flat_map(move |piles| piles.into_iter().map(takes).multi_cartesian_product());
        Moves::new(moves.map(Takings))
    }

    fn value(&self, _: usize) -> Nimber {
        match self.small() {
            Some(small) => values().value(&small),
            None if self.is_balanced() => Nimber::ZERO,
            None => Nimber::UNKNOWN,
        }
    }

    fn size(&self, _: usize) -> u32 {
        self.piles().iter().copied().fold(0, u32::saturating_add)
    }

    /// A large position is never part of a sum, so the solver asks it only for moves to 0.
    fn moves_to(&self, _: usize, target: Nimber) -> Moves<'_, Takings> {
        if target == Nimber::ZERO {
            return Moves::new(self.balanced_options().filter_map(|left| self.move_to(&left)));
        }
        let hits = move |mv: &Takings| self.play(mv).is_ok_and(|left| left.value(0) == target);
        Moves::new(self.small().into_iter().flat_map(|_| self.moves(0)).filter(hits))
    }

    fn random_move(&self, _: usize, rng: &mut Rng) -> Option<Takings> {
        let (open, mut left) = (self.open_piles(), self.piles().to_vec());
        for _ in 0..rng.between(1, self.most) {
            let pile = *rng.pick(&open)?;
            left[pile] = rng.between(0, self.piles()[pile] - 1);
        }
        self.move_to(&left)
    }

    fn slowest_move(&self, _: usize) -> Option<Takings> {
        let pile = self.open_piles().into_iter().rev().max_by_key(|&pile| self.piles()[pile])?;
        Some(Takings(vec![Take { pile, count: 1 }]))
    }

    fn wild(&self, _: usize) -> Option<Self> {
        (self.size(0) > 0).then(|| self.with_sorted_piles())
    }

    fn misere_wins_alone(&self, _: usize) -> Moves<'_, Takings> {
        let as_normal = self.balanced_options().filter(|left| has_big_pile(left));
        Moves::new(self.endgame_options().chain(as_normal).filter_map(|left| self.move_to(&left)))
    }
}

impl Shortcuts for Moore {
    /// As normal play, until no pile is above 1. Then one more than a multiple of *k* + 1 is lost.
    fn misere_alone(&self) -> Option<Outcome> {
        Some(Outcome::loss_if(match self.has_big_pile() {
            true => self.is_balanced(),
            false => self.size(0) % (self.most + 1) == 1,
        }))
    }

    fn steps_per_move(&self) -> u32 {
        16
    }

    fn prepare(&self) -> Option<u8> {
        values().prepare(&self.small()?)
    }
}

fn has_big_pile(piles: &[u32]) -> bool {
    piles.iter().any(|&stones| stones > 1)
}

impl Ruleset for Moore {
    fn limits(deal: &Deal) -> Sizes {
        if deal.kinds.len() == 1 {
            Nim::limits(deal)
        } else {
            Sizes::new((1, 4), (1, SMALL_STONES / 4))
        }
    }

    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        let (most, piles) = text.split_once(':').ok_or_else(|| Fault::MissingRule.at(text))?;
        Self::new(Self::parse_most(most)?, &list(piles, Nim::MOST_PILES, Nim::STONES)?)
    }

    fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
        let piles = dealer.piles([
            Sizes::new((4, 5), (2, 6)),
            Sizes::new((3, 3), (1, 3)),
            Sizes::new((3, 3), (1, 1)),
        ]);
        let most = match dealer.parameter(kind) {
            Some(&ParameterValue::MostPiles(most)) => most,
            _ => 2,
        };
        Self { most, stones: Nim::unchecked(piles) }
    }

    fn kind(&self) -> Kind {
        Kind::Moore
    }

    fn check_for_sum(&self) -> Result<(), ParseError> {
        let fault = Fault::TooLargeForSum { piles: SMALL_PILES, stones: SMALL_STONES };
        self.small().map(drop).ok_or_else(|| fault.at(self.kind().name()))
    }
}

impl fmt::Display for Moore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.most, self.stones)
    }
}

impl Numbered for Takings {
    fn numbers(&self) -> Vec<u32> {
        self.0.iter().flat_map(Take::numbers).collect()
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let mut takes: Vec<_> = numbers.chunks(2).map(Take::from_numbers).collect::<Option<_>>()?;
        takes.sort_unstable_by_key(|take| take.pile);
        Some(Self(takes))
    }
}

impl Position {
    /// Moore's Nim on these piles, in which a move takes from up to `k` of them.
    pub fn moore(k: u32, piles: &[u32]) -> Result<Self, ParseError> {
        Moore::new(k, piles).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use super::*;
    use crate::games::{
        Component, Difficulty, Dimension, Interactive, Profile, TableSpan,
        interactive::sorted_piles,
    };

    impl Interactive for Moore {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Hardest,
                sample: "2:3,2,4,1",
                dimensions: Dimension::PILES,
                practice: |level| {
                    Sizes::exactly(4 + level / 2, Span::new(1, 3 + level.div_ceil(2) * 2))
                },
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            Self { most: self.most, stones: Nim::unchecked(sorted_piles(self.piles())) }.into()
        }

        fn label(&self) -> String {
            self.stones.to_string()
        }

        fn parameter(&self) -> Option<ParameterValue> {
            Some(ParameterValue::MostPiles(self.most))
        }

        fn with_parameter(&self, text: &str) -> Result<Component, ParseError> {
            Self::new(Self::parse_most(text)?, self.piles()).map(Into::into)
        }

        fn as_piles(&self) -> Option<&[u32]> {
            Some(self.piles())
        }

        fn with_piles(&self, piles: &[u32]) -> Option<Component> {
            Some(Self::new(self.most, piles).ok()?.into())
        }
    }
}
