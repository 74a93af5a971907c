//! What a browser remembers between visits, and its stored form.
//!
//! The form is that of a link: `v=1&theme=dark&score-perfect=2-5&…`. `docs/links.md` lists its keys.

use super::{
    Keyword, Lang, Opponent, Seat, Seed, Setup,
    keyword::keywords,
    link::{Fields, Writer},
};
use crate::games::Fault;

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
            scores: Default::default(),
        };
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
        text.finish()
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
