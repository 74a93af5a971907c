//! What the next game is made of: the settings, except where the current game's link says otherwise.

use crate::{
    play::{Classic, Match, RuleChoice, Seat, Setup, Start},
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

    /// A fresh seed with the current players.
    fn next_players(&self) -> Setup {
        let &Setup { you, opponent, .. } = self.game.setup();
        Setup { you, opponent, seed: self.fresh_seed(), ..Setup::default() }
    }

    pub(super) fn classic_setup(&self, classic: Classic) -> Setup {
        let start = Start::Classic(classic);
        Setup { rule: start.default_rule(), start, ..self.next_players() }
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
        let has_settings = self.storage.has_settings(&deal.kinds);
        let mut next = settings.setup_or_default(&self.next_players());
        match current.start {
            // In a classic, the player chooses who starts in each game.
            Start::Classic(classic) => {
                next = Setup { rule: current.rule, ..self.classic_setup(classic) };
            }
            Start::Dealt(_) => {
                if !has_settings || deal.piles.is_some() || deal.stones.is_some() {
                    next.start = Start::Dealt(deal);
                }
                if !has_settings || current.rule != RuleChoice::Random {
                    next.rule = current.rule;
                }
            }
            // A given position always has a rule, even if nobody chose it, so a chosen rule overrides it.
            Start::Given(_) if has_settings && next.rule != RuleChoice::Random => {}
            Start::Given(_) => next.rule = current.rule,
        }
        if self.link.lets_opponent_start && current.first == Seat::Other {
            next.first = Seat::Other;
        }
        next.made_winnable()
    }
}
