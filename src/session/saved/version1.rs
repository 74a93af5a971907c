//! Reading version 1: one item, written like a link, as in `v=1&theme=dark&score-perfect=2-5`.

use super::{Saved, preferences::TEAMS, progress::LESSON};
use crate::{
    play::{Keyword, Opponent, Seed, Setup, link::Fields, path::Lesson},
    session::GameSettings,
    theory::Rng,
};

impl Saved {
    /// Keeps whatever can be read. It may run twice, so it replaces nothing that is already there.
    pub(super) fn migrate(&mut self, text: &str) {
        let Ok(fields) = Fields::read(text) else { return };
        let mut plain = vec![
            ("language", fields.get("lang")),
            ("theme", fields.get("theme")),
            ("opponent", fields.get("opponent")),
            ("keys", fields.get("keys")),
        ];
        plain.extend(TEAMS.map(|team| (team, fields.as_typed(team))));
        for (name, value) in plain {
            if value.is_some() && self.get(name).is_none() {
                self.set(name, value);
            }
        }

        if let Ok(setup) = fields.setup(Seed::default())
            && setup != Setup::default()
            && self.get("usual-game").is_none()
        {
            self.set_settings(&GameSettings::of(&setup));
        }

        for &lesson in Lesson::ALL {
            if let Some(steps) = fields.get(&["lesson-", lesson.word()].concat()) {
                self.advance(&[LESSON, lesson.word()].concat(), steps);
            }
        }

        // Named after the text, so that two tabs agree and two devices do not.
        let source = Rng::keyed(&[text]).between(0, u32::MAX);
        for &opponent in Opponent::ALL {
            let Some(score) = fields.get(&["score-", opponent.word()].concat()) else { continue };
            let mut wins = score.split('-').map(|wins| wins.parse::<u32>().unwrap_or(0));
            let points = [(); 2].map(|()| wins.next().unwrap_or(0).into());
            self.add_points(&format!("{}-{source}", opponent.word()), opponent, points);
        }
    }
}
