//! What the next game is made of: the settings, except where the current game's link says otherwise.

use crate::{
    play::{Match, RuleChoice, Seat, Setup, Start},
    session::{GameSettings, Session},
};

impl Session {
    /// The setup that the picker and Settings refer to: that of the puzzles, or else of the game.
    pub fn shown_setup(&self) -> &Setup {
        self.route.puzzle_setup().unwrap_or(self.game.setup())
    }

    /// Starts a game with `settings`. In practice and on a worksheet, it changes the puzzles instead.
    pub(in crate::session) fn start_with(&mut self, settings: &GameSettings) {
        let setup = settings.setup_or_default(&self.next_players());
        self.drafts.clear_settings();
        if let Some(route) = self.route.with_puzzle_setup(setup.clone()) {
            self.navigate(route);
        } else {
            self.start_game(Match::new(setup));
            self.show_game();
        }
    }

    /// Starts a game that follows from the current one, and so keeps its link's choice of who starts.
    pub(super) fn deal_again(&mut self, game: Match) {
        let lets_opponent_start = self.link.lets_opponent_start;
        self.start_game(game);
        self.link.lets_opponent_start = lets_opponent_start;
        self.show_game();
    }

    /// A fresh seed with the current players. The daily challenge chose its own, so those are dropped.
    fn next_players(&self) -> Setup {
        let setup = self.game.setup();
        let is_daily = setup.daily_date().is_some();
        let opponent = if is_daily { self.storage.opponent() } else { setup.opponent };
        Setup { you: setup.you, opponent, seed: self.fresh_seed(), ..Setup::default() }
    }

    /// The setup of New game.
    pub(super) fn next_setup(&self) -> Setup {
        let current = self.game.setup();
        let deal = current.deal();
        let settings = self.storage.settings(&deal.kinds).with_parameters_of(&deal);
        // What was changed in Settings during this game overrides the link.
        if let Some(changed) = self.drafts.settings_of(&deal.kinds) {
            return changed.corrected_by(&settings).setup_or_default(&self.next_players());
        }
        let mut next = settings.setup_or_default(&self.next_players());
        if deal.piles.is_some() || deal.stones.is_some() {
            next.start = Start::Dealt(deal);
        }
        // A given position always has a rule, even if nobody chose it, so a chosen rule overrides it.
        let is_overridden =
            matches!(current.start, Start::Given(_)) && next.rule != RuleChoice::Random;
        if current.rule != RuleChoice::Random && !is_overridden {
            next.rule = current.rule;
        }
        if self.link.lets_opponent_start && current.first == Seat::Other {
            next.first = Seat::Other;
        }
        next
    }
}
