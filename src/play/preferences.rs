//! What a browser remembers between visits, and its stored form.
//!
//! The form is that of a link: `v=1&theme=dark&score-perfect=2-5&…`. `docs/links.md` lists its keys.

use super::{
    Keyword, Lang, Lesson, Opponent, Seat, Seed, Setup,
    keyword::keywords,
    link::{Fields, Writer},
};
use crate::games::Fault;

const TEAM_KEYS: [&str; 2] = ["team-1", "team-2"];
const LONGEST_NAME: usize = 16;

keywords! {
    Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// The game to deal when a link names none. Its seed is not used.
    pub setup: Setup,
    /// Whether the single-key commands are turned off, as speech input may need.
    pub keys_off: bool,
    /// The names of two people or teams. An empty one is a numbered player.
    teams: [String; 2],
    steps_done: [usize; Lesson::ALL.len()],
    /// Games won by each seat, against each kind of opponent.
    scores: [[u32; 2]; Opponent::ALL.len()],
}

/// What was found in storage.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    Readable(Box<Preferences>),
    /// Written by a later release, and not to be overwritten.
    Newer,
}

impl Preferences {
    /// Keeps whatever can be read, and falls back to the default for the rest.
    pub fn read(text: &str) -> Stored {
        let Ok(fields) = Fields::read(text) else { return Stored::Readable(Box::default()) };
        if fields.check_version().is_err_and(|error| error.cause.fault == Fault::NewerVersion) {
            return Stored::Newer;
        }
        let mut preferences = Self {
            lang: fields.lang().unwrap_or_default(),
            theme: fields.keyword("theme").unwrap_or_default().unwrap_or_default(),
            setup: fields.setup(Seed::default()).unwrap_or_default(),
            keys_off: fields.get("keys") == Some("off"),
            ..Self::default()
        };
        for (&seat, key) in Seat::ALL.iter().zip(TEAM_KEYS) {
            preferences.name_team(seat, fields.as_typed(key).unwrap_or_default());
        }
        for (&lesson, done) in Lesson::ALL.iter().zip(&mut preferences.steps_done) {
            *done = fields.get(&lesson_key(lesson)).and_then(|done| done.parse().ok()).unwrap_or(0);
        }
        for (&opponent, score) in Opponent::ALL.iter().zip(&mut preferences.scores) {
            let wins = fields.get(&score_key(opponent)).unwrap_or_default().split('-');
            for (seat, wins) in score.iter_mut().zip(wins) {
                *seat = wins.parse().unwrap_or(0);
            }
        }
        Stored::Readable(preferences.into())
    }

    pub fn write(&self) -> String {
        let mut text = Writer::default();
        text.add("v", &1);
        text.optional("lang", self.lang.map(Lang::tag));
        text.keyword("theme", self.theme, Theme::System);
        self.setup.write(&mut text);
        for (&opponent, [you, other]) in Opponent::ALL.iter().zip(self.scores) {
            text.optional(
                &score_key(opponent),
                (you > 0 || other > 0).then(|| format!("{you}-{other}")),
            );
        }
        text.optional("keys", self.keys_off.then_some("off"));
        for (name, key) in self.teams.iter().zip(TEAM_KEYS) {
            text.optional(key, Some(name).filter(|name| !name.is_empty()));
        }
        for (&lesson, done) in Lesson::ALL.iter().zip(self.steps_done) {
            text.optional(&lesson_key(lesson), (done > 0).then_some(done));
        }
        text.finish()
    }

    pub fn team(&self, seat: Seat) -> &str {
        &self.teams[seat.index()]
    }

    pub fn name_team(&mut self, seat: Seat, name: &str) {
        // These would be misread, by the stored form or as stress in a sentence.
        let kept = name.trim().chars().filter(|&c| !"%*＆＃？".contains(c));
        self.teams[seat.index()] = kept.take(LONGEST_NAME).collect::<String>().trim().into();
    }

    pub fn steps_done(&self, lesson: Lesson) -> usize {
        self.steps_done[lesson.index()]
    }

    pub fn learn(&mut self, lesson: Lesson, steps: usize) {
        self.steps_done[lesson.index()] = steps.max(self.steps_done(lesson));
    }

    pub fn wins(&self, opponent: Opponent, seat: Seat) -> u32 {
        self.scores[opponent.index()][seat.index()]
    }

    pub fn add_wins(&mut self, opponent: Opponent, seat: Seat, change: i32) {
        let wins = &mut self.scores[opponent.index()][seat.index()];
        *wins = wins.saturating_add_signed(change);
    }

    pub fn reset_score(&mut self, opponent: Opponent) {
        self.scores[opponent.index()] = [0, 0];
    }
}

fn score_key(opponent: Opponent) -> String {
    ["score-", opponent.word()].concat()
}

fn lesson_key(lesson: Lesson) -> String {
    ["lesson-", lesson.word()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_whole_and_written_back_the_same() {
        let stored = "v=1&lang=zh-Hant&theme=dark&game=nim:2,6&seed=&rule=misere&opponent=clever&score-human=3-5\
            &keys=off&team-1=Red%20%26%20Co%21&team-2=%E8%97%8D%E9%9A%8A&lesson-mex=2";
        let Stored::Readable(preferences) = Preferences::read(stored) else { panic!() };
        assert_eq!(
            (preferences.team(Seat::You), preferences.team(Seat::Other)),
            ("Red & Co!", "藍隊")
        );
        assert_eq!(
            (preferences.wins(Opponent::Human, Seat::Other), preferences.steps_done(Lesson::Mex)),
            (5, 2)
        );
        assert_eq!(preferences.write(), stored);
    }
}
