//! Take-and-break games: take from a heap, and perhaps break the rest in two.
//!
//! An octal code gives the rule. Kayles is 0.77 and Dawson's Kayles 0.07. Grundy's game is 4.0,
//! but the two heaps must differ in size.

mod code;
mod places;

use std::fmt;

use places::Places;

use super::{
    Dealer, Fault, Kind, Numbered, ParseError, Ruleset, Sizes,
    notation::{Joined, Span, list},
    ruleset::{index, ordinal},
};
use crate::theory::{
    Game, IllegalMove, Moves, Nimber,
    heaps::{Splitting, ValueCache},
};

pub(crate) use code::{Code, Leaving};

/// Breaking makes more heaps, so the limit is on the pieces, with an empty heap counted as one.
const MOST_PIECES: u32 = Breaking::LIMITS.piles.high * Breaking::VALUES.high;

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
    /// `code` is given only for [`Kind::Octal`]. The other kinds have their own.
    fn new(kind: Kind, code: Option<Code>, heaps: Vec<u32>) -> Self {
        let code = code.unwrap_or(Code::named(kind));
        let cache = ValueCache::new(Splitting::new(code.splitting_rule(kind == Kind::Grundy)));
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
        } else if self.code.takes().any(|allowed| allowed == take) {
            Err(IllegalMove::BadSplit)
        } else {
            Err(IllegalMove::TakeNotAllowed)
        }
    }

    /// The cut that players call by a row and the first and last piece in it, all counted from 1.
    /// If the last is left out, it is the smallest take.
    #[cfg(feature = "web")]
    pub fn called(&self, numbers: &[u32]) -> Result<Cut, IllegalMove> {
        let (row, first, take) = match *numbers {
            [row, first] => (row, first, self.code.takes().next().unwrap_or(0)),
            [row, first, last] if last >= first => (row, first, (last - first).saturating_add(1)),
            _ => return Err(IllegalMove::Malformed),
        };
        let found = self.places.heaps.iter().enumerate().find_map(|(heap, &(in_row, offset))| {
            let left = first.checked_sub(offset + 1).filter(|&left| left < self.heaps[heap])?;
            (ordinal(in_row) == row).then_some(Cut { heap, take, left })
        });
        found.ok_or(IllegalMove::NoSuchPlace)
    }

    fn cuts(&self, heap: usize, take: u32) -> impl Iterator<Item = Cut> {
        let lefts = 0..(self.heaps[heap] + 1).saturating_sub(take);
        lefts.map(move |left| Cut { heap, take, left }).filter(|cut| self.check(cut).is_ok())
    }
}

impl Game for Breaking {
    type Move = Cut;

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
        Box::new(self.code.takes().rev().flat_map(move |take| self.cuts(heap, take)))
    }

    fn value(&self, heap: usize) -> Nimber {
        self.cache.value(self.heaps[heap])
    }

    fn size(&self, heap: usize) -> u32 {
        if self.slowest_move(heap).is_some() { self.heaps[heap] } else { 0 }
    }

    fn moves_to(&self, heap: usize, target: Nimber) -> Moves<'_, Cut> {
        let value = move |cut: &Cut| {
            self.cache.value(cut.left) + self.cache.value(self.heaps[heap] - cut.take - cut.left)
        };
        Box::new(self.moves(heap).filter(move |cut| value(cut) == target))
    }

    /// If any cut of some take is legal, then so is the one at the end or the one next to it.
    fn slowest_move(&self, heap: usize) -> Option<Cut> {
        let mut cuts =
            self.code.takes().flat_map(|take| [0, 1].map(|left| Cut { heap, take, left }));
        cuts.find(|cut| self.check(cut).is_ok())
    }

    fn wild(&self, heap: usize) -> Option<Self> {
        let heaps = vec![Some(self.size(heap)).filter(|&size| size > 0)?];
        Some(Self {
            places: Places::of(&heaps),
            heaps,
            kind: self.kind,
            code: self.code.clone(),
            cache: self.cache.clone(),
        })
    }

    fn prepare(&self) -> Option<u8> {
        self.cache.prepare(*self.heaps.iter().max()?)
    }
}

impl Ruleset for Breaking {
    const LIMITS: Sizes = Sizes::new((1, 8), (1, Self::VALUES.high));
    #[cfg(feature = "web")]
    const LAYOUT: super::Layout = super::Layout::Piles;
    const VALUES: Span = Span::new(0, 1_000);

    fn parse(kind: Kind, text: &str) -> Result<Self, ParseError> {
        let (code, heaps) = match text.split_once(':') {
            Some((code, heaps)) if kind == Kind::Octal => (Some(Code::parse(code)?), heaps),
            None if kind == Kind::Octal => return Err(Fault::MissingRule.at(text)),
            _ => (None, text),
        };
        let heaps = list(heaps, MOST_PIECES as usize, Self::VALUES)?;
        if heaps.iter().map(|&heap| heap.max(1)).sum::<u32>() > MOST_PIECES {
            return Err(Fault::TooManyPieces(MOST_PIECES).at(text));
        }
        Ok(Self::new(kind, code, heaps))
    }

    fn deal(kind: Kind, dealer: &mut Dealer) -> Self {
        let alone = if kind == Kind::Grundy {
            Sizes::new((1, 2), (9, 20))
        } else {
            Sizes::new((2, 3), (5, 10))
        };
        let heaps = dealer.piles([alone, Sizes::new((1, 1), (5, 9)), Sizes::new((1, 1), (3, 6))]);
        let code = if kind == Kind::Octal { dealer.rule(&dealer.deal.codes) } else { None };
        // The usual heaps would allow no move if the smallest take is large.
        let smallest = code
            .as_ref()
            .and_then(|code| code.takes().next())
            .filter(|_| dealer.deal.stones.is_none());
        let extra = smallest.map_or(0, |smallest| smallest.saturating_sub(2));
        Self::new(kind, code, heaps.into_iter().map(|heap| heap + extra).collect())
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
