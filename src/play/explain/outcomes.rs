//! Win/lose tables: a strip for one pile, a grid for two.

use std::ops::RangeInclusive;

use crate::{
    games::{Kind, Move, Position, Sketch, notation::Joined},
    theory::{Meter, Outcome, Rule},
};

/// The least and the most that a table goes up to. Between them it reaches the position itself.
const STRIP: (u32, u32) = (12, 32);
const GRID: (u32, u32) = (6, 18);
/// Ferguson's losing positions are traditionally listed for these totals.
const FERGUSON_TOTALS: RangeInclusive<u32> = 3..=19;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub piles: Vec<u32>,
    pub position: Position,
    /// `None` if it is beyond the search budget.
    pub outcome: Option<Outcome>,
    winning_move: Option<Move>,
}

/// Why a mark is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refutation {
    /// It was marked losing, but this move leaves a losing position.
    WinsBy(Move),
    /// It was marked winning, but every move has an answer. Here is one, and its answer,
    /// unless the move itself ends the game and loses it.
    Answered(Move, Option<Move>),
    /// No move is left, so the rule decides.
    Over,
}

impl Entry {
    /// The entry of a position that is small enough to solve at once.
    pub fn of(position: &Position, rule: Rule) -> Self {
        let verdict = position.verdict(rule);
        let piles = position.piles().unwrap_or_default();
        Self {
            piles,
            position: position.clone(),
            outcome: verdict.outcome,
            winning_move: verdict.winning_move,
        }
    }

    /// `None` if `mark` is right, or nothing is known.
    pub fn refute(&self, mark: Outcome, rule: Rule) -> Option<Refutation> {
        if self.outcome? == mark {
            return None;
        }
        Some(match (&self.winning_move, self.position.slowest_move()) {
            (Some(mv), _) => Refutation::WinsBy(mv.clone()),
            (None, Some(mv)) => {
                let answer = self.position.play(&mv).ok()?.verdict(rule).winning_move;
                Refutation::Answered(mv, answer)
            }
            (None, None) => Refutation::Over,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OutcomeTable {
    /// The sizes along each side.
    pub sizes: RangeInclusive<u32>,
    /// One row for a strip.
    pub rows: Vec<Vec<Entry>>,
    /// The piles of the position itself, which may lie beyond the table.
    pub here: Vec<u32>,
    /// The losing positions, smaller pile first.
    pub losing: Vec<Vec<u32>>,
    /// The totals that `losing` covers, if it is not read off the table.
    pub totals: Option<RangeInclusive<u32>>,
}

impl OutcomeTable {
    /// `None` unless the position is one or two piles of one game.
    pub async fn of(position: &Position, rule: Rule, meter: &Meter) -> Option<Self> {
        let (mut here, sketch) = (position.piles()?, Sketch::of(&position.components()[0]));
        if here.len() > 2 {
            here.retain(|&pile| pile > 0);
        }
        let (least, most) = match here.len() {
            1 => STRIP,
            2 => GRID,
            _ => return None,
        };
        let sizes = sketch.kind.values().low..=(*here.iter().max()?).clamp(least, most);
        let entry = async |piles: Vec<u32>| {
            meter.spend(50).await;
            let position =
                Position::new(vec![sketch.parse_body(&Joined(&piles, ",").to_string()).ok()?]);
            let mut solution = position.solve(rule, 1, meter).await;
            Some(Entry {
                piles,
                position,
                outcome: solution.outcome,
                winning_move: solution.winning.pop(),
            })
        };

        let firsts: Vec<Option<u32>> =
            if here.len() == 1 { vec![None] } else { sizes.clone().map(Some).collect() };
        let mut rows = Vec::new();
        for first in firsts {
            let mut row = Vec::new();
            for last in sizes.clone() {
                row.push(entry(first.into_iter().chain([last]).collect()).await?);
            }
            rows.push(row);
        }

        let totals = (sketch.kind == Kind::Ferguson).then_some(FERGUSON_TOTALS);
        let mut by_total = Vec::new();
        for total in totals.clone().into_iter().flatten() {
            for smaller in 1..=total / 2 {
                by_total.push(entry(vec![smaller, total - smaller]).await?);
            }
        }
        let listed = if totals.is_some() { std::slice::from_ref(&by_total) } else { &rows[..] };
        let losing = listed
            .iter()
            .flatten()
            .filter(|entry| entry.outcome == Some(Outcome::Loss) && entry.piles.is_sorted());
        let losing = losing.map(|entry| entry.piles.clone()).collect();
        Some(Self { sizes, rows, here, losing, totals })
    }
}
