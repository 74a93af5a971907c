//! Seeded puzzles for practice and worksheets, and the grading of a move in one.

use rustc_hash::FxHashSet;

use crate::{
    games::{Deal, Kind, Move, Position, Sizes, notation::Span},
    play::{RuleChoice, Seed, Setup},
    theory::{Meter, Method, Outcome, Rule},
};

/// The highest level of difficulty. The lowest is 0.
pub(crate) const HARDEST: u32 = 5;
/// How many deals are tried for one puzzle. Some rules have no position of the kind that is wanted.
const ATTEMPTS: u32 = 80;

/// An endless, numbered series of puzzles in one game or sum of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzles {
    deal: Deal,
    pub rule: Rule,
    seed: Seed,
}

impl Setup {
    /// Adapts the setup for puzzles, which use normal play unless misère play was chosen explicitly.
    pub fn for_puzzles(&self) -> Self {
        let rule =
            if self.rule == RuleChoice::Misere { RuleChoice::Misere } else { RuleChoice::Normal };
        Self { rule, ..self.clone() }
    }

    /// Finds the first deal in the series of `seed` that the first player wins, skipping trivial ones.
    /// The deal must be small, because this solves each candidate without pausing.
    pub fn first_winnable(&self, seed: &Seed) -> Option<Self> {
        (1..ATTEMPTS).map(|number| self.with_seed(seed.numbered(number))).find(|setup| {
            let position = setup.position();
            position.verdict(setup.resolved_rule()).winning_move.is_some() && !position.has_twins()
        })
    }
}

impl Puzzles {
    pub fn like(setup: &Setup) -> Self {
        Self {
            deal: Deal::like(&setup.position()),
            rule: setup.resolved_rule(),
            seed: setup.seed.clone(),
        }
    }

    /// Draws puzzle `number`: a won position in which at least one move loses.
    pub async fn won(&self, number: u32, level: u32, meter: &Meter) -> Option<Position> {
        self.find(number, level, Outcome::Win, &FxHashSet::default(), meter).await
    }

    /// Draws up to `count` puzzles that differ from each other and from `taken`. A third of them
    /// are lost positions. When a level runs out of puzzles, the next level supplies the rest.
    /// A puzzle that is in `avoided` is then replaced, if there is another like it.
    pub async fn worksheet(
        &self,
        count: u32,
        level: u32,
        taken: &[Position],
        avoided: &[Position],
        meter: &Meter,
    ) -> Vec<Position> {
        let mut used = FxHashSet::default();
        for position in taken {
            meter.pause().await;
            used.insert(position.canonical());
        }
        let mut rng = self.seed.rng("worksheet");
        let (mut sheet, mut lost_left) = (Vec::new(), count / 3);
        for number in 0..count {
            let lost = rng.between(1, count - number) <= lost_left;
            lost_left -= u32::from(lost);
            let choices = (level..=HARDEST).flat_map(|level| [(level, lost), (level, !lost)]);
            for (level, lost) in choices {
                if let Some(found) =
                    self.find(number, level, Outcome::loss_if(lost), &used, meter).await
                {
                    used.insert(found.canonical());
                    sheet.push((found, Outcome::loss_if(lost)));
                    break;
                }
            }
        }

        let mut repeats = FxHashSet::default();
        for position in avoided {
            meter.pause().await;
            repeats.insert(position.canonical());
        }
        used.extend(repeats.iter().cloned());
        for (number, (position, outcome)) in (0..).zip(&mut sheet) {
            if !repeats.contains(&position.canonical()) {
                continue;
            }
            for level in level..=HARDEST {
                if let Some(found) = self.find(number, level, *outcome, &used, meter).await {
                    used.insert(found.canonical());
                    *position = found;
                    break;
                }
            }
        }
        sheet.into_iter().map(|(position, _)| position).collect()
    }

    /// Returns a deal that is small enough for a beginner to think through to the end.
    pub fn small_deal(&self) -> Deal {
        self.deal_at(1)
    }

    fn deal_at(&self, level: u32) -> Deal {
        let Sizes { piles, stones } = sizes(&self.deal.kinds, level.min(HARDEST));
        Deal { piles: Some(piles), stones: Some(stones), ..self.deal.clone() }
    }

    /// Searches for a puzzle with the `wanted` outcome whose canonical form is not in `used`.
    async fn find(
        &self,
        number: u32,
        level: u32,
        wanted: Outcome,
        used: &FxHashSet<Position>,
        meter: &Meter,
    ) -> Option<Position> {
        let deal = self.deal_at(level);
        for attempt in 0..ATTEMPTS {
            // Dealing a position and listing its moves are not metered, and their cost depends on
            // the game. One candidate per slice keeps the slices short in every game.
            meter.pause().await;
            let position =
                deal.position(self.seed.numbered(number).numbered(attempt).rng("puzzle"));
            if position.has_twins() || used.contains(&position.canonical()) {
                continue;
            }
            let solution = position.solve(self.rule, 64, meter).await;
            let can_go_wrong = position.moves().nth(solution.winning.len()).is_some();
            // A search that gave up half way may have missed winning moves.
            let is_sure = solution.complete || solution.method != Method::Search;
            if solution.outcome == Some(wanted) && is_sure && can_go_wrong {
                return Some(position);
            }
        }
        None
    }
}

impl Position {
    /// Whether this is three piles of which two are equal. They cancel, which makes a puzzle trivial.
    pub(crate) fn has_twins(&self) -> bool {
        matches!(self.piles(), Some([a, b, c]) if a == b || b == c || a == c)
    }
}

/// Returns the sizes of a puzzle. At every level they are small enough to solve in misère play.
fn sizes(kinds: &[Kind], level: u32) -> Sizes {
    match kinds {
        [only] => (only.profile().practice)(level),
        [_, _] | [_, _, _] => {
            Sizes::exactly(1 + level.div_ceil(3), Span::new(2, 3 + level.min(2) / 2))
        }
        _ => Sizes::exactly(1 + level / 3, Span::new(2, 3)),
    }
}

/// Whether a move wins or loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Wins,
    /// Holds the opponent's winning reply, or `None` if the move itself ended the game.
    Loses(Option<Move>),
    /// The search ran out of budget, so the move must be graded as neither right nor wrong.
    Unknown,
}

/// Grades the move that led to the position `after`.
pub(crate) async fn judge(after: &Position, rule: Rule, meter: &Meter) -> Judgement {
    let mut solution = after.solve(rule, 1, meter).await;
    match solution.outcome {
        Some(Outcome::Loss) => Judgement::Wins,
        Some(Outcome::Win) => Judgement::Loses(solution.winning.pop()),
        None => Judgement::Unknown,
    }
}
