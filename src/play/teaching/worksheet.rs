//! A collection on paper.

use super::{Item, collection::own_positions};
use crate::{
    games::{Move, Position},
    play::path::Exercise,
    theory::{Meter, Rule},
};

pub(crate) const MOST_VERSIONS: u32 = 8;
/// Only a position far too large to draw has more.
const MOST_ANSWERS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub position: Position,
    pub rule: Rule,
    pub winning: Vec<Move>,
    /// Whether no other move wins.
    pub is_complete: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub problems: Vec<Problem>,
    /// How many stages were left out, since they are played on a screen.
    pub stages: usize,
    /// How many problems could not be generated, since the game has too few that differ.
    pub missing: usize,
}

impl Sheet {
    /// The first `version` is 0. The teacher's own positions are on every version.
    pub async fn of(items: &[Item], version: u32, meter: &Meter) -> Self {
        let (mut sheet, mut taken) = (Self::default(), own_positions(items));
        for item in items {
            let (positions, rule) = match item {
                Item::Exercise(Exercise::Stage(_)) => {
                    sheet.stages += 1;
                    continue;
                }
                Item::Exercise(Exercise::Set(_, setup)) => {
                    (vec![setup.position()], setup.resolved_rule())
                }
                Item::Generated(generated) => {
                    let positions = generated.draw(version, &mut taken, meter).await;
                    sheet.missing += generated.count as usize - positions.len();
                    (positions, generated.rule)
                }
            };
            for position in positions {
                let solution = position.solve(rule, MOST_ANSWERS, meter).await;
                let (winning, is_complete) = (solution.winning, solution.complete);
                sheet.problems.push(Problem { position, rule, winning, is_complete });
            }
        }
        sheet
    }
}
