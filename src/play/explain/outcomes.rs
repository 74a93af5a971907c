//! Win/lose tables: a strip for one pile, a grid for two.

use std::ops::RangeInclusive;

use crate::{
    games::{Move, Position, TableSpan},
    theory::{Meter, Nimber, Outcome, Rule, slowest_move},
};

/// The least and the most that a table goes up to. Between them it reaches the position itself.
const STRIP: (u32, u32) = (12, 32);
const GRID: (u32, u32) = (6, 18);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub piles: Vec<u32>,
    pub position: Position,
    /// `None` if it is beyond the search budget.
    pub outcome: Option<Outcome>,
    /// `None` in misère play, and where it is not worked out.
    pub value: Option<Nimber>,
    proof: Refutation,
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
    pub async fn of(position: Position, rule: Rule, meter: &Meter) -> Self {
        let mut solution = position.solve(rule, 1, meter).await;
        let is_lost = solution.outcome == Some(Outcome::Loss);
        let tried = is_lost.then(|| slowest_move(position.components())).flatten().map(Move);
        let tried = tried.and_then(|mv| Some((position.play(&mv).ok()?, mv)));
        let proof = match (solution.winning.pop(), tried) {
            (Some(mv), _) => Refutation::WinsBy(mv),
            (None, Some((left, mv))) => {
                Refutation::Answered(mv, left.solve(rule, 1, meter).await.winning.pop())
            }
            (None, None) => Refutation::Over,
        };
        Self {
            piles: position.piles().unwrap_or_default().into(),
            value: if rule == Rule::Normal { position.known_value() } else { None },
            position,
            outcome: solution.outcome,
            proof,
        }
    }

    /// `None` if `mark` is right, or nothing is known.
    pub fn refute(&self, mark: Outcome) -> Option<&Refutation> {
        (self.outcome? != mark).then_some(&self.proof)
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
        let mut here = position.piles()?.to_vec();
        let game = &position.components()[0];
        let TableSpan { smallest_pile, listed_totals: totals } = game.kind().profile().table;
        if here.len() > 2 {
            here.retain(|&pile| pile > 0);
        }
        let (least, most) = match here.len() {
            1 => STRIP,
            2 => GRID,
            _ => return None,
        };
        let sizes = smallest_pile..=(*here.iter().max()?).clamp(least, most);
        let entry = async |piles: Vec<u32>| {
            meter.spend(50).await;
            Some(Entry::of(Position::of(game.interactive().with_piles(&piles)?), rule, meter).await)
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
