//! The problems of a printed worksheet, with their answers.

use super::{Item, collection::own_positions};
use crate::{
    games::{Move, Position},
    play::path::Exercise,
    theory::{Meter, Outcome, Rule},
};

pub(crate) const MOST_VERSIONS: u32 = 8;
/// The limit on the winning moves in an answer key. Only a position too large to print has more.
const MOST_ANSWERS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub position: Position,
    pub rule: Rule,
    pub answer: SheetAnswer,
}

/// What the answer key says about a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SheetAnswer {
    /// These moves win. If the list is not complete, others may win too.
    Winning {
        moves: Vec<Move>,
        is_complete: bool,
    },
    Losing,
    /// The solver cannot tell.
    Unknown,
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
    /// Makes `count` versions. The teacher's own positions are on each, and generated ones differ
    /// unless repeats are allowed.
    pub async fn versions(
        items: &[Item],
        count: u32,
        allows_repeats: bool,
        meter: &Meter,
    ) -> Vec<Self> {
        let (mut sheets, mut earlier) = (Vec::new(), Vec::new());
        for version in 0..count {
            meter.report((100 * version / count) as u8);
            let sheet = Self::of(items, version, &earlier, meter).await;
            if !allows_repeats {
                earlier.extend(sheet.problems.iter().map(|problem| problem.position.clone()));
            }
            sheets.push(sheet);
        }
        sheets
    }

    async fn of(items: &[Item], version: u32, earlier: &[Position], meter: &Meter) -> Self {
        let (mut sheet, mut taken) = (Self::default(), own_positions(items));
        for item in items {
            let (positions, rule) = match item {
                Item::Exercise(Exercise::Stage(_)) => {
                    sheet.stages += 1;
                    continue;
                }
                Item::Exercise(Exercise::Custom(custom)) => {
                    (vec![custom.position.clone()], custom.rule)
                }
                Item::Generated(generated) => {
                    let positions = generated.draw(version, &mut taken, earlier, meter).await;
                    sheet.missing += generated.count as usize - positions.len();
                    (positions, generated.rule)
                }
            };
            for position in positions {
                let solution = position.solve(rule, MOST_ANSWERS, meter).await;
                let answer = match solution.outcome {
                    Some(Outcome::Win) => SheetAnswer::Winning {
                        moves: solution.winning,
                        is_complete: solution.complete,
                    },
                    Some(Outcome::Loss) => SheetAnswer::Losing,
                    None => SheetAnswer::Unknown,
                };
                sheet.problems.push(Problem { position, rule, answer });
                meter.pause().await;
            }
        }
        sheet
    }
}
