use super::{MAX_LINK_BYTES, Writer};
use crate::{
    games::{Deal, Kind},
    play::{Match, Opponent, Seat, Setup, Start},
};

/// Leaves room for the site's own address and the page's keys.
const MAX_GAME_BYTES: usize = MAX_LINK_BYTES - 2048;

impl Match {
    /// The fragment of a link to this match, history included, without the `#`.
    ///
    /// If the history is too long for a link, the link starts from the current position instead.
    pub fn link(&self) -> String {
        let link = self.whole_link();
        if link.len() <= MAX_GAME_BYTES {
            return link;
        }
        let start = Start::Given(self.position().clone());
        Setup { start, rule: self.rule().into(), first: self.seat(), ..self.setup().clone() }.link()
    }

    /// The same with the whole history, however long.
    pub(crate) fn whole_link(&self) -> String {
        let mut link = Writer::default();
        self.setup().write(&mut link);
        let (made, undone) = self.moves().split_at(self.played());
        link.list("moves", made, ",");
        link.list("redo", undone, ",");
        link.list("swaps", self.swaps(), ",");
        link.finish()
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
        link.keyword("first", self.first, Seat::You);
        link.keyword("you", self.you, Opponent::Human);
        link.keyword("opponent", self.opponent, Opponent::Perfect);
    }
}
