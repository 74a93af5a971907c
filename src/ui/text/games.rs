//! Chooses the texts that describe games, rules and opponents.

use super::Lang;
use crate::{
    games::{
        HeapRule, Kind,
        batnum::{Named, Numbers, Share},
        breaking::{Code, Leaving},
    },
    play::{Classic, Opponent, Seat},
    session::{Ending, Scoring},
    theory::Rule,
};

impl Lang {
    /// A game's name, and its rule in a sentence.
    pub(crate) fn game(self, kind: Kind) -> (&'static str, &'static str) {
        let text = |suffix| self.of_game(kind, suffix).unwrap_or_default();
        (text(""), text("_rule"))
    }

    /// A classic's name, and a line on where it comes from.
    pub(crate) fn classic(self, classic: Classic) -> (&'static str, &'static str) {
        match classic {
            Classic::ThreeFourFive => ("3-4-5", self.three_four_five_origin()),
            Classic::Marienbad => (self.marienbad(), self.marienbad_origin()),
            Classic::TwentyOne => (self.the_21_game(), self.the_21_game_origin()),
            Classic::Pearls => (self.pearls(), self.pearls_origin()),
            Classic::Marbles => (self.marbles(), self.marbles_origin()),
            Classic::BigDeal => (self.big_deal(), self.big_deal_origin()),
        }
    }

    /// An octal code in words.
    pub(crate) fn code_rule(self, code: &Code) -> String {
        let choice = |take: u32| {
            let takes = match code.cycle().filter(|cycle| cycle.contains(&take)) {
                Some(cycle) => {
                    self.and_so_on(self.list(&[0, 1, 2].map(|it| take + it * cycle.len() as u32)))
                }
                None => take.to_string(),
            };
            match Leaving::ALL.map(|leaving| code.allows(take, leaving)) {
                [true, true, true] => self.knock_anywhere(takes),
                [true, true, false] => self.knock_whole_or_end(takes),
                [true, false, true] => self.knock_whole_or_inside(takes),
                [true, false, false] => self.knock_whole(takes),
                [false, true, true] => self.knock_end_or_inside(takes),
                [false, true, false] => self.knock_end(takes),
                [false, false, _] => self.knock_inside(takes),
            }
        };
        let end = code.cycle().map_or(u32::MAX, |cycle| cycle.end);
        let choices: Vec<String> =
            code.takes().filter(|take| (1..end).contains(take)).map(choice).collect();
        if choices.is_empty() {
            return self.only_split().into();
        }
        let split = if code.allows(0, Leaving::TwoHeaps) { self.or_split() } else { "" };
        self.sentences(&[&self.code_takes(choices.join(self.between_clauses())), split])
    }

    /// What a named rule allows, in a sentence.
    pub(crate) fn named_rule(self, named: Named) -> String {
        match named {
            Named::Numbers(Numbers::Squares) => self.may_take_squares().into(),
            Named::Numbers(Numbers::Primes) => self.may_take_primes().into(),
            Named::Numbers(Numbers::Powers(base)) => {
                self.may_take_powers(base, self.list(&[1, base, base * base]))
            }
            Named::Numbers(Numbers::Fibonacci) => self.may_take_fibonacci().into(),
            Named::Numbers(Numbers::Odd) => self.may_take_odd().into(),
            Named::Share(Share::AtMostHalf) => self.may_take_half().into(),
            Named::Share(Share::Divisor) => self.may_take_divisor().into(),
        }
    }

    /// A rule's name in the lab.
    pub(crate) fn heap_rule(self, rule: &HeapRule) -> String {
        let named = match rule {
            HeapRule::Grundy => return self.game(Kind::Grundy).0.into(),
            HeapRule::Octal(code) if rule.kind() == Kind::Octal => return format!("{code:#}"),
            HeapRule::Octal(code) => return format!("{} ({code})", self.game(rule.kind()).0),
            HeapRule::Subtraction(takes) => takes.name(),
        };
        match named {
            None => rule.to_string(),
            Some(Named::Numbers(Numbers::Squares)) => self.take_squares().into(),
            Some(Named::Numbers(Numbers::Primes)) => self.take_primes().into(),
            Some(Named::Numbers(Numbers::Powers(base))) => self.take_powers(base),
            Some(Named::Numbers(Numbers::Fibonacci)) => self.take_fibonacci().into(),
            Some(Named::Numbers(Numbers::Odd)) => self.take_odd().into(),
            Some(Named::Share(Share::AtMostHalf)) => self.take_half().into(),
            Some(Named::Share(Share::Divisor)) => self.take_divisor().into(),
        }
    }

    /// The name of a game, or the word for a sum of several.
    pub(crate) fn name_of(self, kinds: &[Kind]) -> &'static str {
        if let [only] = *kinds { self.game(only).0 } else { self.sum() }
    }

    /// Describes the pattern of a game's losing positions, if the catalogue has one.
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

    /// The suggestion to swap sides after a game that `first` began, and the label of its button.
    pub(crate) fn other_side(self, first: Seat) -> (&'static str, &'static str) {
        match first {
            Seat::You => (self.starting_lost(), self.go_second()),
            Seat::Other => (self.following_lost(), self.go_first()),
        }
    }

    /// Why a finished game does not count towards the score, or `None` if it counts.
    pub(crate) fn why_uncounted(self, ending: Option<Ending>) -> Option<&'static str> {
        Some(match ending.filter(|ending| !ending.counts())?.scoring {
            Scoring::Counts | Scoring::Retry => return None,
            Scoring::Lesson => self.uncounted_lesson(),
            Scoring::Hinted => self.uncounted_hinted(),
            Scoring::PlayersChanged => self.uncounted_changed(),
            Scoring::Received => self.uncounted_received(),
            Scoring::Reset => self.uncounted_reset(),
        })
    }
}
