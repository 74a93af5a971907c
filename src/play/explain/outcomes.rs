//! Win/lose tables: a strip for one pile, a grid for two.

use std::ops::RangeInclusive;

use super::{Judgement, judge};
use crate::{
    games::{Move, Position, TableSpan},
    theory::{Meter, Nimber, Outcome, Rule, slowest_move},
};

/// The bounds on the largest pile in a table. Within them, the table extends to the current
/// position.
const STRIP: (u32, u32) = (12, 32);
const GRID: (u32, u32) = (6, 18);

/// One cell of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub piles: Vec<u32>,
    pub position: Position,
    /// `None` if the search ran out of budget before it could prove an outcome.
    pub outcome: Option<Outcome>,
    /// The Grundy value. `None` in misère play, and if it is unknown.
    pub value: Option<Nimber>,
    /// The evidence for `outcome`. It is present exactly when `outcome` is.
    proof: Option<Refutation>,
}

/// The evidence that a pupil who marked a cell with the opposite outcome is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refutation {
    /// The position is won, by this move.
    WinsBy(Move),
    /// The position is lost. This is a sample move and the opponent's winning reply to it.
    /// There is no reply if the sample move ends the game, and so loses in misère play.
    Answered(Move, Option<Move>),
    /// No move is left, so the rule decides the outcome.
    Over,
}

impl Entry {
    pub async fn of(position: Position, rule: Rule, meter: &Meter) -> Self {
        let (outcome, proof) = prove(&position, rule, meter).await.unzip();
        Self {
            piles: position.piles().unwrap_or_default().into(),
            value: if rule == Rule::Normal { position.known_value() } else { None },
            position,
            outcome,
            proof,
        }
    }

    /// The evidence for the outcome, if that is known.
    pub fn proof(&self) -> Option<&Refutation> {
        self.proof.as_ref()
    }

    /// Explains why `mark` is wrong. Returns `None` if it is right or the outcome is unknown.
    pub fn refute(&self, mark: Outcome) -> Option<&Refutation> {
        if self.outcome? == mark { None } else { self.proof.as_ref() }
    }
}

/// Finds the outcome of `position` and the evidence for it, unless a search runs out of budget.
async fn prove(position: &Position, rule: Rule, meter: &Meter) -> Option<(Outcome, Refutation)> {
    let mut solution = position.solve(rule, 1, meter).await;
    let outcome = solution.outcome?;
    let proof = match outcome {
        _ if position.is_over() => Refutation::Over,
        Outcome::Win => Refutation::WinsBy(solution.winning.pop()?),
        Outcome::Loss => {
            let sample = Move(slowest_move(position.components())?);
            match judge(&position.play(&sample).ok()?, rule, meter).await {
                Judgement::Loses(reply) => Refutation::Answered(sample, reply),
                Judgement::Wins | Judgement::Unknown => return None,
            }
        }
    };
    Some((outcome, proof))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OutcomeTable {
    /// The pile sizes along each axis.
    pub sizes: RangeInclusive<u32>,
    /// The cells, row by row. A strip has only one row.
    pub rows: Vec<Vec<Entry>>,
    /// The piles of the current position, which may lie outside the table.
    pub current_piles: Vec<u32>,
    /// The positions that are known to be lost, each with its smaller pile first.
    pub losing: Vec<Vec<u32>>,
    /// If set, `losing` covers the pairs of piles with these totals instead of the cells of the
    /// table.
    pub totals: Option<RangeInclusive<u32>>,
}

impl OutcomeTable {
    /// Whether the position has a table, which is so if it is one or two piles of one game.
    pub fn exists_for(position: &Position) -> bool {
        Self::piles_of(position).is_some()
    }

    /// The one or two piles that the table's axes stand for.
    fn piles_of(position: &Position) -> Option<Vec<u32>> {
        let mut piles = position.piles()?.to_vec();
        if piles.len() > 2 {
            piles.retain(|&pile| pile > 0);
        }
        (1..=2).contains(&piles.len()).then_some(piles)
    }

    /// Returns `None` unless the position is one or two piles of one game.
    pub async fn of(position: &Position, rule: Rule, meter: &Meter) -> Option<Self> {
        let current_piles = Self::piles_of(position)?;
        let game = &position.components()[0];
        let TableSpan { smallest_pile, listed_totals: totals } = game.kind().profile().table;
        let (least, most) = if current_piles.len() == 1 { STRIP } else { GRID };
        let sizes = smallest_pile..=(*current_piles.iter().max()?).clamp(least, most);
        let entry = async |piles: Vec<u32>| {
            meter.spend(50).await;
            Some(Entry::of(Position::of(game.interactive().with_piles(&piles)?), rule, meter).await)
        };

        let row_piles: Vec<Option<u32>> =
            if current_piles.len() == 1 { vec![None] } else { sizes.clone().map(Some).collect() };
        let mut rows = Vec::new();
        for first in row_piles {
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
        Some(Self { sizes, rows, current_piles, losing, totals })
    }
}
