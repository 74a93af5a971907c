//! What a board draws: rows of pieces, which in a figure are points and lines. The style sheets give them their looks.

use std::rc::Rc;

use super::figure::{Point, Primitive};
use crate::{theory::Solvable, ui::text::Lang};

/// A pile larger than this is drawn as a bar, and played with a number field.
pub(crate) const MAX_DRAWN: u32 = 100;

/// A row, and a piece within it.
pub(crate) type Coords = (usize, usize);

/// It is `Eq` so that a kept `Rc<Row>` compares by pointer, and not piece by piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub class: &'static str,
    /// The number by which players call it.
    pub number: Option<usize>,
    pub count: Option<u32>,
    /// What the move that is being previewed would leave of `count`.
    pub previewed_count: Option<u32>,
    /// What a screen reader calls it. A row without a label is decoration.
    pub label: String,
    pub pieces: Vec<Piece>,
    /// For a pile too large to draw: the size that would fill its bar.
    pub bar_max: Option<u32>,
    pub form: Option<NumberForm>,
    /// The room before it, in hundredths of a stone.
    pub indent: u32,
    /// The size of the figure that it is a layer of. Its pieces are then drawn by their marks.
    pub figure: Option<Point>,
    /// What it was drawn from, if it can be kept: see [`RenderContext::keep_or_draw`].
    pub cache_key: Vec<u32>,
}

/// The class of a row of further choices, which is drawn under the table.
pub(crate) const TRAY: &str = "tray";

/// Number fields that complete a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NumberForm {
    /// The move's numbers before the typed ones.
    pub prefix: Vec<u32>,
    /// The name and the placeholder of each field.
    pub fields: Vec<(String, String)>,
    pub button: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Piece {
    pub class: String,
    pub text: String,
    /// A small number on the thing, which is no part of its name.
    pub badge: Option<u32>,
    /// What a screen reader calls it, if its text does not say enough.
    pub label: String,
    pub can_press: bool,
    /// It is a choice for the next step of the move in hand.
    pub is_next: bool,
    /// How many stones a press takes.
    pub take: Option<u32>,
    /// What it is made of, in a figure.
    pub primitives: Vec<Primitive>,
}

impl Piece {
    pub fn new(class: &str) -> Self {
        Self { class: class.into(), ..Self::default() }
    }

    pub fn mark(mut self, class: &str, applies: bool) -> Self {
        if applies {
            self.class.extend([" ", class]);
        }
        self
    }

    pub fn text(self, text: impl ToString) -> Self {
        Self { text: text.to_string(), ..self }
    }

    pub fn badge(self, number: u32) -> Self {
        Self { badge: Some(number), ..self }
    }

    pub fn button(self, label: String) -> Self {
        Self { label, can_press: true, ..self }
    }

    pub fn next(self, is_next: bool) -> Self {
        Self { is_next, ..self.mark("next", is_next) }
    }

    pub fn winning(mut self, wins: bool, lang: Lang) -> Self {
        if wins {
            self.label =
                lang.winning_move(if self.label.is_empty() { &self.text } else { &self.label });
        }
        self.mark("winning", wins)
    }
}

/// A move in the making.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft<M> {
    /// The piece chosen first, while a second choice is open.
    pub anchor: Option<Coords>,
    pub mv: Option<M>,
    /// Whether more can be added to the move, which then waits to be confirmed.
    pub can_extend: bool,
}

impl<M> Draft<M> {
    pub const EMPTY: Self = Self { anchor: None, mv: None, can_extend: false };

    pub fn anchored(coords: Coords) -> Self {
        Self { anchor: Some(coords), mv: None, can_extend: false }
    }

    pub fn of(mv: M) -> Self {
        Self { anchor: None, mv: Some(mv), can_extend: false }
    }

    pub fn filter_map<N>(self, convert: impl FnOnce(M) -> Option<N>) -> Draft<N> {
        Draft { anchor: self.anchor, mv: self.mv.and_then(convert), can_extend: self.can_extend }
    }
}

/// Everything that a board shows besides its position.
pub(crate) struct RenderContext<'a, G: Solvable> {
    /// The position when the match began, which fixes the board's size.
    pub start: &'a G,
    pub anchor: Option<Coords>,
    /// The move that is being previewed.
    pub preview: Option<&'a G::Move>,
    /// The last move, and the position that it was made in.
    pub last_move: Option<(&'a G, &'a G::Move)>,
    pub winning: Vec<&'a G::Move>,
    /// Whether to group stones in powers of two rather than in fives.
    pub binary: bool,
    pub lang: Lang,
    /// The rows that were last drawn from the same start, in the same language.
    pub cache: &'a [Rc<Row>],
    /// Whether a row is needed. Of a huge board, most are not.
    pub is_needed: &'a dyn Fn(usize) -> bool,
}

impl<'a, G: Solvable> RenderContext<'a, G> {
    /// A board with nothing marked on it.
    pub fn plain(start: &'a G, lang: Lang) -> Self {
        Self {
            start,
            anchor: None,
            preview: None,
            last_move: None,
            winning: Vec::new(),
            binary: false,
            lang,
            cache: &[],
            is_needed: &|_| true,
        }
    }

    /// The row at `index`, or a blank one if it is not wanted.
    pub fn row_if_needed(&self, index: usize, build: impl FnOnce() -> Rc<Row>) -> Rc<Row> {
        thread_local!(static BLANK: Rc<Row> = Rc::default());
        if (self.is_needed)(index) { build() } else { BLANK.with(Rc::clone) }
    }

    /// The row at `index`, which is drawn again only if its `facts` have changed. They must hold
    /// all that it shows of the position and of the moves.
    pub fn cached_row(
        &self,
        index: usize,
        mut cache_key: Vec<u32>,
        build: impl FnOnce() -> Row,
    ) -> Rc<Row> {
        cache_key.push(self.binary.into());
        let cached = self.cache.get(index).filter(|row| row.cache_key == cache_key).cloned();
        self.row_if_needed(index, || {
            cached.unwrap_or_else(|| Rc::new(Row { cache_key, ..build() }))
        })
    }
}
