//! The score, which is counted from the record and never stored.

use super::Saved;
use crate::{
    play::{Keyword, Opponent, Seat},
    session::{Ending, Standing, record::exact},
};

/// Points that no game accounts for: a teacher's corrections, and the score of version 1.
pub(super) const POINTS: &str = "points:";

/// Reads the opponent and each seat's points, as in `human 0 -1`.
pub(super) fn parse_points(text: &str) -> Option<(Opponent, [i64; 2])> {
    let mut words = text.split(' ');
    let opponent = exact(words.next()?)?;
    let mut number = || words.next()?.parse::<i64>().ok();
    Some((opponent, [number()?, number()?]))
}

impl Saved {
    /// The wins of each seat against `opponent`.
    pub fn score(&self, opponent: Opponent) -> [u32; 2] {
        self.totals(opponent).map(|total| total.clamp(0, u32::MAX.into()) as u32)
    }

    fn totals(&self, opponent: Opponent) -> [i64; 2] {
        let mut totals = [0i64; 2];
        for ending in self.summaries().filter_map(|(summary, _)| summary.point()) {
            totals[ending.winner.index()] += i64::from(ending.opponent == opponent);
        }
        for (against, points) in self.starting_with(POINTS).filter_map(|item| parse_points(item.1))
        {
            if against == opponent {
                totals = [0, 1].map(|seat| totals[seat].saturating_add(points[seat]));
            }
        }
        totals
    }

    pub fn correct_teams_score(&mut self, seat: Seat, change: i32) {
        self.refresh(None);
        if self.score(Opponent::Human)[seat.index()].checked_add_signed(change).is_some() {
            self.cancel_negative_points();
            let mut points = [0; 2];
            points[seat.index()] = change.into();
            self.correct(points);
        }
    }

    /// A correction can outlast the game that it was for, and must not swallow the next point.
    pub fn cancel_negative_points(&mut self) {
        let owed = self.totals(Opponent::Human).map(|total| total.min(0).saturating_neg());
        if owed != [0, 0] {
            self.correct(owed);
        }
    }

    fn correct(&mut self, points: [i64; 2]) {
        self.add_points(&self.device.entropy().to_string(), Opponent::Human, points);
    }

    /// Points under the same `id` replace each other, so adding them twice does no harm.
    pub(super) fn add_points(&mut self, id: &str, opponent: Opponent, [you, other]: [i64; 2]) {
        let value = format!("{} {you} {other}", opponent.word());
        self.set(&[POINTS, id].concat(), Some(&value));
    }

    /// The games stay on record, and no longer count.
    pub fn reset_score(&mut self, opponent: Opponent) {
        self.refresh(None);
        let before = self.clone();
        for (id, points) in before.starting_with(POINTS) {
            if parse_points(points).is_some_and(|(against, _)| against == opponent) {
                self.set(&[POINTS, id].concat(), None);
            }
        }
        for (mut summary, link) in before.summaries() {
            if let Some(ending) = summary.point().filter(|ending| ending.opponent == opponent) {
                summary.ending = Some(Ending { standing: Standing::Reset, ..ending });
                summary.saved_at += 1;
                self.write_game(summary, link);
            }
        }
    }
}
