//! What the next game is made of: the person's settings, and whatever this game says otherwise.

use super::{Field, GameSettings, Session};
use crate::play::{RuleChoice, Seat, Setup, Start};

impl Session {
    /// What Settings opens with: the person's own for this game, under the rules being played.
    pub fn settings_form(&self) -> GameSettings {
        let deal = self.shown_setup().deal();
        self.saved.settings(&deal.kinds).with_rules_of(&deal)
    }

    /// The setup of the game on the table, or of the exercises if those are open.
    pub fn shown_setup(&self) -> &Setup {
        if self.page.shows_exercises() { self.exercises() } else { self.game.setup() }
    }

    /// `form`, but for the parameters that it only showed because they were being played.
    pub(super) fn settings_to_keep(&self, mut form: GameSettings) -> GameSettings {
        let shown = self.settings_form();
        let own = self.saved.settings(&form.kinds);
        for field in Field::parameters() {
            if form.text(field) == shown.text(field) {
                form.set(field, own.text(field).into());
            }
        }
        form
    }

    /// A fresh seed, and the players of this game. The daily challenge chose its own, so those go.
    pub(super) fn next_players(&self) -> Setup {
        let setup = self.game.setup();
        let is_daily = setup.daily_date().is_some();
        let opponent = if is_daily { self.saved.opponent() } else { setup.opponent };
        Setup { you: setup.you, opponent, seed: self.fresh_seed(), ..Setup::default() }
    }

    /// Another game like this one. The settings decide whatever it left open.
    pub(super) fn next_setup(&self) -> Setup {
        let current = self.game.setup();
        let deal = current.deal();
        let settings = self.saved.settings(&deal.kinds).with_rules_of(&deal);
        let mut next = settings.setup_or_usual(&self.next_players());
        if deal.piles.is_some() || deal.stones.is_some() {
            next.start = Start::Dealt(deal);
        }
        // The rule of a single position gives way to one that the person has chosen.
        let gives_way = matches!(current.start, Start::Given(_)) && next.rule != RuleChoice::Random;
        if current.rule != RuleChoice::Random && !gives_way {
            next.rule = current.rule;
        }
        if current.first != Seat::You {
            next.first = current.first;
        }
        next
    }
}
