//! Writing a match as the keys of a link.

use super::{MAX_LINK_BYTES, Writer};
use crate::{
    games::{Deal, Kind},
    play::{
        Keyword, Match, Opponent, Seat, Setup, Start,
        sender::{Aid, Sender},
    },
};

/// Leaves room for the site's own address and the page's keys.
const MAX_GAME_BYTES: usize = MAX_LINK_BYTES - 2048;

impl Match {
    /// The fragment of a link to this match, history included, without the `#`.
    ///
    /// If the history is too long for a link, the link starts from the current position instead.
    pub fn link(&self) -> String {
        self.fitted(self.whole_link())
    }

    /// Returns `link`, or if that is too long, a link that starts from the current position.
    pub(super) fn fitted(&self, link: String) -> String {
        if link.len() <= MAX_GAME_BYTES {
            return link;
        }
        let start = Start::Given(self.position().clone());
        Setup { start, rule: self.rule().into(), first: self.seat(), ..self.setup().clone() }.link()
    }

    /// The link with the whole history, however long that is.
    pub(crate) fn whole_link(&self) -> String {
        let mut link = Writer::default();
        self.setup().write(&mut link);
        self.write_sender(&mut link);
        let (made, undone) = self.moves().split_at(self.played());
        link.list("moves", made, ",");
        link.list("redo", undone, ",");
        link.list("swaps", self.swaps(), ",");
        link.finish()
    }

    pub(super) fn write_sender(&self, link: &mut Writer) {
        let Sender { name, match_id, .. } = &self.sender;
        link.optional("match", match_id.as_ref());
        if let Some(challenge) = self.challenge() {
            link.list("beat", challenge.game.moves(), ",");
            match challenge.aid {
                Aid::Unaided => {}
                Aid::Retry => link.add("retried", &"yes"),
                Aid::Help => link.add("helped", &"yes"),
            }
            link.keyword("yours", challenge.receivers_aid, Aid::Unaided);
        }
        let has_sender = match_id.is_some() || self.challenge().is_some();
        link.optional("sender", (has_sender && !name.is_empty()).then(|| name.encode()));
    }
}

impl Setup {
    /// The shortest link to a fresh match with this setup.
    pub fn link(&self) -> String {
        let mut link = Writer::default();
        self.write(&mut link);
        link.finish()
    }

    pub fn write(&self, link: &mut Writer) {
        match &self.start {
            Start::Given(position) => link.add("game", position),
            Start::Classic(classic) => link.add("classic", &classic.word()),
            Start::Dealt(deal) => {
                link.optional(
                    "game",
                    (deal.kinds != [Kind::Nim]).then(|| Deal::names(&deal.kinds)),
                );
                link.optional("piles", deal.piles);
                link.optional("stones", deal.stones);
                for &kind in Kind::ALL {
                    if let Some(parameter) = kind.parameter() {
                        link.list(parameter.link_key, &deal.parameters(kind), "/");
                    }
                }
            }
        }
        link.add("seed", &self.seed);
        link.keyword("rule", self.rule, self.start.default_rule());
        match (self.first, self.opponent) {
            (Seat::Other, Opponent::Friend) => link.add("first", &Opponent::Friend.word()),
            _ => link.keyword("first", self.first, Seat::You),
        }
        link.keyword("you", self.you, Opponent::Human);
        link.keyword("opponent", self.opponent, Opponent::Perfect);
        link.optional("help", self.forbids_help.then_some("no"));
    }
}
