use super::{MAX_LINK_BYTES, Writer};
use crate::{
    games::{Kind, notation::Joined},
    play::{Keyword, Lang, Match, Opponent, Pace, Page, Seat, Setup, Show, Start, View},
};

/// Leaves room for the site's own address and the page's keys.
const MAX_GAME_BYTES: usize = MAX_LINK_BYTES - 2048;

impl Match {
    /// The fragment of a link to this match, history included, without the `#`.
    ///
    /// If the history is too long for a link, the link starts from the current position instead.
    pub fn link(&self) -> String {
        let mut link = Writer::default();
        self.setup().write(&mut link);
        let (made, undone) = self.moves().split_at(self.played());
        // A move takes four bytes at least, so a longer list need not be written out to be too long.
        let may_fit = self.moves().len() <= MAX_GAME_BYTES / 4;
        for (key, moves) in [("moves", made), ("redo", undone)] {
            link.optional(key, (may_fit && !moves.is_empty()).then_some(Joined(moves, ",")));
        }
        let link = link.finish();
        if may_fit && link.len() <= MAX_GAME_BYTES {
            return link;
        }
        let start = Start::Given(self.position().clone());
        Setup { start, rule: self.rule().into(), first: self.seat(), ..self.setup().clone() }.link()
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
                let names: Vec<_> = deal.kinds.iter().map(|kind| kind.name()).collect();
                link.optional("game", (deal.kinds != [Kind::Nim]).then_some(Joined(&names, "+")));
                link.optional("piles", deal.piles);
                link.optional("stones", deal.stones);
                link.optional("takes", deal.takes.as_ref());
                link.optional("octal", deal.code.as_ref());
            }
        }
        link.add("seed", &self.seed);
        link.keyword("rule", self.rule, self.start.default_rule());
        link.keyword("first", self.first, Seat::You);
        link.keyword("you", self.you, Opponent::Human);
        link.keyword("opponent", self.opponent, Opponent::Perfect);
    }
}

impl Page {
    /// The keys that say which page this is, without those that say how it is shown.
    pub fn link(&self) -> Writer {
        let mut link = Writer::default();
        link.keyword("view", self.view, View::Play);
        link.optional("lesson", self.lesson.map(Keyword::word));
        link.optional("step", (self.step > 0).then_some(self.step + 1));
        link.optional("level", (self.level > 0).then_some(self.level + 1));
        link.optional("lab", self.lab.as_ref());
        link.optional("heaps", self.heaps);
        link.optional("fold", self.fold);
        link.optional("first-heap", (self.from > 0).then_some(self.from));
        link
    }
}

/// The fragment for the address bar: the match, and how it is shown.
pub(crate) fn address(game: &Match, page: &Page) -> String {
    let mut link = page.link();
    link.keyword("show", page.show, Show::Nothing);
    link.keyword("pace", page.pace, Pace::Normal);
    link.optional("lang", page.lang.map(Lang::tag));
    let (game, page) = (game.link(), link.finish());
    if page.is_empty() { game } else { format!("{game}&{page}") }
}
