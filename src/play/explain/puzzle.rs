//! Seeded positions to practise on, and the marking of a try.

use crate::{
    games::{Deal, Kind, Move, Position, Sizes, notation::Span},
    play::{RuleChoice, Seed, Setup},
    theory::{Meter, Method, Outcome, Rule},
};

/// Levels run from 0 to this.
pub(crate) const HARDEST: u32 = 5;
/// Deals tried for one puzzle. Some rules have no position of the wanted sort.
const ATTEMPTS: u32 = 80;

/// An endless series of positions of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzles {
    deal: Deal,
    pub rule: Rule,
    seed: Seed,
}

impl Setup {
    /// This setup for exercises, which are in misère play only if that was asked for.
    pub fn for_puzzles(&self) -> Self {
        let rule =
            if self.rule == RuleChoice::Misere { RuleChoice::Misere } else { RuleChoice::Normal };
        Self { rule, ..self.clone() }
    }

    /// The first deal in the series of `seed` that the first player can win, though not for free.
    /// The deal must be small, since it is solved at once.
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

    /// Puzzle `number`: a position that is won, and that a wrong move would lose.
    pub async fn won(&self, number: u32, level: u32, meter: &Meter) -> Option<Position> {
        self.find(number, level, Outcome::Win, &[], meter).await
    }

    /// `count` different positions that are not `taken`, a third of them lost. A level that has too few borrows from the next.
    pub async fn worksheet(
        &self,
        count: u32,
        level: u32,
        taken: &[Position],
        meter: &Meter,
    ) -> Vec<Position> {
        let mut rng = self.seed.rng("worksheet");
        let (mut sheet, mut lost_left) = (taken.to_vec(), count / 3);
        for number in 0..count {
            let lost = rng.between(1, count - number) <= lost_left;
            lost_left -= u32::from(lost);
            let choices = (level..=HARDEST).flat_map(|level| [(level, lost), (level, !lost)]);
            for (level, lost) in choices {
                if let Some(found) =
                    self.find(number, level, Outcome::loss_if(lost), &sheet, meter).await
                {
                    sheet.push(found);
                    break;
                }
            }
        }
        sheet.split_off(taken.len())
    }

    /// A whole game that is small enough to think through.
    pub fn small_deal(&self) -> Deal {
        self.deal_at(1)
    }

    fn deal_at(&self, level: u32) -> Deal {
        let Sizes { piles, stones } = sizes(&self.deal.kinds, level.min(HARDEST));
        Deal { piles: Some(piles), stones: Some(stones), ..self.deal.clone() }
    }

    async fn find(
        &self,
        number: u32,
        level: u32,
        wanted: Outcome,
        taken: &[Position],
        meter: &Meter,
    ) -> Option<Position> {
        let deal = self.deal_at(level);
        for attempt in 0..ATTEMPTS {
            meter.spend(100).await;
            let position =
                deal.position(self.seed.numbered(number).numbered(attempt).rng("puzzle"));
            let solution = position.solve(self.rule, 64, meter).await;
            let can_go_wrong = position.moves().nth(solution.winning.len()).is_some();
            let is_new = taken.iter().all(|other| other.canonical() != position.canonical());
            // A search that gave up half way may have missed winning moves.
            let is_sure = solution.complete || solution.method != Method::Search;
            if solution.outcome == Some(wanted)
                && is_sure
                && can_go_wrong
                && is_new
                && !position.has_twins()
            {
                return Some(position);
            }
        }
        None
    }
}

impl Position {
    /// Whether it is three piles of which two are equal, and so cancel without any thought.
    pub(crate) fn has_twins(&self) -> bool {
        matches!(self.piles(), Some([a, b, c]) if a == b || b == c || a == c)
    }
}

/// Every level stays small enough for exact misère play.
fn sizes(kinds: &[Kind], level: u32) -> Sizes {
    match kinds {
        [only] => (only.profile().practice)(level),
        [_, _] | [_, _, _] => {
            Sizes::exactly(1 + level.div_ceil(3), Span::new(2, 3 + level.min(2) / 2))
        }
        _ => Sizes::exactly(1 + level / 3, Span::new(2, 3)),
    }
}

/// What a try in a won position is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Wins,
    /// With the reply that beats it, unless the try itself ended the game.
    Loses(Option<Move>),
    Unknown,
}

/// Judges the move that left `after`.
pub(crate) async fn judge(after: &Position, rule: Rule, meter: &Meter) -> Judgement {
    let mut solution = after.solve(rule, 1, meter).await;
    match solution.outcome {
        Some(Outcome::Loss) => Judgement::Wins,
        Some(Outcome::Win) => Judgement::Loses(solution.winning.pop()),
        None => Judgement::Unknown,
    }
}
