//! The saved games, and the score that is counted from them.

use std::rc::Rc;

use super::{Storage, index::Points, key::Key};
use crate::{
    play::{Keyword, Match, Opponent, Seat, Seed, Setup, link::Writer},
    session::{GameId, GameMeta, SavedGame},
};

impl Storage {
    pub fn game_count(&self) -> usize {
        self.index().games.len()
    }

    /// The `count` games that were played last, the latest first.
    pub fn latest_games(&self, count: usize) -> Vec<SavedGame> {
        self.index().games.values().rev().take(count).filter_map(|it| self.game(it.id)).collect()
    }

    pub fn game(&self, id: GameId) -> Option<SavedGame> {
        SavedGame::parse(id, &self.get(&Key::Game(id))?)
    }

    pub fn refresh_game(&mut self, id: GameId) {
        self.refresh(&Key::Game(id));
    }

    pub fn put_game(&mut self, game: &SavedGame) {
        self.set(&Key::Game(game.meta.id), Some(&game.to_string()));
    }

    pub fn delete_game(&mut self, id: GameId) {
        self.set(&Key::Game(id), None);
    }

    /// The current time, or a time after that of every game if the clock has been set back.
    pub fn next_save_time(&self) -> u64 {
        let latest = self.index().games.values().next_back().map_or(0, |meta| meta.saved_at);
        self.device().now().max(latest + 1)
    }

    /// How many of the latest finished games against the computer were lost.
    pub fn losses_in_a_row(&self) -> usize {
        let index = self.index();
        let endings = index.games.values().rev().filter_map(|meta| meta.ending);
        let against_computer = endings.filter(|ending| ending.opponent.is_computer());
        against_computer.take_while(|ending| ending.winner == Seat::Other).count()
    }

    /// Whether more than one game has been lost to the computer on this device.
    pub fn has_lost_twice(&self) -> bool {
        let index = self.index();
        let endings = index.games.values().filter_map(|meta| meta.ending);
        let mut losses = endings.filter(|it| it.opponent.is_computer() && it.winner == Seat::Other);
        losses.nth(1).is_some()
    }

    pub fn has_played(&self, setup: &Setup) -> bool {
        self.games_with_keys(&setup.link()).any(|(_, game)| game.setup() == setup)
    }

    /// Finds the latest saved copy of `game`, and whether any saved game continues it.
    pub fn find_copies(&mut self, game: &Match) -> (Option<GameMeta>, bool) {
        let (mut same, mut is_continued) = (None, false);
        if !game.moves().is_empty() {
            self.refresh_all();
            for (meta, saved) in self.games_with_keys(&game.setup().link()) {
                same = same.or(saved.has_same_moves(game).then_some(meta));
                is_continued |= saved.continues(game);
            }
        }
        (same, is_continued)
    }

    /// The saved games of a series of rematches, the latest first.
    pub fn games_of_series(&self, series: &Seed) -> Vec<(GameMeta, Match)> {
        let mut key = Writer::default();
        key.add("match", series);
        let games = self.games_with_keys(&key.finish());
        games.filter(|(_, game)| game.round().is_some_and(|it| it.series == *series)).collect()
    }

    /// Replays the games whose links contain `keys`, the latest first. Searching the text first
    /// saves replaying all the others.
    fn games_with_keys(&self, keys: &str) -> impl Iterator<Item = (GameMeta, Match)> + use<> {
        let items = self.items();
        let found = items.iter().filter_map(|(key, value)| match key {
            Key::Game(id) if value.contains(keys) => SavedGame::parse(*id, value),
            _ => None,
        });
        let mut found: Vec<SavedGame> = found.collect();
        found.sort_unstable_by_key(|saved| saved.meta.saved_at);
        found.into_iter().rev().filter_map(|saved| Some((saved.meta, saved.game()?)))
    }

    /// The wins of each seat against `opponent`.
    pub fn score(&self, opponent: Opponent) -> [u32; 2] {
        self.index().totals(opponent).map(|total| total.clamp(0, u32::MAX.into()) as u32)
    }

    /// Changes a team's score, though never to below 0.
    pub fn correct_score(&mut self, seat: Seat, change: i32) {
        self.refresh_all();
        if self.score(Opponent::Human)[seat.index()].checked_add_signed(change).is_some() {
            self.cancel_negative_points();
            self.add_correction(seat, change.into());
        }
    }

    /// If a game is deleted after its point was corrected away, the total is negative. This
    /// raises it to 0, so that the team's next point shows.
    pub fn cancel_negative_points(&mut self) {
        let totals = self.index().totals(Opponent::Human);
        for (&seat, total) in Seat::ALL.iter().zip(totals).filter(|(_, total)| *total < 0) {
            self.add_correction(seat, (-total).try_into().unwrap_or(i64::MAX));
        }
    }

    fn add_correction(&mut self, seat: Seat, points: i64) {
        let key = Key::Points(self.device().entropy().to_string());
        self.set(&key, Some(&Points::for_seat(Opponent::Human, seat, points).to_string()));
    }

    /// The games stay saved, but no longer count.
    pub fn reset_score(&mut self, opponent: Opponent) {
        self.refresh_all();
        let is_reset = |(key, value): &(&Key, &Rc<str>)| {
            matches!(key, Key::Points(_))
                && Points::parse(value).is_some_and(|points| points.opponent == opponent)
        };
        let keys: Vec<Key> =
            self.items().iter().filter(is_reset).map(|(key, _)| key.clone()).collect();
        for key in &keys {
            self.set(key, None);
        }
        for mut game in self.latest_games(usize::MAX) {
            if game.meta.reset_point(opponent) {
                game.meta.saved_at += 1;
                self.put_game(&game);
            }
        }
    }
}
