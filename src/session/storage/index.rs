//! An index of the saved games and the score, so that a move never has to read every game.

use std::{collections::BTreeMap, fmt};

use super::key::Key;
use crate::{
    play::{Keyword, Opponent, Seat},
    session::{GameId, GameMeta},
};

/// Points for each seat against one opponent. They may be negative, to correct a score.
pub(super) struct Points {
    pub opponent: Opponent,
    pub by_seat: [i64; 2],
}

impl Points {
    pub fn for_seat(opponent: Opponent, seat: Seat, points: i64) -> Self {
        let mut by_seat = [0; 2];
        by_seat[seat.index()] = points;
        Self { opponent, by_seat }
    }

    /// Reads what `Display` wrote, such as `human 0 -1`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let opponent = Opponent::from_word(words.next()?)?;
        let mut number = || words.next()?.parse().ok();
        Some(Self { opponent, by_seat: [number()?, number()?] })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.opponent.word(), self.by_seat[0], self.by_seat[1])
    }
}

/// It is derived from the items as they change, and is never stored.
#[derive(Default)]
pub(super) struct Index {
    /// The games that can be read, by the time of their last save.
    pub games: BTreeMap<(u64, GameId), GameMeta>,
    /// The sums are wider than the points, so that no stored number can overflow them.
    totals: [[i128; 2]; Opponent::ALL.len()],
}

impl Index {
    pub fn add(&mut self, key: &Key, value: &str) {
        if let Some(meta) = game_meta(key, value) {
            self.games.insert((meta.saved_at, meta.id), meta);
        }
        self.count(key, value, 1);
    }

    pub fn remove(&mut self, key: &Key, value: &str) {
        if let Some(meta) = game_meta(key, value) {
            self.games.remove(&(meta.saved_at, meta.id));
        }
        self.count(key, value, -1);
    }

    /// The points of each seat against `opponent`.
    pub fn totals(&self, opponent: Opponent) -> [i128; 2] {
        self.totals[opponent.index()]
    }

    fn count(&mut self, key: &Key, value: &str, sign: i128) {
        let points = match key {
            Key::Points(_) => Points::parse(value),
            _ => game_meta(key, value)
                .and_then(GameMeta::point)
                .map(|ending| Points::for_seat(ending.opponent, ending.winner, 1)),
        };
        let Some(Points { opponent, by_seat }) = points else { return };
        for (total, points) in self.totals[opponent.index()].iter_mut().zip(by_seat) {
            *total += sign * i128::from(points);
        }
    }
}

pub(super) fn game_meta(key: &Key, value: &str) -> Option<GameMeta> {
    let Key::Game(id) = key else { return None };
    Some(GameMeta::parse(*id, value)?.0)
}
