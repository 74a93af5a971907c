//! The board of Staircase Nim: a pile on each step, with the highest step first.

use super::{
    piles::{PileRow, largest},
    prelude::*,
    trick::{dots, truncated_table},
};
use crate::{
    games::{Staircase, nim::Take},
    ui::widgets,
};

/// The largest indent of the lowest step, in hundredths of a stone.
const MAX_INDENT: u32 = 400;
const STEP_INDENT: u32 = 70;

/// Converts a row's index to its step's index, or back. Steps are numbered from the bottom.
fn reverse_index(game: &Staircase, row: usize) -> usize {
    game.steps().len() - 1 - row
}

fn indent(game: &Staircase, row: usize) -> u32 {
    (row as u32 + 1) * STEP_INDENT.min(MAX_INDENT / game.steps().len() as u32)
}

/// The number of slots on each step. Stones move between steps, so each has room for the largest
/// pile, rounded up to a multiple of five.
fn slots(game: &Staircase, start: &Staircase) -> u32 {
    let drawn = game.steps().iter().chain(start.steps()).filter(|&&stones| stones <= MAX_DRAWN);
    drawn.max().map_or(0, |fullest| fullest.next_multiple_of(5))
}

fn step(game: &Staircase, ctx: &RenderContext<'_, Staircase>, row: usize) -> Row {
    let (index, lang) = (reverse_index(game, row), ctx.lang);
    let stones = game.steps()[index];
    let count = |take: &Take| (take.pile == index).then_some(take.count);
    let bar_max = largest(game.steps()).max(largest(ctx.start.steps()));
    let describe = |count| Some(game.describe_move(&Take { pile: index, count }, lang));
    let pile =
        PileRow::new(ctx, index, stones, slots(game, ctx.start), count).build(bar_max, describe);
    let label = lang.step_of(index + 1, stones);
    let mut step_row = Row { kind: RowKind::Step, label, indent: indent(game, row), ..pile };
    let from_above = |take: &Take| (take.pile == index + 1).then_some(take.count as usize);
    let filled = step_row.pieces.len().min(stones as usize);
    let (before, after) = step_row.pieces.split_at_mut(filled);
    let fallen = ctx.last_move.and_then(|(_, take)| from_above(take)).unwrap_or(0);
    for piece in before.iter_mut().rev().take(fallen) {
        piece.modifiers.push(Modifier::Fallen);
    }
    if let Some(arriving) = ctx.preview.and_then(from_above) {
        for slot in after.iter_mut().take(arriving) {
            *slot = Piece::new(PieceKind::Stone).with(Modifier::Arriving);
        }
        step_row.previewed_count = Some(stones + arriving as u32);
    }
    if let Some(form) = &mut step_row.form {
        form.fields[0].0 = lang.how_many_down(index + 1);
        form.button = lang.move_word();
    }
    step_row
}

impl PlayableBoard for Staircase {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        let row = |&stones: &u32| {
            if stones > MAX_DRAWN {
                RowFootprint::Bar
            } else {
                RowFootprint::Step(slots(self, start))
            }
        };
        let indent = indent(self, self.steps().len() - 1) as f32 / 100.0;
        Footprint { indent, ..Footprint::of(self.steps().iter().rev().map(row)) }
    }

    fn row_of(&self, take: &Take) -> usize {
        reverse_index(self, take.pile)
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        (0..self.steps().len())
            .map(|row| ctx.row_if_needed(row, || step(self, ctx, row).into()))
            .collect()
    }

    fn press(&self, _: &Draft<Take>, (row, index): Coords) -> Draft<Take> {
        let pile = reverse_index(self, row);
        Draft::of(Take { pile, count: self.steps()[pile] - index as u32 })
    }

    fn describe_move(&self, take: &Take, lang: Lang) -> String {
        lang.move_down(take.count, take.pile + 1)
    }

    fn describe_played(&self, take: &Take, who: Who, lang: Lang) -> String {
        lang.moved_down(who, take.count, take.pile + 1)
    }

    fn taken(&self, take: &Take) -> Option<(PieceKind, u32)> {
        (take.pile == 0).then_some((PieceKind::Stone, take.count))
    }
}

impl Board for Staircase {
    fn features(&self) -> Features {
        Features::TAKING_STONES
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.staircase_prompt(); 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, build) = (editing.lang, editing.on_edit(|steps: Vec<u32>| Self::new(&steps)));
        let name = Callback::from(move |number| lang.step(number));
        let piles = PileEditor::new(editing, self.steps(), Self::STONES, build);
        PileEditor { name, add_button: Some((lang.add_step(), 2)), ..piles }.html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let table_row = |part: usize| {
            vec![widgets::Cell::head(lang.step(2 * part + 1)), dots(self.value(part).0)]
        };
        let example = truncated_table(self.part_count(), &table_row, lang.disguise(), lang);
        Some(Trick { title: lang.disguise(), intro: lang.staircase_intro().into(), example })
    }

    fn part_name(&self, part: usize, lang: Lang) -> Option<String> {
        Some(lang.step(2 * part + 1))
    }
}
