//! The board of Lasker's Nim. The player presses a stone, then chooses in the tray whether to take
//! the stones from there on or to split the pile there.

use super::{
    piles::{PileRow, largest},
    prelude::*,
};
use crate::{
    games::{
        Lasker,
        lasker::{Change, How},
        notation::Joined,
    },
    ui::widgets::{self, data_table, paragraph},
};

/// The explanation lists the Grundy values of piles up to this size.
const LARGEST_PILE_IN_TABLE: u32 = 8;

/// What a board row shows. A pile that is rendered as a bar has a second row, with the number field
/// that splits it.
#[derive(Clone, Copy, PartialEq)]
enum RowRole {
    Pile(usize),
    SplitForm(usize),
}

fn row_roles(game: &Lasker) -> Vec<RowRole> {
    let of_pile = |(pile, &stones): (usize, &u32)| {
        [RowRole::Pile(pile)]
            .into_iter()
            .chain((stones > MAX_DRAWN).then_some(RowRole::SplitForm(pile)))
    };
    game.piles().iter().enumerate().flat_map(of_pile).collect()
}

/// The number of slots in each row. It is the same for all, because a split moves piles to other
/// rows.
fn slots(game: &Lasker, start: &Lasker) -> u32 {
    let piles = game.piles().iter().chain(start.piles()).copied();
    piles.filter(|&stones| stones <= MAX_DRAWN).max().unwrap_or(0)
}

/// The moves that the stone at these coordinates offers: taking it and those after it, and
/// splitting the pile before it.
fn choices(game: &Lasker, (row, index): Coords) -> Vec<Change> {
    let Some(&RowRole::Pile(pile)) = row_roles(game).get(row) else { return Vec::new() };
    let kept = index as u32;
    let split = (kept > 0).then_some(How::Split(kept));
    [How::Take(game.piles()[pile] - kept)]
        .into_iter()
        .chain(split)
        .map(|how| Change { pile, how })
        .collect()
}

fn stones_row(game: &Lasker, ctx: &RenderContext<'_, Lasker>, row: usize, pile: usize) -> Row {
    let (stones, lang) = (game.piles()[pile], ctx.lang);
    let take = |change: &Change| match change.how {
        How::Take(count) if change.pile == pile => Some(count),
        _ => None,
    };
    let mut builder = PileRow::new(ctx, pile, stones, slots(game, ctx.start), take);
    // A stone here offers two moves, so the loop below sets its label and its winning mark.
    builder.winning.clear();
    let mut pile_row = builder.build(largest(ctx.start.piles()), |_| Some(String::new()));
    let split_at = match ctx.preview {
        Some(&Change { pile: split, how: How::Split(kept) }) if split == pile => Some(kept),
        _ => None,
    };
    let anchor = ctx.anchor.filter(|anchor| anchor.0 == row).map(|anchor| anchor.1 as u32);
    for (index, piece) in (0..stones).zip(&mut pile_row.pieces) {
        let moves = [How::Take(stones - index), How::Split(index)].map(|how| Change { pile, how });
        let label = match index {
            0 => game.describe_move(&moves[0], lang),
            _ => lang.stone_of_pile(index + 1, pile + 1),
        };
        let is_lifted = [split_at, anchor].into_iter().flatten().any(|first| first <= index);
        *piece = Piece { label, take: None, ..piece.clone() }
            .with_if(Modifier::Lifted, is_lifted)
            .winning(moves.iter().any(|mv| ctx.winning.contains(&mv)), lang);
    }
    pile_row
}

fn split_form(game: &Lasker, pile: usize, lang: Lang) -> Row {
    let fields = vec![(lang.how_many_stay(pile + 1), format!("≤ {}", game.piles()[pile] - 1))];
    let form = NumberForm { prefix: vec![pile as u32 + 1, 0], fields, button: lang.split_word() };
    Row { kind: RowKind::SplitForm, label: lang.pile(pile + 1), form: Some(form), ..Row::default() }
}

fn tray(game: &Lasker, ctx: &RenderContext<'_, Lasker>, anchor: Coords) -> Row {
    let lang = ctx.lang;
    let chip = |change: Change| {
        let words = match change.how {
            How::Take(count) => lang.take(count),
            How::Split(kept) => lang.split_as(kept, game.piles()[change.pile] - kept),
        };
        let piece =
            Piece::new(PieceKind::Chip).text(words).button(game.describe_move(&change, lang));
        piece.with(Modifier::Offered).winning(ctx.winning.contains(&&change), lang)
    };
    let pieces = choices(game, anchor).into_iter().map(chip).collect();
    Row { kind: RowKind::Tray, label: lang.take_or_split().into(), pieces, ..Row::default() }
}

/// A row of the explanation: the values that takes and splits reach, and the pile's own value.
fn values_row(stones: u32) -> Vec<widgets::Cell> {
    let reached = |is_split| {
        let moves = How::all(stones).filter(|how| matches!(how, How::Split(_)) == is_split);
        let mut values: Vec<u32> = moves.map(|how| how.reaches(stones).0).collect();
        values.sort_unstable();
        values.dedup();
        widgets::Cell::new(Joined(&values, ", "))
    };
    let value = widgets::Cell::new(Lasker::worth(stones)).class_if("value", true);
    vec![widgets::Cell::head(stones), reached(false), reached(true), value]
}

impl PlayableBoard for Lasker {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        let slots = slots(self, start);
        Footprint::of(row_roles(self).into_iter().map(|role| match role {
            RowRole::Pile(pile) if self.piles()[pile] <= MAX_DRAWN => RowFootprint::Pile(slots),
            _ => RowFootprint::Bar,
        }))
    }

    fn row_of(&self, change: &Change) -> usize {
        row_roles(self).iter().position(|&role| role == RowRole::Pile(change.pile)).unwrap_or(0)
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let build_row = |row, role| match role {
            RowRole::Pile(pile) => stones_row(self, ctx, row, pile),
            RowRole::SplitForm(pile) => split_form(self, pile, ctx.lang),
        };
        let rows = row_roles(self).into_iter().enumerate();
        let rows = rows.map(|(row, role)| ctx.row_if_needed(row, || build_row(row, role).into()));
        rows.chain(ctx.anchor.map(|anchor| tray(self, ctx, anchor).into())).collect()
    }

    fn press(&self, draft: &Draft<Change>, coords: Coords) -> Draft<Change> {
        match (draft.anchor, &choices(self, coords)[..]) {
            (Some(anchor), []) => {
                Draft { mv: choices(self, anchor).get(coords.1).copied(), ..*draft }
            }
            (_, &[only]) => Draft::of(only),
            (anchor, _) if anchor == Some(coords) => Draft::EMPTY,
            _ => Draft::anchored(coords),
        }
    }

    fn describe_move(&self, &Change { pile, how }: &Change, lang: Lang) -> String {
        match how {
            How::Take(count) => lang.take_from(count, pile + 1),
            How::Split(kept) => lang.split_pile(pile + 1, kept, self.piles()[pile] - kept),
        }
    }

    fn describe_played(&self, &Change { pile, how }: &Change, who: Who, lang: Lang) -> String {
        match how {
            How::Take(count) => lang.took_from(who, count, pile + 1),
            How::Split(kept) => lang.did_split_pile(who, pile + 1, kept, self.piles()[pile] - kept),
        }
    }

    fn taken(&self, change: &Change) -> Option<(PieceKind, u32)> {
        if let How::Take(count) = change.how { Some((PieceKind::Stone, count)) } else { None }
    }
}

impl Board for Lasker {
    fn features(&self) -> Features {
        Features { has_tray: true, ends_with_last_stone: true, ..Features::default() }
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.lasker_prompt(), lang.lasker_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let build = editing.on_edit(|piles: Vec<u32>| Self::new(&piles));
        PileEditor::new(editing, self.piles(), Self::STONES, build).html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let (title, head) = (lang.lasker_trick(), widgets::Cell::head);
        let heads =
            [lang.column_pile(), lang.column_takes(), lang.column_splits(), lang.column_value()];
        let rows =
            [heads.map(head).into()].into_iter().chain((1..=LARGEST_PILE_IN_TABLE).map(values_row));
        let table = data_table("plain-table", title, rows.collect());
        let example = Html::from_iter([table, paragraph("", lang.lasker_values())]);
        Some(Trick { title, intro: lang.lasker_intro().into(), example })
    }
}
