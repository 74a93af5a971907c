//! The record of games.

use super::Saved;
use crate::{
    play::{Match, Seat, Seed, link::Fields},
    session::{
        GameId, Record,
        record::{Summary, is_continuation, with_all_moves_made},
    },
};

/// Of an older game only the point is kept.
pub(super) const MOST_GAMES: usize = 200;
pub(super) const GAME: &str = "game:";

fn name_of(id: GameId) -> String {
    format!("{GAME}{id}")
}

/// Reads an item whose name is `id` after its prefix.
pub(super) fn parse<'a>(id: &str, value: &'a str) -> Option<(Summary, &'a str)> {
    Summary::parse(GameId::parse(id)?, value)
}

impl Saved {
    /// Every game that can be read, with its link.
    pub(super) fn summaries(&self) -> impl Iterator<Item = (Summary, &str)> {
        self.starting_with(GAME).filter_map(|(id, value)| parse(id, value))
    }

    /// The games that are kept whole, the last played first.
    pub fn games(&self) -> Vec<Summary> {
        let mut games: Vec<Summary> = Vec::new();
        for (summary, _) in self.summaries().filter(|(_, link)| !link.is_empty()) {
            // Too few to be worth the bytes of the library's sort.
            let place = games.partition_point(|other| other.saved_at > summary.saved_at);
            games.insert(place, summary);
        }
        games
    }

    /// How many of the latest finished games the computer has won.
    pub fn losses_in_a_row(&self) -> usize {
        let endings = self.games().into_iter().filter_map(|summary| summary.ending);
        let against_computer = endings.filter(|ending| ending.opponent.is_computer());
        against_computer.take_while(|ending| ending.winner == Seat::Other).count()
    }

    pub fn record(&self, id: GameId) -> Option<Record> {
        let (summary, link) = Summary::parse(id, self.get(&name_of(id))?)?;
        Some(Record { summary, link: link.into() })
    }

    /// The last played game with the setup and the moves of `game`, however many are undone.
    pub fn record_of(&self, game: &Match) -> Option<Summary> {
        if game.moves().is_empty() {
            return None;
        }
        let wanted = with_all_moves_made(&game.whole_link());
        let same = self.summaries().filter(|(_, link)| with_all_moves_made(link) == wanted);
        same.map(|(summary, _)| summary).max_by_key(|summary| summary.saved_at)
    }

    /// The games with a friend that have this id.
    pub fn records_of_match(&self, id: &Seed) -> impl Iterator<Item = Record> {
        let id = id.to_string();
        let has_id = move |link: &str| {
            link.contains("&match=") && Fields::read_any_length(link).get("match") == Some(&id)
        };
        let games = self.summaries().filter(move |(_, link)| has_id(link));
        games.map(|(summary, link)| Record { summary, link: link.into() })
    }

    /// Whether `game` is an earlier state of one on record.
    pub fn has_gone_on_from(&self, game: &Match) -> bool {
        let earlier = game.whole_link();
        self.summaries().any(|(_, link)| is_continuation(link, &earlier))
    }

    pub fn refresh_game(&mut self, id: GameId) {
        self.refresh_item(&name_of(id));
    }

    /// The time, or if the clock has been set back, a time after that of every game.
    pub fn next_time(&self) -> u64 {
        let latest = self.summaries().map(|(summary, _)| summary.saved_at).max();
        self.device.now().max(latest.unwrap_or(0) + 1)
    }

    pub fn put(&mut self, record: &Record) {
        let is_new = self.record(record.summary.id).is_none();
        self.write_game(record.summary, &record.link);
        if is_new {
            self.drop_old_games();
        }
    }

    pub fn delete(&mut self, id: GameId) {
        self.set(&name_of(id), None);
    }

    pub(super) fn write_game(&mut self, summary: Summary, link: &str) {
        self.set(&name_of(summary.id), Some(&format!("{summary} {link}")));
    }

    pub(super) fn drop_old_games(&mut self) {
        if self.games().len() <= MOST_GAMES {
            return;
        }
        // Another tab may just have gone on with an old one.
        self.refresh(None);
        for summary in self.games().into_iter().skip(MOST_GAMES) {
            match summary.point() {
                Some(_) => self.write_game(summary, ""),
                None => self.delete(summary.id),
            }
        }
    }
}
