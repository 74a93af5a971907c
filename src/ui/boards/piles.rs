//! The board of Nim and BATNUM, and the row of stones that other boards reuse.

use super::prelude::*;
use crate::games::{Batnum, Component, Nim, ParseError, nim::Take, notation::Span};

/// A game of taking stones from piles.
trait PileGame: Solvable<Move = Take> + Into<Component> + 'static {
    /// Only in Nim is a pile's Grundy value its size, so only there do binary groups help.
    const IS_NIM: bool = false;

    fn piles(&self) -> &[u32];

    fn allowed_piles(&self) -> Span;

    fn with_piles(&self, piles: &[u32]) -> Result<Self, ParseError>;

    /// Whether `count` stones may be taken from a pile of `stones`.
    fn allows(&self, count: u32, stones: u32) -> bool;

    fn smallest_playable_pile(&self) -> u32;

    fn rule(&self, lang: Lang) -> Option<String>;
}

impl PileGame for Nim {
    const IS_NIM: bool = true;

    fn piles(&self) -> &[u32] {
        self.piles()
    }

    fn allowed_piles(&self) -> Span {
        Self::STONES
    }

    fn with_piles(&self, piles: &[u32]) -> Result<Self, ParseError> {
        Self::new(piles)
    }

    fn allows(&self, _: u32, _: u32) -> bool {
        true
    }

    fn smallest_playable_pile(&self) -> u32 {
        1
    }

    fn rule(&self, _: Lang) -> Option<String> {
        None
    }
}

impl PileGame for Batnum {
    fn piles(&self) -> &[u32] {
        self.piles()
    }

    fn allowed_piles(&self) -> Span {
        self.takes().piles()
    }

    fn with_piles(&self, piles: &[u32]) -> Result<Self, ParseError> {
        Self::new(self.takes().clone(), piles)
    }

    fn allows(&self, count: u32, stones: u32) -> bool {
        self.takes().allows(count, stones)
    }

    fn smallest_playable_pile(&self) -> u32 {
        self.takes().least_pile()
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        if let Some(named) = self.takes().name() {
            return Some(lang.named_rule(named));
        }
        let words = |Span { low, high }| match high - low {
            0 => low.to_string(),
            1 => lang.either(low, high),
            _ => lang.between(low, high),
        };
        let mut spans: Vec<String> = self.takes().spans().into_iter().map(words).collect();
        let last = spans.pop()?;
        Some(lang.may_take(if spans.is_empty() {
            last
        } else {
            lang.either(lang.list(&spans), last)
        }))
    }
}

/// The number of slots in a pile's row, or `None` if it is rendered as a bar. Slots remain after
/// their stones are taken, so that the layout does not shift.
pub(super) fn slots(start: u32, now: u32) -> Option<u32> {
    (now <= MAX_DRAWN)
        .then(|| if start <= MAX_DRAWN { start.max(now) } else { now.next_multiple_of(10) })
}

/// The footprints of piles that only shrink, given their sizes at the start and now.
pub(super) fn footprint_of_piles(
    start: &[u32],
    now: &[u32],
    row: fn(u32) -> RowFootprint,
) -> Footprint {
    let piles = start.iter().zip(now);
    Footprint::of(piles.map(|(&start, &now)| slots(start, now).map_or(RowFootprint::Bar, row)))
}

pub(super) fn largest(piles: &[u32]) -> u32 {
    piles.iter().copied().max().unwrap_or(0)
}

/// Marks the stone at `index` as part of its binary group. The largest group comes first.
fn in_binary_group(piece: Piece, index: u32, stones: u32) -> Piece {
    let size = 1 << (stones ^ index).ilog2();
    let piece =
        piece.with(Modifier::Banded).with_if(Modifier::BandEnd, (index + 1).is_multiple_of(size));
    if index.is_multiple_of(size) { piece.with(Modifier::BandStart).badge(size) } else { piece }
}

/// Builds the row for one pile. Pressing a stone takes it and all the stones after it.
pub(super) struct PileRow {
    index: usize,
    stones: u32,
    /// The pile's size at the start of the match.
    start: u32,
    /// How many stones the previewed move takes from this pile.
    previewed_take: u32,
    /// How many stones the last move took from this pile.
    last_take: u32,
    /// The takes to mark as winning.
    pub winning: Vec<u32>,
    binary: bool,
    lang: Lang,
}

impl PileRow {
    /// `take` gives the number of stones that a move takes from this pile, if any.
    pub fn new<G: Solvable>(
        ctx: &RenderContext<'_, G>,
        index: usize,
        stones: u32,
        start: u32,
        take: impl Fn(&G::Move) -> Option<u32>,
    ) -> Self {
        Self {
            index,
            stones,
            start,
            previewed_take: ctx.preview.and_then(&take).unwrap_or(0),
            last_take: ctx.last_move.and_then(|(_, mv)| take(mv)).unwrap_or(0),
            winning: ctx.winning.iter().copied().filter_map(take).collect(),
            binary: false,
            lang: ctx.lang,
        }
    }

    pub fn cache_key(&self) -> Vec<u32> {
        [&[self.stones, self.previewed_take, self.last_take], &self.winning[..]].concat()
    }

    /// `bar_max` is used if the pile is rendered as a bar. `describe` puts a take into words, or
    /// returns `None` if it is illegal.
    pub fn build(&self, bar_max: u32, describe: impl Fn(u32) -> Option<String>) -> Row {
        let (number, lang) = (self.index + 1, self.lang);
        let label = lang.pile_of(number, self.stones);
        let previewed_count =
            (self.previewed_take > 0).then(|| self.stones.saturating_sub(self.previewed_take));
        let kind = if self.binary { RowKind::BinaryPile } else { RowKind::Pile };
        let row = Row {
            kind,
            number: Some(number),
            count: Some(self.stones),
            previewed_count,
            label,
            ..Row::default()
        };
        match slots(self.start, self.stones) {
            Some(slots) => Row {
                pieces: (0..slots).map(|index| self.piece(index, &describe)).collect(),
                ..row
            },
            None => {
                // A longer number would not fit in the placeholder, and the bar shows it anyway.
                let limit = if self.stones < 10_000_000 {
                    format!("≤ {}", self.stones)
                } else {
                    String::new()
                };
                let fields = vec![(lang.how_many_from(number), limit)];
                let form =
                    NumberForm { prefix: vec![number as u32], fields, button: lang.take_word() };
                Row { bar_max: Some(bar_max), form: Some(form), ..row }
            }
        }
    }

    fn piece(&self, index: u32, describe: impl Fn(u32) -> Option<String>) -> Piece {
        if index >= self.stones {
            return Piece::vacancy(PieceKind::Stone, index - self.stones < self.last_take);
        }
        let (count, lang) = (self.stones - index, self.lang);
        let mut piece = Piece::new(PieceKind::Stone)
            .with_if(Modifier::Lifted, count <= self.previewed_take)
            .with_if(Modifier::WithWinning, self.winning.iter().any(|&winning| count < winning));
        if self.binary {
            piece = in_binary_group(piece, index, self.stones);
        }
        let Some(description) = describe(count) else { return piece.with(Modifier::Fixed) };
        let label = lang.leaving(description, index);
        Piece { take: Some(count), ..piece.button(label) }
            .winning(self.winning.contains(&count), lang)
    }
}

impl<G: PileGame> PlayableBoard for G {
    fn footprint(&self, start: &Self, binary: bool) -> Footprint {
        let row = if binary && G::IS_NIM { RowFootprint::Binary } else { RowFootprint::Pile };
        footprint_of_piles(start.piles(), self.piles(), row)
    }

    fn row_of(&self, take: &Take) -> usize {
        take.pile
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let bar_max = largest(ctx.start.piles());
        let row = |(index, (&stones, &start))| {
            let count = |take: &Take| (take.pile == index).then_some(take.count);
            let mut pile = PileRow::new(ctx, index, stones, start, count);
            pile.binary = ctx.binary && G::IS_NIM;
            let describe = |count| {
                let take = Take { pile: index, count };
                self.allows(count, stones).then(|| self.describe_move(&take, ctx.lang))
            };
            ctx.cached_row(index, pile.cache_key(), || pile.build(bar_max, describe))
        };
        self.piles().iter().zip(ctx.start.piles()).enumerate().map(row).collect()
    }

    fn press(&self, _: &Draft<Take>, (pile, index): Coords) -> Draft<Take> {
        Draft::of(Take { pile, count: self.piles()[pile] - index as u32 })
    }

    fn describe_move(&self, take: &Take, lang: Lang) -> String {
        match self.piles() {
            [_] => lang.take(take.count),
            _ => lang.take_from(take.count, take.pile + 1),
        }
    }

    fn describe_played(&self, take: &Take, who: Who, lang: Lang) -> String {
        match self.piles() {
            [_] => lang.took_count(who, take.count),
            _ => lang.took_from(who, take.count, take.pile + 1),
        }
    }

    fn confirm_label(&self, take: &Take, lang: Lang) -> Option<String> {
        Some(lang.take(take.count))
    }

    fn taken(&self, take: &Take) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Stone, take.count))
    }
}

impl<G: PileGame> Board for G {
    fn features(&self) -> Features {
        Features {
            ends_with_last_stone: self.smallest_playable_pile() == 1,
            ..Features::TAKING_STONES
        }
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [if G::IS_NIM { lang.nim_prompt() } else { lang.batnum_prompt() }; 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let game = self.clone();
        let build = editing.on_edit(move |piles: Vec<u32>| game.with_piles(&piles));
        PileEditor::new(editing, self.piles(), self.allowed_piles(), build).html()
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        PileGame::rule(self, lang)
    }

    fn why_stuck(&self, _: Rule, lang: Lang) -> Option<String> {
        // If taking one stone is allowed but stones remain, the rule must be "at most half".
        let why = match self.allows(1, 2) {
            true => lang.half_is_none().into(),
            false => lang.too_few_left(self.smallest_playable_pile()),
        };
        self.piles().iter().any(|&stones| stones > 0).then_some(why)
    }
}
