//! One thing on a board, such as a stone or a coin, and the CSS classes that style it.

use strum::VariantArray;

use super::figure::Primitive;
use crate::ui::text::Lang;

/// What a piece is. Each kind needs a rule in `styles/` and an arm in `table/standalone.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum PieceKind {
    Stone,
    Skittle,
    Sweet,
    Disc,
    Coin,
    Chocolate,
    /// A number in Division.
    Tile,
    /// A square of the chessboard in Wythoff's game.
    Square,
    /// A button in a tray.
    Chip,
    ColumnNumber,
    /// Blank space that keeps the other pieces where they are.
    EmptySlot,
    /// A button that covers a whole box of sweets.
    Lid,
    /// A hidden placeholder for a lid.
    NoLid,
    /// A cut edge of a bush, as it is shown beside the player who cut it.
    Twig,
    // The rest are parts of SVG figures.
    Ground,
    Edge,
    Point,
    Node,
    Arrows,
}

impl PieceKind {
    pub fn class(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Skittle => "skittle",
            Self::Sweet => "sweet",
            Self::Disc => "disc",
            Self::Coin => "coin",
            Self::Chocolate => "chocolate",
            Self::Tile => "tile",
            Self::Square => "square",
            Self::Chip => "chip",
            Self::ColumnNumber => "mark",
            Self::EmptySlot => "place",
            Self::Lid => "lid",
            Self::NoLid => "no-lid",
            Self::Twig => "twig",
            Self::Ground => "ground",
            Self::Edge => "edge",
            Self::Point => "point",
            Self::Node => "vertex",
            Self::Arrows => "arrows",
        }
    }
}

/// A state that changes how a piece looks. Its CSS class is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Modifier {
    // The move that is being chosen or previewed.
    /// The move would take or change this piece.
    Lifted,
    Chosen,
    /// It is a choice for the next step of the move.
    #[strum(serialize = "next")]
    Offered,
    /// The move would put a piece here.
    Arriving,
    /// It is in the box that the move would empty.
    Doomed,

    // The last move.
    Gone,
    Changed,
    Fallen,
    Poured,
    Reached,
    /// The square that the queen moved from.
    Left,
    Followed,

    // Hints and explanations.
    Winning,
    /// A winning take that starts at an earlier stone includes this one.
    WithWinning,
    #[strum(serialize = "wins")]
    WinningArrow,
    /// It is part of an outlined group, such as a power of two.
    Banded,
    BandStart,
    BandEnd,
    OnCycle,
    /// Its badge is the number of pupils who would press it.
    Voted,
    /// A node that shows its Grundy value.
    Valued,

    // The position itself.
    /// No move starts at this piece.
    Fixed,
    #[strum(serialize = "up")]
    FaceUp,
    Poison,
    /// A tile that is down to 1, or the chip that leaves a tile unchanged.
    Spent,
    /// A tile with four digits or more.
    Long,
    /// An empty slot where a skittle stood.
    Spot,
    Dark,
    Queen,
    /// A square that the queen can move to.
    Open,
    Occupied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub kind: PieceKind,
    pub modifiers: Vec<Modifier>,
    pub text: String,
    /// A small number on the piece, which screen readers skip.
    pub badge: Option<u32>,
    /// The accessible name, if `text` does not say enough.
    pub label: String,
    pub can_press: bool,
    /// How many stones a press takes. It is rendered as the `data-take` attribute.
    pub take: Option<u32>,
    /// The SVG elements of a piece in a figure.
    pub primitives: Vec<Primitive>,
}

impl Piece {
    pub fn new(kind: PieceKind) -> Self {
        Self {
            kind,
            modifiers: Vec::new(),
            text: String::new(),
            badge: None,
            label: String::new(),
            can_press: false,
            take: None,
            primitives: Vec::new(),
        }
    }

    /// An empty slot, which shows the outline of a `kind` if the last move took one from there.
    pub fn vacancy(kind: PieceKind, was_just_taken: bool) -> Self {
        if was_just_taken {
            Self::new(kind).with(Modifier::Gone)
        } else {
            Self::new(PieceKind::EmptySlot)
        }
    }

    pub fn with(self, modifier: Modifier) -> Self {
        self.with_if(modifier, true)
    }

    pub fn with_if(mut self, modifier: Modifier, applies: bool) -> Self {
        self.modifiers.extend(applies.then_some(modifier));
        self
    }

    pub fn has(&self, modifier: Modifier) -> bool {
        self.modifiers.contains(&modifier)
    }

    pub fn text(self, text: impl ToString) -> Self {
        Self { text: text.to_string(), ..self }
    }

    pub fn badge(self, number: u32) -> Self {
        Self { badge: Some(number), ..self }
    }

    /// Makes the piece pressable, with `label` as its accessible name.
    pub fn button(self, label: String) -> Self {
        Self { label, can_press: true, ..self }
    }

    /// Marks a winning move, both visually and in the label. Call it after setting the label.
    pub fn winning(mut self, wins: bool, lang: Lang) -> Self {
        if wins {
            self.label =
                lang.winning_move(if self.label.is_empty() { &self.text } else { &self.label });
        }
        self.with_if(Modifier::Winning, wins)
    }

    /// The value of the `class` attribute, such as `stone lifted piece`.
    pub fn class(&self) -> String {
        let mut class = String::from(self.kind.class());
        for modifier in &self.modifiers {
            class.extend([" ", modifier.into()]);
        }
        class + " piece"
    }
}
