//! What a board gives the table to render: rows of [`Piece`]s, and the draft of a move.

use std::rc::Rc;

use super::{
    figure::Point,
    piece::{Piece, PieceKind},
};
use crate::{theory::Solvable, ui::text::Lang};

/// A pile larger than this is rendered as a bar, and played with a number field.
pub(crate) const MAX_DRAWN: u32 = 100;

/// The index of a row, and the index of a piece within that row.
pub(crate) type Coords = (usize, usize);

/// What a row represents, which decides how it is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RowKind {
    /// Stones in groups of five, which wrap onto further lines.
    #[default]
    Pile,
    /// Stones grouped in powers of two.
    BinaryPile,
    /// In Wythoff's game, the row that takes from both piles at once.
    BothPiles,
    Step,
    Box,
    /// The number field that splits the pile above it.
    SplitForm,
    /// Stones that stay on one line, because their neighbours matter.
    UnbrokenStones,
    Skittles,
    Coins {
        wraps: bool,
    },
    Grid,
    ColumnNumbers,
    /// A row of the chessboard in Wythoff's game.
    QueenRow {
        is_above_queen: bool,
    },
    QueenColumnNumbers,
    /// The choices for the second step of a move, which are rendered under the boards.
    Tray,
    /// One layer of an SVG figure of this size. The layers are stacked on each other.
    Layer(Point),
}

/// It is `Eq` so that a cached `Rc<Row>` is compared by pointer, and not piece by piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub kind: RowKind,
    /// The number that players see, as in "pile 2".
    pub number: Option<usize>,
    /// The size of the pile, if the row is one.
    pub count: Option<u32>,
    /// What `count` would be after the previewed move.
    pub previewed_count: Option<u32>,
    /// The accessible name. A row without one is hidden from screen readers.
    pub label: String,
    pub pieces: Vec<Piece>,
    /// For a pile that is rendered as a bar: the size that would fill the bar.
    pub bar_max: Option<u32>,
    pub form: Option<NumberForm>,
    /// The space before the row, in hundredths of a stone.
    pub indent: u32,
    /// Set by [`RenderContext::cached_row`].
    pub cache_key: Vec<u32>,
}

impl Row {
    /// The row of a grid at `index`, counted from 0.
    pub fn grid(index: usize, pieces: Vec<Piece>, lang: Lang) -> Self {
        let (number, label) = (Some(index + 1), lang.row(index + 1));
        Self { kind: RowKind::Grid, number, label, pieces, ..Self::default() }
    }

    /// A grid's column numbers. Put them after its rows, so that those keep their indexes.
    pub fn column_numbers(numbers: impl Iterator<Item = usize>) -> Self {
        let pieces = numbers.map(|number| Piece::new(PieceKind::ColumnNumber).text(number));
        Self { kind: RowKind::ColumnNumbers, pieces: pieces.collect(), ..Self::default() }
    }
}

/// Number fields for entering a move, in a row that is too large to show its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NumberForm {
    /// The numbers of the move's notation that come before the typed ones, such as the pile's.
    pub prefix: Vec<u32>,
    /// The label and the placeholder of each field.
    pub fields: Vec<(String, String)>,
    /// The label of the submit button.
    pub button: &'static str,
}

/// A move that the player has begun to choose.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft<M> {
    /// The piece that was pressed first, in a move that takes two presses.
    pub anchor: Option<Coords>,
    pub mv: Option<M>,
    /// Whether further presses can add to `mv`. Such a move is played only when it is confirmed.
    pub can_extend: bool,
}

impl<M> Draft<M> {
    pub const EMPTY: Self = Self { anchor: None, mv: None, can_extend: false };

    /// A draft that waits for its second press.
    pub fn anchored(coords: Coords) -> Self {
        Self { anchor: Some(coords), mv: None, can_extend: false }
    }

    /// A complete move.
    pub fn of(mv: M) -> Self {
        Self { anchor: None, mv: Some(mv), can_extend: false }
    }

    pub fn filter_map<N>(self, convert: impl FnOnce(M) -> Option<N>) -> Draft<N> {
        Draft { anchor: self.anchor, mv: self.mv.and_then(convert), can_extend: self.can_extend }
    }
}

/// Everything besides the position that a board needs to build its rows.
pub(crate) struct RenderContext<'a, G: Solvable> {
    /// The position when the match began, which fixes the board's size.
    pub start: &'a G,
    /// The anchor of the current [`Draft`].
    pub anchor: Option<Coords>,
    /// The move to preview: the one under the pointer, the selected one, or a hint.
    pub preview: Option<&'a G::Move>,
    /// The last move, and the position that it was made in.
    pub last_move: Option<(&'a G, &'a G::Move)>,
    /// The winning moves to mark.
    pub winning: Vec<&'a G::Move>,
    /// Whether to group stones in powers of two rather than in fives.
    pub binary: bool,
    pub lang: Lang,
    /// The rows from the previous render, if that had the same start and language.
    pub cache: &'a [Rc<Row>],
    /// Whether the table will render the row at an index. On a huge board it skips most rows.
    pub is_needed: &'a dyn Fn(usize) -> bool,
}

impl<'a, G: Solvable> RenderContext<'a, G> {
    /// A context with no selection, preview or hints.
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

    /// Converts the context of a `Component` to that of the `game` inside it.
    pub fn downcast<H: Solvable>(
        &self,
        game: &'a H,
        to_game: impl Fn(&G) -> Option<&H>,
        to_move: impl Fn(&G::Move) -> Option<&H::Move>,
    ) -> RenderContext<'a, H> {
        RenderContext {
            start: to_game(self.start).unwrap_or(game),
            anchor: self.anchor,
            preview: self.preview.and_then(&to_move),
            last_move: self.last_move.and_then(|(before, mv)| to_game(before).zip(to_move(mv))),
            winning: self.winning.iter().copied().filter_map(to_move).collect(),
            binary: self.binary,
            lang: self.lang,
            cache: self.cache,
            is_needed: self.is_needed,
        }
    }

    /// Builds the row at `index`, or returns an empty placeholder if it will not be rendered.
    pub fn row_if_needed(&self, index: usize, build: impl FnOnce() -> Rc<Row>) -> Rc<Row> {
        thread_local!(static BLANK: Rc<Row> = Rc::default());
        if (self.is_needed)(index) { build() } else { BLANK.with(Rc::clone) }
    }

    /// Like [`Self::row_if_needed`], but reuses the previous row if `cache_key` is unchanged. The
    /// key must encode everything that the row shows of the position and the moves.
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
