//! The words for games, their rules and their players.

use super::Lang;
use crate::{
    games::{
        Kind,
        breaking::{Code, Leaving},
    },
    play::{Opponent, Seat},
    session::{Ending, Standing},
    theory::Rule,
};

impl Lang {
    /// A game's name, and its rule in a sentence.
    pub(crate) fn game(self, kind: Kind) -> (&'static str, &'static str) {
        let text = |suffix| self.of_game(kind, suffix).unwrap_or_default();
        (text(""), text("_rule"))
    }

    /// An octal code in words.
    pub(crate) fn code_rule(self, code: &Code) -> String {
        let choice = |take: u32| match Leaving::ALL.map(|leaving| code.allows(take, leaving)) {
            [true, true, true] => self.knock_anywhere(take),
            [true, true, false] => self.knock_whole_or_end(take),
            [true, false, true] => self.knock_whole_or_inside(take),
            [true, false, false] => self.knock_whole(take),
            [false, true, true] => self.knock_end_or_inside(take),
            [false, true, false] => self.knock_end(take),
            [false, false, _] => self.knock_inside(take),
        };
        let choices: Vec<String> = code.takes().filter(|&take| take > 0).map(choice).collect();
        if choices.is_empty() {
            return self.only_split().into();
        }
        let split = if code.allows(0, Leaving::TwoHeaps) { self.or_split() } else { "" };
        self.sentences(&[&self.code_takes(choices.join(self.between_clauses())), split])
    }

    pub(crate) fn name_of(self, kinds: &[Kind]) -> &'static str {
        if let [only] = *kinds { self.game(only).0 } else { self.sum() }
    }

    /// The pattern of a game's losing positions, if it has one of its own.
    pub(crate) fn pattern(self, kinds: &[Kind], rule: Rule) -> Option<&'static str> {
        let &[only] = kinds else { return None };
        self.of_game(only, if rule == Rule::Normal { "_pattern" } else { "_misere_pattern" })
    }

    /// How to type a move.
    pub(crate) fn move_format(self, kinds: &[Kind]) -> &'static str {
        let &[only] = kinds else { return self.typed_sum() };
        self.of_game(only, "_typed").unwrap_or_default()
    }

    pub(crate) fn strength(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Perfect => self.perfect(),
            Opponent::Clever => self.clever(),
            Opponent::Random => self.random(),
            Opponent::Human => self.second_person(),
            Opponent::Friend => self.a_friend(),
        }
    }

    pub(crate) fn strength_help(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Perfect => self.perfect_help(),
            Opponent::Clever => self.clever_help(),
            Opponent::Random => self.random_help(),
            Opponent::Human => self.person_help(),
            Opponent::Friend => self.friend_help(),
        }
    }

    /// Why to swap sides after a game that the `first` seat began, and the button for it.
    pub(crate) fn other_side(self, first: Seat) -> (&'static str, &'static str) {
        match first {
            Seat::You => (self.starting_lost(), self.go_second()),
            Seat::Other => (self.following_lost(), self.go_first()),
        }
    }

    /// Why an ending is not in the score, if it is not.
    pub(crate) fn why_uncounted(self, ending: Option<Ending>) -> Option<&'static str> {
        Some(match ending?.standing {
            Standing::Counts => return None,
            Standing::Hinted => self.uncounted_hinted(),
            Standing::Changed => self.uncounted_changed(),
            Standing::Received => self.uncounted_received(),
            Standing::Reset => self.uncounted_reset(),
        })
    }
}
