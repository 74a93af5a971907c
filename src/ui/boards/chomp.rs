//! The board of Chomp, a bar of chocolate. The player presses the square to bite at.

use super::prelude::*;
use crate::{
    games::{
        Chomp,
        chomp::{Bite, Pattern},
        notation::Span,
    },
    ui::widgets::{group, paragraph, text},
};

fn name(bite: &Bite, lang: Lang) -> String {
    lang.square(bite.row + 1, bite.column + 1)
}

fn square(game: &Chomp, ctx: &RenderContext<'_, Chomp>, here: Bite) -> Piece {
    let is_eaten_by = |bite: &Bite| here.row >= bite.row && here.column >= bite.column;
    if !game.has(here) {
        let was_there = ctx.last_move.is_some_and(|(before, _)| before.has(here));
        return Piece::vacancy(PieceKind::Chocolate, was_there);
    }
    if game.play(&here).is_err() {
        return Piece {
            label: ctx.lang.poison().into(),
            ..Piece::new(PieceKind::Chocolate).with(Modifier::Poison)
        };
    }
    Piece::new(PieceKind::Chocolate)
        .with_if(Modifier::Lifted, ctx.preview.is_some_and(is_eaten_by))
        .button(game.describe_move(&here, ctx.lang))
        .winning(ctx.winning.contains(&&here), ctx.lang)
}

/// A picture of a small bar with these row lengths, beside a paragraph about it.
fn illustrated_tip(rows: &[u32], words: &str) -> Html {
    let row = |(row, &length): (usize, &u32)| {
        let class =
            |column| if row + column == 0 { "piece chocolate poison" } else { "piece chocolate" };
        group("row", (0..length as usize).map(|column| text("span", class(column), "")))
    };
    group("idea", [group("felt-colours", rows.iter().enumerate().map(row)), paragraph("", words)])
}

impl PlayableBoard for Chomp {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        let grid = (start.lengths()[0] as f32 + 1.0, start.height() as f32 + 0.8);
        Footprint { grid: Some(grid), ..Footprint::of([]) }
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let width = ctx.start.lengths()[0] as usize;
        let row = |row: usize| {
            Row::grid(
                row,
                (0..width).map(|column| square(self, ctx, Bite { row, column })).collect(),
                ctx.lang,
            )
        };
        (0..ctx.start.height())
            .map(row)
            .chain([Row::column_numbers(1..=width)])
            .map(Rc::new)
            .collect()
    }

    fn press(&self, _: &Draft<Bite>, (row, column): Coords) -> Draft<Bite> {
        Draft::of(Bite { row, column })
    }

    fn describe_move(&self, bite: &Bite, lang: Lang) -> String {
        lang.bite(name(bite, lang))
    }

    fn describe_played(&self, bite: &Bite, who: Who, lang: Lang) -> String {
        lang.bit(who, name(bite, lang))
    }

    fn taken(&self, bite: &Bite) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Chocolate, self.size(0) - self.play(bite).ok()?.size(0)))
    }
}

impl Board for Chomp {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.chomp_prompt(); 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, build) = (editing.lang, editing.on_edit(|rows: Vec<u32>| Self::new(&rows)));
        let (rows, name) = (self.lengths(), Callback::from(move |number| lang.row(number)));
        let add_button = rows.last().map(|&length| (lang.add_row(), length));
        let piles = PileEditor::new(editing, &rows, Span::new(1, Self::LENGTHS.high), build);
        PileEditor { piece: PieceKind::Chocolate, name, add_button, ..piles }.html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let here = match self.pattern() {
            Some(Pattern::Arms(across, down)) => lang.chomp_has_arms(across, down),
            Some(Pattern::EqualSides) => lang.chomp_has_equal_sides().into(),
            Some(Pattern::TwoLines(first, second)) => lang.chomp_has_two_lines(first, second),
            Some(Pattern::Rectangle) => lang.chomp_is_whole().into(),
            None => lang.chomp_has_no_pattern().into(),
        };
        let example = Html::from_iter([
            paragraph("note", &lang.labelled(lang.on_its_own(), here)),
            illustrated_tip(&[3, 1, 1], lang.chomp_mirror()),
            illustrated_tip(&[4, 3], lang.chomp_two_rows()),
            illustrated_tip(&[4, 4, 3], lang.chomp_stealing()),
        ]);
        Some(Trick { title: lang.chomp_trick(), intro: lang.chomp_intro().into(), example })
    }

    /// In misère play the player who is left with the poison wins, so it is not given as the reason.
    fn why_stuck(&self, rule: Rule, lang: Lang) -> Option<String> {
        Some(if rule == Rule::Misere { lang.no_safe_square() } else { lang.only_poison() }.into())
    }
}
