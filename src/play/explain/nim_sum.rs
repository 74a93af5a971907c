//! The nim-sum, and the move that follows from it.

use crate::{
    games::{Component, Move, Position},
    theory::{Nimber, Rule, Solvable, parts},
};

/// With up to this many piles of Nim, an emptied one keeps its line.
const MOST_KEPT: usize = 8;

/// One line of the sum: a pile or row, or a whole component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub component: usize,
    pub part: Option<usize>,
    pub value: u32,
}

/// The way to a nim-sum of zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Balance {
    /// The leftmost odd column, as a power of two.
    pub column: u32,
    /// The first term that has that column.
    pub term: Term,
    /// What it must become: its value XOR the sum.
    pub target: u32,
    pub mv: Move,
}

/// How near misère play is to the point where it parts from normal play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endgame {
    /// This many piles, two or more, are above 1.
    NotYet(usize),
    /// Only `term` is above 1. Leaving `leave` in it makes the number of single stones odd.
    Switch { term: Term, singles: usize, leave: u32 },
    /// No pile is above 1, and this many are single stones.
    OnlySingles(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NimSum {
    pub terms: Vec<Term>,
    pub sum: u32,
    /// `None` if the sum is zero, or the misère endgame has come.
    pub balance: Option<Balance>,
    pub endgame: Option<Endgame>,
    /// The two piles of Nim, if only two are left and copying is the whole plan, as in normal play.
    pub mirror: Option<[u32; 2]>,
}

impl NimSum {
    /// `None` for a misère position that does not play like Nim, or if its value is not worked out.
    pub fn of(position: &Position, rule: Rule) -> Option<Self> {
        let components = position.components();
        if rule == Rule::Misere && parts(components).any(|part| part.wild().is_some()) {
            return None;
        }
        position.known_value()?;
        // The misère endgame counts piles, so there a component cannot stand for its parts.
        let terms: Vec<Term> = if let Some(piles) = position.nim_piles()
            && piles.len() <= MOST_KEPT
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
        let as_normal = matches!(endgame, None | Some(Endgame::NotYet(_)));
        let live: Vec<u32> =
            terms.iter().map(|term| term.value).filter(|&value| value > 0).collect();
        let mirror = match live[..] {
            [a, b] if position.is_nim() && rule == Rule::Normal => Some([a, b]),
            _ => None,
        };
        let balance = if as_normal { balance(position, &terms, sum) } else { None };
        Some(Self { terms, sum, balance, endgame, mirror })
    }

    /// The powers of two that head the columns, largest first.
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
