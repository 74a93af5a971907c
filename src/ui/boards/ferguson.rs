//! The board of Ferguson's game, two boxes of sweets. The player presses the box to empty, then the
//! place to split the other.

use super::{
    piles::{largest, slots},
    prelude::*,
};
use crate::games::{Ferguson, ferguson::Share};

/// Both boxes have the same number of slots, because sweets move from one to the other.
fn slots_of(game: &Ferguson, start: &Ferguson, index: usize) -> Option<u32> {
    slots(largest(&start.boxes()), game.boxes()[index])
}

fn boxes_after(game: &Ferguson, &Share { emptied, moved }: &Share) -> [u32; 2] {
    let kept = game.boxes()[1 - emptied] - moved;
    if emptied == 0 { [moved, kept] } else { [kept, moved] }
}

fn sweet(game: &Ferguson, ctx: &RenderContext<'_, Ferguson>, (row, index): Coords) -> Piece {
    let (sweets, index) = (game.boxes()[row], index as u32);
    let emptied = ctx.preview.map(|share| share.emptied).or(ctx.anchor.map(|(row, _)| row));
    let moved = ctx.preview.map_or(0, |share| share.moved);
    if emptied == Some(row) && index < moved {
        return Piece::new(PieceKind::Sweet).with(Modifier::Arriving);
    }
    if index >= sweets {
        let was_there = ctx.last_move.is_some_and(|(before, _)| index < before.boxes()[row]);
        return Piece::vacancy(PieceKind::Sweet, was_there);
    }
    if emptied == Some(row) {
        return if moved > 0 {
            Piece::new(PieceKind::EmptySlot)
        } else {
            Piece::new(PieceKind::Sweet).with(Modifier::Doomed)
        };
    }
    let was_poured = ctx.last_move.is_some_and(|(_, share)| share.emptied == row);
    let share = Share { emptied: 1 - row, moved: sweets - index };
    let piece = Piece::new(PieceKind::Sweet)
        .with_if(Modifier::Lifted, share.moved <= moved)
        .with_if(Modifier::Poured, was_poured);
    if ctx.anchor.is_none() || index == 0 {
        return piece;
    }
    let piece = piece.button(game.describe_move(&share, ctx.lang)).with(Modifier::Offered);
    piece.winning(ctx.winning.contains(&&share), ctx.lang)
}

impl PlayableBoard for Ferguson {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        Footprint::of((0..2).map(|index| {
            slots_of(self, start, index).map_or(RowFootprint::Bar, RowFootprint::Pile)
        }))
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let lang = ctx.lang;
        let build_row = |index: usize| {
            let (number, sweets) = (index + 1, self.boxes()[index]);
            let label = lang.box_of(number, sweets);
            let mut row = Row {
                kind: RowKind::Box,
                number: Some(number),
                count: Some(sweets),
                previewed_count: ctx.preview.map(|share| boxes_after(self, share)[index]),
                label,
                ..Row::default()
            };
            match slots_of(self, ctx.start, index) {
                Some(slots) => row
                    .pieces
                    .extend((0..slots as usize).map(|slot| sweet(self, ctx, (index, slot)))),
                None => row.bar_max = Some(largest(&ctx.start.boxes())),
            }
            let lid = Piece::new(PieceKind::Lid);
            match ctx.anchor {
                None if self.boxes()[1 - index] > 1 => {
                    let wins = ctx.winning.iter().any(|share| share.emptied == index);
                    row.pieces.push(lid.button(lang.empty_box(number)).winning(wins, lang));
                }
                Some((emptied, _)) if emptied == index => {
                    row.pieces.push(lid.with(Modifier::Chosen).button(lang.keep_box(number)));
                }
                Some((emptied, _)) if row.bar_max.is_some() => {
                    let fields =
                        vec![(lang.how_many_across(emptied + 1), format!("≤ {}", sweets - 1))];
                    row.form = Some(NumberForm {
                        prefix: vec![emptied as u32 + 1],
                        fields,
                        button: lang.move_word(),
                    });
                }
                // Yew diffs a list from its end. Without a placeholder for the lid, each sweet
                // would be matched with its neighbour's element.
                _ => row.pieces.push(Piece::new(PieceKind::NoLid)),
            }
            Rc::new(row)
        };
        vec![build_row(0), build_row(1)]
    }

    fn press(&self, draft: &Draft<Share>, (row, index): Coords) -> Draft<Share> {
        match draft.anchor {
            None => Draft::anchored((row, 0)),
            Some((emptied, _)) if emptied == row => Draft::EMPTY,
            Some((emptied, _)) => Draft {
                mv: Some(Share { emptied, moved: self.boxes()[row] - index as u32 }),
                ..*draft
            },
        }
    }

    fn describe_move(&self, share: &Share, lang: Lang) -> String {
        let [first, second] = boxes_after(self, share);
        lang.share_into(share.emptied + 1, first, second)
    }

    fn describe_played(&self, share: &Share, who: Who, lang: Lang) -> String {
        let [first, second] = boxes_after(self, share);
        lang.shared_into(who, share.emptied + 1, first, second)
    }

    fn taken(&self, share: &Share) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Sweet, self.boxes()[share.emptied]))
    }
}

impl Board for Ferguson {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.ferguson_prompt(), lang.ferguson_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, build) = (editing.lang, editing.on_edit(|boxes: Vec<u32>| Self::new(&boxes)));
        let name = Callback::from(move |number| lang.box_number(number));
        let piles = PileEditor::new(editing, &self.boxes(), Self::SWEETS, build);
        PileEditor { piece: PieceKind::Sweet, name, add_button: None, ..piles }.html()
    }
}
