//! Reading a match from the keys of a link.

use super::{Fields, LinkError, Name, VERSION};
use crate::{
    games::{
        Deal, Fault, Kind, ParseError,
        notation::{Span, number},
        terms,
    },
    play::{
        Keyword, Match, Opponent, Seat, Seed, Setup, Start, YesOrNo,
        sender::{Aid, Challenge, Sender},
    },
};

/// The keys that describe a game. If a link has any of them, the stored settings do not apply.
#[cfg(feature = "web")]
pub(super) fn game_keys() -> impl Iterator<Item = &'static str> {
    let parameters = Kind::ALL.iter().filter_map(|kind| Some(kind.parameter()?.link_key));
    let keys = "game classic seed piles stones rule first you opponent moves redo swaps match sender \
        beat help previous length";
    keys.split(' ').chain(parameters)
}

impl Match {
    /// Reads a whole address, or just its `key=value` pairs.
    ///
    /// The core draws no entropy, so `entropy` makes the seed if the link has none.
    ///
    /// ```
    /// let game = nimsum::Match::from_link("#game=nim:3,4,5&moves=1-2", 0)?;
    /// assert_eq!(game.position().to_string(), "nim:1,4,5");
    /// # Ok::<(), nimsum::LinkError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the key that is wrong, and the cause.
    pub fn from_link(link: &str, entropy: u64) -> Result<Self, LinkError> {
        Fields::read(link)?.game(Seed::from_entropy(entropy))
    }
}

impl Fields {
    #[cfg(feature = "web")]
    pub fn names_a_game(&self) -> bool {
        game_keys().any(|key| self.get(key).is_some())
    }

    pub fn game(&self, fresh: Seed) -> Result<Match, LinkError> {
        let mut game = Match::new(self.setup(fresh)?);
        if game.setup().is_unplayable() {
            return Err(LinkError::new("game", Fault::Unplayable.at("")));
        }
        let sender = self.sender(&game);
        game.sender =
            sender.map_err(|error| LinkError { playable: Some(game.clone().into()), ..error })?;
        self.replay("moves", &mut game)?;
        let played = game.played();
        let rest = self.replay("redo", &mut game).and_then(|()| self.swap_sides(&mut game));
        game.go_to(played);
        match rest {
            Ok(()) => Ok(game),
            Err(error) => Err(LinkError { playable: Some(game.into()), ..error }),
        }
    }

    pub fn setup(&self, fresh: Seed) -> Result<Setup, LinkError> {
        self.check_version()?;
        let classic = self.keyword("classic")?.map(Start::Classic);
        let mut start = self.parse("game", parse_start)?.or(classic).unwrap_or_default();
        // A given position or a classic does not use the keys for dealing, but their values are still checked.
        let mut unused = Deal::default();
        let deal = match &mut start {
            Start::Dealt(deal) => deal,
            Start::Given(_) | Start::Classic(_) => &mut unused,
        };
        for &kind in Kind::ALL {
            if let Some(parameter) = kind.parameter() {
                self.parse(parameter.link_key, |text| deal.read_parameters(kind, text))?;
            }
        }
        let limits = deal.link_limits();
        deal.piles = self.parse("piles", |text| Span::parse(text, limits.piles))?;
        deal.stones = self.parse("stones", |text| Span::parse(text, limits.stones))?;
        let you = self.keyword("you")?.unwrap_or(Opponent::Human);
        let opponent = self.keyword("opponent")?.unwrap_or_default();
        // Only the opponent can be a friend, and only against a person.
        if you == Opponent::Friend || (opponent == Opponent::Friend && you != Opponent::Human) {
            return Err(LinkError::new("you", Fault::UnknownValue(&["human"]).at(you.word())));
        }
        let first = self.parse("first", |text| match Opponent::parse(text) {
            Ok(Opponent::Friend) => Ok(Seat::Other),
            _ => Seat::parse(text),
        });
        Ok(Setup {
            rule: self.keyword("rule")?.unwrap_or(start.default_rule()),
            seed: self.parse("seed", Seed::parse)?.flatten().unwrap_or(fresh),
            first: first?.unwrap_or_default(),
            you,
            opponent,
            start,
            forbids_help: self.keyword("help")? == Some(YesOrNo::No),
        })
    }

    /// Reads what the link says about its sender. `start` is the game before its first move.
    fn sender(&self, start: &Match) -> Result<Sender, LinkError> {
        let mut sender = Sender::default();
        if start.setup().opponent == Opponent::Friend {
            sender.match_id = self.parse("match", Seed::parse)?.flatten();
        } else if self.get("beat").is_some() && start.setup().is_against_computer() {
            let game = self.finished_game("beat", start.clone())?;
            let aid = match (self.get("helped"), self.get("retried")) {
                (Some(_), _) => Aid::Help,
                (None, Some(_)) => Aid::Retry,
                (None, None) => Aid::Unaided,
            };
            let receivers_aid = self.keyword("yours")?.unwrap_or(Aid::Unaided);
            sender.challenge = Some(Challenge { game, aid, receivers_aid }.into());
        } else {
            return Ok(sender);
        }
        sender.name = self.parse("sender", Name::decode)?.unwrap_or_default();
        Ok(sender)
    }

    /// Plays the moves under `key`, which must end the game.
    pub(super) fn finished_game(
        &self,
        key: &'static str,
        mut game: Match,
    ) -> Result<Match, LinkError> {
        if self.replay(key, &mut game).is_err() || game.winner().is_none() {
            return Err(LinkError::new(key, Fault::Damaged.at("")));
        }
        Ok(game)
    }

    pub fn check_version(&self) -> Result<(), LinkError> {
        let check = |text: &str| {
            // A shared link ends in `v=1`, so any words that a chat app has attached are dropped
            // here.
            let text = if text.starts_with("1") && !text[1..].starts_with(char::is_numeric) {
                "1"
            } else {
                text
            };
            number(text, Span::new(1, VERSION)).map_err(|error| {
                let later = text.starts_with(|c| matches!(c, '1'..='9'))
                    && error.fault != Fault::NotANumber;
                if later { Fault::NewerVersion.at(text) } else { error }
            })
        };
        self.parse("v", check).map(drop)
    }

    fn swap_sides(&self, game: &mut Match) -> Result<(), LinkError> {
        let Some(swaps) = self.get("swaps") else { return Ok(()) };
        // Sides cannot be swapped in a game with a friend.
        if game.setup().opponent == Opponent::Friend {
            return Err(LinkError::new("swaps", Fault::Damaged.at(swaps)));
        }
        // Sides cannot be swapped after the move that ends the game.
        let last = game.moves().len().saturating_sub(game.reaches_the_end().into());
        for text in swaps.split(',') {
            let moves = number(text, Span::new(1, last as u32));
            game.toggle_swap(moves.map_err(|cause| LinkError::new("swaps", cause))? as usize);
        }
        Ok(())
    }

    fn replay(&self, key: &'static str, game: &mut Match) -> Result<(), LinkError> {
        let moves = self.get(key).unwrap_or_default().split([',', ';']);
        for text in moves.filter(|text| !text.trim().is_empty()) {
            if let Err(illegal) = game.position().read_move(text).and_then(|mv| game.play(mv)) {
                let error = LinkError::new(key, Fault::Illegal(illegal).at(text));
                return Err(LinkError { playable: Some(game.clone().into()), ..error });
            }
        }
        Ok(())
    }
}

/// Reads the value of `game`: either a position, or only the names of games to deal.
fn parse_start(text: &str) -> Result<Start, ParseError> {
    // A space in a link stands for a plus sign, so this keeps `3 4` from being read as `3,4`.
    let mut text = text.to_owned();
    for at in 1..text.len().saturating_sub(1) {
        if let [b'0'..=b'9', b' ', b'0'..=b'9'] = text.as_bytes()[at - 1..=at + 1] {
            text.replace_range(at..=at, "+");
        }
    }
    let terms = terms(&text)?;
    if terms.iter().all(|(_, body)| body.is_empty()) {
        let kinds: Vec<_> = terms.iter().map(|&(kind, _)| kind).collect();
        return Ok(Start::Dealt(Deal::of(&kinds)));
    }
    // Without this check, `fibonacci+nim:3` would be read as the one game "Fibonacci Nim".
    if let Some((kind, _)) = terms.iter().find(|(_, body)| body.is_empty()) {
        return Err(Fault::NoPosition.at(kind.name()));
    }
    text.parse().map(Start::Given)
}
