//! The nim-sum as a binary addition, and the winning move that follows from it.

use crate::{
    games::{Component, Move, Position},
    theory::{Nimber, Rule, Solvable, parts},
};

/// Empty piles of Nim keep their rows in the addition, unless there are more piles than this.
const MOST_PILES_WITH_EMPTY_ROWS: usize = 8;

/// One row of the addition: a part such as a pile or, if `part` is `None`, a whole component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub component: usize,
    pub part: Option<usize>,
    pub value: u32,
}

/// The steps that find a move to a nim-sum of zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Balance {
    /// The leftmost column with an odd number of 1s, as a power of two.
    pub column: u32,
    /// The first term that has a 1 in that column.
    pub term: Term,
    /// The value that the term must be reduced to: its own value XOR the sum.
    pub target: u32,
    pub mv: Move,
}

/// The phase of misère Nim, which is played like normal Nim until only one pile is above 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endgame {
    /// Play is still as normal. Holds the number of piles above 1, which is at least two.
    NotYet(usize),
    /// Only `term` is above 1. The winning move reduces it to `leave`, which is 0 or 1, so that an
    /// odd number of piles of 1 remain. There are `singles` of those now.
    Switch { term: Term, singles: usize, leave: u32 },
    /// No pile is above 1. Holds the number of piles of 1.
    OnlySingles(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NimSum {
    pub terms: Vec<Term>,
    pub sum: u32,
    /// `None` if the sum is zero, or if the misère endgame has begun.
    pub balance: Option<Balance>,
    pub endgame: Option<Endgame>,
    /// The piles, if exactly two are left in normal Nim. The strategy is then to make them equal
    /// and copy the opponent.
    pub mirror: Option<[u32; 2]>,
}

impl NimSum {
    /// Returns `None` if the value is unknown, or in misère play if a part does not equal a Nim
    /// pile.
    pub fn of(position: &Position, rule: Rule) -> Option<Self> {
        let components = position.components();
        if rule == Rule::Misere && parts(components).any(|part| part.wild().is_some()) {
            return None;
        }
        position.known_value()?;
        // A sum gets one row for each component, except in misère play, where the endgame counts
        // single piles.
        let terms: Vec<Term> = if let Some(piles) = position.nim_piles()
            && piles.len() <= MOST_PILES_WITH_EMPTY_ROWS
        {
            let term = |(pile, &value)| Term { component: 0, part: Some(pile), value };
            piles.iter().enumerate().map(term).collect()
        } else if components.len() > 1 && rule == Rule::Normal {
            let term = |(component, game): (usize, &Component)| Term {
                component,
                part: None,
                value: game.grundy().0,
            };
            components.iter().enumerate().map(term).collect()
        } else {
            parts(components)
                .map(|part| Term {
                    component: part.component,
                    part: Some(part.index),
                    value: part.value().0,
                })
                .collect()
        };
        let sum = terms.iter().fold(0, |sum, term| sum ^ term.value);
        let endgame = (rule == Rule::Misere).then(|| endgame(&terms));
        let plays_as_normal = matches!(endgame, None | Some(Endgame::NotYet(_)));
        let nonzero: Vec<u32> =
            terms.iter().map(|term| term.value).filter(|&value| value > 0).collect();
        let mirror = match nonzero[..] {
            [a, b] if position.is_nim() && rule == Rule::Normal => Some([a, b]),
            _ => None,
        };
        let balance = if plays_as_normal { balance(position, &terms, sum) } else { None };
        Some(Self { terms, sum, balance, endgame, mirror })
    }

    /// Returns the place value of each column, largest first.
    pub fn columns(&self) -> Vec<u32> {
        let largest = self.terms.iter().fold(1, |all, term| all | term.value);
        (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect()
    }
}

fn balance(position: &Position, terms: &[Term], sum: u32) -> Option<Balance> {
    let column = 1 << sum.checked_ilog2()?;
    let term = *terms.iter().find(|term| term.value & column != 0)?;
    let has_column = |value: Nimber| value.0 & column != 0;
    let part = parts(position.components()).find(|part| {
        part.component == term.component
            && term.part.map_or_else(|| has_column(part.value()), |index| index == part.index)
    })?;
    let mv = Move(part.moves_to(part.value() + Nimber(sum)).next()?);
    Some(Balance { column, term, target: term.value ^ sum, mv })
}

fn endgame(terms: &[Term]) -> Endgame {
    let singles = terms.iter().filter(|term| term.value == 1).count();
    let big: Vec<&Term> = terms.iter().filter(|term| term.value > 1).collect();
    match big[..] {
        [] => Endgame::OnlySingles(singles),
        [&term] => Endgame::Switch { term, singles, leave: singles.is_multiple_of(2).into() },
        _ => Endgame::NotYet(big.len()),
    }
}
