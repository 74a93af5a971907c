//! Take-and-break games: take from a heap, and perhaps break the rest in two.
//!
//! An octal code gives the rule. Kayles is 0.77 and Dawson's Kayles 0.07. Grundy's game is 4.0,
//! but the two heaps must differ in size.

mod code;
#[cfg(feature = "web")]
mod interactive;
mod places;
mod quotients;

use std::{fmt, sync::Arc};

use places::Places;

use super::{
    Deal, Dealer, Fault, HeapRule, IllegalMove, Kind, Numbered, ParameterValue, ParseError,
    Position, Ruleset, Sizes,
    notation::{Joined, Span, check_list, list},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable, heaps::ValueCache, quotient::Quotient};

pub(crate) use code::{Code, Leaving};

/// Breaking makes more heaps, so the limit is on the pieces, with an empty heap counted as one.
pub(super) const MOST_PIECES: u32 = 8 * Breaking::PIECES.high;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Breaking {
    kind: Kind,
    code: Code,
    /// A broken heap's right part comes after it. An emptied heap stays, as 0.
    heaps: Vec<u32>,
    places: Places,
    cache: ValueCache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub heap: usize,
    pub take: u32,
    /// How many stay to the left of those taken.
    pub left: u32,
}

impl Breaking {
    pub const PIECES: Span = Span::new(0, 1_000);

    /// Without a `code`, it is the kind's own.
    pub fn new(kind: Kind, code: Option<Code>, heaps: &[u32]) -> Result<Self, ParseError> {
        let game = Self::unchecked(kind, code, Vec::new());
        check_heaps(heaps, game.code.heaps()).map(|()| game.on(heaps.into()))
    }

    /// The same game on other heaps, which shares the values found so far.
    fn on(&self, heaps: Vec<u32>) -> Self {
        let (code, cache) = (self.code.clone(), self.cache.clone());
        Self { kind: self.kind, code, places: Places::of(&heaps), heaps, cache }
    }

    fn unchecked(kind: Kind, code: Option<Code>, heaps: Vec<u32>) -> Self {
        let code = code.unwrap_or(Code::named(kind));
        let cache = ValueCache::new(code.sequence(kind == Kind::Grundy));
        Self { kind, code, places: Places::of(&heaps), heaps, cache }
    }

    #[cfg(feature = "web")]
    pub fn code(&self) -> &Code {
        &self.code
    }

    #[cfg(feature = "web")]
    pub fn heaps(&self) -> &[u32] {
        &self.heaps
    }

    #[cfg(feature = "web")]
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// How many a legal `cut` leaves to the right of those taken.
    pub fn check(&self, &Cut { heap, take, left }: &Cut) -> Result<u32, IllegalMove> {
        let available = *self.heaps.get(heap).ok_or(IllegalMove::NoSuchPlace)?;
        let right = available
            .checked_sub(take.saturating_add(left))
            .ok_or(IllegalMove::TooFew { available })?;
        let leaving = Leaving::ALL[usize::from(left > 0) + usize::from(right > 0)];
        if self.code.allows(take, leaving) && !(self.kind == Kind::Grundy && left == right) {
            Ok(right)
        } else if self.code.has_take(take) {
            Err(IllegalMove::BadSplit)
        } else {
            Err(IllegalMove::TakeNotAllowed)
        }
    }

    fn cuts(&self, heap: usize, take: u32) -> impl Iterator<Item = Cut> {
        let lefts = 0..(self.heaps[heap] + 1).saturating_sub(take);
        lefts.map(move |left| Cut { heap, take, left }).filter(|cut| self.check(cut).is_ok())
    }
}

pub(super) fn check_heaps(heaps: &[u32], sizes: Span) -> Result<(), ParseError> {
    check_list(heaps, MOST_PIECES as usize, sizes)?;
    if heaps.iter().map(|&heap| heap.max(1)).sum::<u32>() > MOST_PIECES {
        return Err(Fault::TooManyPieces(MOST_PIECES).at(""));
    }
    Ok(())
}

impl Solvable for Breaking {
    type Move = Cut;
    type Error = IllegalMove;

    fn play(&self, cut: &Cut) -> Result<Self, IllegalMove> {
        let (&Cut { heap, take, left }, right) = (cut, self.check(cut)?);
        let mut next = self.clone();
        let (row, offset) = self.places.heaps[heap];
        let right_place = (row, offset + left + take);
        if left == 0 {
            (next.heaps[heap], next.places.heaps[heap]) = (right, right_place);
        } else {
            next.heaps[heap] = left;
            if right > 0 {
                next.heaps.insert(heap + 1, right);
                next.places.heaps.insert(heap + 1, right_place);
            }
        }
        Ok(next)
    }

    fn part_count(&self) -> usize {
        self.heaps.len()
    }

    fn moves(&self, heap: usize) -> Moves<'_, Cut> {
        Moves::new(self.code.takes().rev().flat_map(move |take| self.cuts(heap, take)))
    }

    fn value(&self, heap: usize) -> Nimber {
        self.cache.value(self.heaps[heap])
    }

    fn size(&self, heap: usize) -> u32 {
        if self.slowest_move(heap).is_some() { self.heaps[heap] } else { 0 }
    }

    fn moves_to(&self, heap: usize, target: Nimber) -> Moves<'_, Cut> {
        let value = |cut: &Cut| {
            self.heaps_left(cut).into_iter().map(|it| self.cache.value(it)).sum::<Nimber>()
        };
        Moves::new(self.moves(heap).filter(move |cut| value(cut) == target))
    }

    /// If any cut of some take is legal, then so is the one at the end or the one next to it.
    fn slowest_move(&self, heap: usize) -> Option<Cut> {
        let mut cuts =
            self.code.takes().flat_map(|take| [0, 1].map(|left| Cut { heap, take, left }));
        cuts.find(|cut| self.check(cut).is_ok())
    }

    fn wild(&self, heap: usize) -> Option<Self> {
        (self.size(heap) > 0).then(|| self.on(vec![self.heaps[heap]]))
    }

    fn heaps_left(&self, &Cut { heap, take, left }: &Cut) -> [u32; 2] {
        [left, self.heaps[heap] - take - left]
    }
}

impl Shortcuts for Breaking {
    fn quotient(&self, largest: u32) -> Option<Arc<Quotient>> {
        let rule = match self.kind {
            Kind::Grundy => HeapRule::Grundy,
            _ => HeapRule::Octal(self.code.clone()),
        };
        Some(quotients::of(&rule, largest))
    }

    fn prepare(&self) -> Option<u8> {
        self.cache.prepare(*self.heaps.iter().max()?)
    }
}

impl Ruleset for Breaking {
    fn limits(deal: &Deal) -> Sizes {
        Sizes::new((1, 8), (1, deal.largest_pile(Kind::Octal, Self::PIECES.high)))
    }

    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError> {
        let (code, heaps) = match text.split_once(':') {
            Some((code, heaps)) if kind == Kind::Octal => (Some(Code::parse(code)?), heaps),
            None if kind == Kind::Octal => return Err(Fault::MissingRule.at(text)),
            _ => (None, text),
        };
        Self::new(kind, code, &list(heaps, MOST_PIECES as usize, Self::PIECES)?)
    }

    fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
        let alone = if kind == Kind::Grundy {
            Sizes::new((1, 2), (9, 20))
        } else {
            Sizes::new((2, 3), (5, 10))
        };
        let heaps = dealer.piles([alone, Sizes::new((1, 1), (5, 9)), Sizes::new((1, 1), (3, 6))]);
        let code = match dealer.parameter(kind) {
            Some(ParameterValue::Code(code)) => Some(code.clone()),
            _ => None,
        };
        // The usual heaps would allow no move if the smallest take is large.
        let smallest = code
            .as_ref()
            .and_then(|code| code.takes().next())
            .filter(|_| dealer.deal.stones.is_none());
        let extra = smallest.map_or(0, |smallest| smallest.saturating_sub(2));
        let game =
            Self::unchecked(kind, code, heaps.into_iter().map(|heap| heap + extra).collect());
        // Under a code such as 0.1, even those heaps may allow no move, so other sizes are drawn.
        // Sums are left alone, because their seeds must keep their deals.
        let is_live = |heap: u32| game.on(vec![heap]).size(0) > 0;
        let (deal, usual) = (dealer.deal, dealer.stones());
        if deal.stones.is_some()
            || deal.kinds.len() > 1
            || (usual.low + extra..=usual.high + extra).any(is_live)
        {
            return game;
        }
        let live: Vec<u32> = (1..=Code::MOST_DIGITS + 2).filter(|&heap| is_live(heap)).collect();
        // Such heaps are soon gone, so there are more of them.
        let count = game.heaps.len() + if deal.piles.is_some() { 0 } else { 2 };
        game.on((0..count).filter_map(|_| dealer.rng.pick(&live).copied()).collect())
    }

    fn kind(&self) -> Kind {
        self.kind
    }
}

impl fmt::Display for Breaking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == Kind::Octal {
            write!(f, "{}:", self.code)?;
        }
        Joined(&self.heaps, ",").fmt(f)
    }
}

impl Numbered for Cut {
    fn numbers(&self) -> Vec<u32> {
        vec![ordinal(self.heap), self.take, self.left]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[heap, take, left] = numbers else { return None };
        Some(Self { heap: index(heap)?, take, left })
    }
}

impl Position {
    /// Kayles on rows of these lengths.
    pub fn kayles(rows: &[u32]) -> Result<Self, ParseError> {
        Breaking::new(Kind::Kayles, None, rows).map(Self::of)
    }

    /// Dawson's Kayles on rows of these lengths.
    pub fn dawson(rows: &[u32]) -> Result<Self, ParseError> {
        Breaking::new(Kind::Dawson, None, rows).map(Self::of)
    }

    /// Grundy's game on these heaps.
    pub fn grundys_game(heaps: &[u32]) -> Result<Self, ParseError> {
        Breaking::new(Kind::Grundy, None, heaps).map(Self::of)
    }

    /// An octal game on these heaps. The `digits` of 0.137 are `[0, 1, 3, 7]`.
    pub fn octal(digits: &[u8], heaps: &[u32]) -> Result<Self, ParseError> {
        let code = Code::new(digits).ok_or_else(|| Fault::NotACode.at(""))?;
        Breaking::new(Kind::Octal, Some(code), heaps).map(Self::of)
    }
}
