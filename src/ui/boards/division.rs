//! The board of Division. The player presses a tile and then a divisor, repeats that for any other
//! tiles in the row, and confirms.

use super::{
    prelude::*,
    trick::{dots, truncated_table},
};
use crate::{
    games::{
        Division,
        division::{Divide, prime_factors, proper_divisors},
        notation::Joined,
    },
    ui::{text::MAX_LISTED, widgets},
};

/// The new number at `coords`, if `divide` changes that tile.
fn new_number(divide: &Divide, (row, column): Coords) -> Option<u32> {
    divide
        .changes
        .iter()
        .find(|change| divide.row == row && change.0 == column)
        .map(|change| change.1)
}

/// Whether a tile's name needs its column, because the row is long or repeats the number.
fn needs_column(game: &Division, (row, column): Coords) -> bool {
    let numbers = game.row(row);
    numbers.len() > MAX_LISTED
        || numbers.iter().filter(|&&number| number == numbers[column]).count() > 1
}

fn tile_name(game: &Division, coords: Coords, lang: Lang) -> String {
    let number = game.row(coords.0)[coords.1];
    if needs_column(game, coords) {
        lang.number_in_column(number, coords.1 + 1)
    } else {
        number.to_string()
    }
}

/// Lists a move's changes, as in "12 to 4, 5 to 1".
fn describe_changes(game: &Division, Divide { row, changes }: &Divide, lang: Lang) -> String {
    let change = |&(column, divisor): &(usize, u32)| {
        lang.change(tile_name(game, (*row, column), lang), divisor)
    };
    lang.short_list(changes.iter().map(change))
}

fn tile(game: &Division, ctx: &RenderContext<'_, Division>, coords: Coords) -> Piece {
    let number = game.row(coords.0)[coords.1];
    let previewed = ctx.preview.and_then(|divide| new_number(divide, coords));
    let mut piece = Piece::new(PieceKind::Tile)
        .text(previewed.unwrap_or(number))
        .with_if(Modifier::Long, previewed.unwrap_or(number) > 999)
        .with_if(Modifier::Spent, number == 1)
        .with_if(Modifier::Lifted, previewed.is_some())
        .with_if(Modifier::Chosen, ctx.anchor == Some(coords))
        .with_if(
            Modifier::Changed,
            ctx.last_move.is_some_and(|(_, divide)| new_number(divide, coords).is_some()),
        );
    if let Some(divisor) = previewed {
        piece.label = ctx.lang.change(tile_name(game, coords, ctx.lang), divisor);
    } else if number > 1 && needs_column(game, coords) {
        piece.label = tile_name(game, coords, ctx.lang);
    }
    piece.can_press = number > 1;
    piece.winning(winning_number(ctx, coords).is_some(), ctx.lang)
}

/// The one winning move to mark in `row`. The tiles of several moves could not be told apart.
fn winning_in<'a>(ctx: &RenderContext<'a, Division>, row: usize) -> Option<&'a Divide> {
    ctx.winning.iter().copied().find(|divide| divide.row == row)
}

fn winning_number(ctx: &RenderContext<'_, Division>, coords: Coords) -> Option<u32> {
    new_number(winning_in(ctx, coords.0)?, coords)
}

/// Encodes everything that the tiles of `row` show.
fn cache_key(game: &Division, ctx: &RenderContext<'_, Division>, row: usize) -> Vec<u32> {
    let mut cache_key = game.row(row).to_vec();
    for divide in [ctx.preview, ctx.last_move.map(|(_, divide)| divide), winning_in(ctx, row)] {
        let changes = divide.filter(|divide| divide.row == row).map_or(&[][..], |it| &it.changes);
        cache_key.push(changes.len() as u32);
        cache_key.extend(changes.iter().flat_map(|&(column, divisor)| [column as u32, divisor]));
    }
    cache_key.extend(ctx.anchor.filter(|coords| coords.0 == row).map(|coords| coords.1 as u32));
    cache_key
}

fn tray(game: &Division, ctx: &RenderContext<'_, Division>, coords: Coords) -> Row {
    let (number, lang) = (game.row(coords.0)[coords.1], ctx.lang);
    let wins = winning_number(ctx, coords);
    let chip = |divisor| {
        let label =
            if divisor == number { lang.keep(number) } else { lang.change(number, divisor) };
        let piece =
            Piece::new(PieceKind::Chip).text(divisor).with_if(Modifier::Spent, divisor == number);
        piece.button(label).with(Modifier::Offered).winning(wins == Some(divisor), lang)
    };
    let pieces = proper_divisors(number).into_iter().chain([number]).map(chip).collect();
    Row { kind: RowKind::Tray, label: lang.divisors_of(number), pieces, ..Row::default() }
}

/// Lists the numbers' prime factors, as in "12 = 2×2×3, 5".
fn factors(numbers: &[u32], lang: Lang) -> String {
    let factorise = |&number: &u32| match &prime_factors(number).collect::<Vec<_>>()[..] {
        [_] => number.to_string(),
        primes => format!("{number}\u{a0}=\u{a0}{}", Joined(primes, "×")),
    };
    let mut factorised: Vec<String> =
        numbers.iter().filter(|&&number| number > 1).take(MAX_LISTED + 1).map(factorise).collect();
    if let Some(beyond) = factorised.get_mut(MAX_LISTED) {
        *beyond = "…".into();
    }
    lang.list(&factorised)
}

impl PlayableBoard for Division {
    fn footprint(&self, _: &Self, _: bool) -> Footprint {
        let pieces = self.row(0).len() as u32;
        let row = RowFootprint::Unbroken { pieces, size: (pieces as f32 * 1.7 + 1.0, 1.4) };
        Footprint { text_scale: 0.5, ..Footprint::of(std::iter::repeat_n(row, self.part_count())) }
    }

    fn row_of(&self, divide: &Divide) -> usize {
        divide.row
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let build_row = |row: usize| {
            Row::grid(
                row,
                (0..self.row(row).len()).map(|column| tile(self, ctx, (row, column))).collect(),
                ctx.lang,
            )
        };
        (0..self.part_count())
            .map(|row| ctx.cached_row(row, cache_key(self, ctx, row), || build_row(row)))
            .chain(ctx.anchor.map(|coords| tray(self, ctx, coords).into()))
            .collect()
    }

    fn press(&self, draft: &Draft<Divide>, (row, index): Coords) -> Draft<Divide> {
        let in_row = |row| draft.mv.clone().filter(|divide| divide.row == row);
        match draft.anchor {
            Some(coords) if row == self.part_count() => {
                let mut changes = in_row(coords.0).map(|divide| divide.changes).unwrap_or_default();
                changes.retain(|change| change.0 != coords.1);
                if let Some(&divisor) = proper_divisors(self.row(coords.0)[coords.1]).get(index) {
                    changes.push((coords.1, divisor));
                    changes.sort_unstable();
                }
                Draft {
                    anchor: None,
                    can_extend: !changes.is_empty(),
                    mv: (!changes.is_empty()).then_some(Divide { row: coords.0, changes }),
                }
            }
            anchor => Draft {
                anchor: (anchor != Some((row, index))).then_some((row, index)),
                mv: in_row(row),
                can_extend: in_row(row).is_some(),
            },
        }
    }

    fn describe_move(&self, divide: &Divide, lang: Lang) -> String {
        lang.divide_in(describe_changes(self, divide, lang), divide.row + 1)
    }

    fn describe_played(&self, divide: &Divide, who: Who, lang: Lang) -> String {
        lang.divided_in(who, describe_changes(self, divide, lang), divide.row + 1)
    }
}

impl Board for Division {
    fn features(&self) -> Features {
        Features { has_tray: true, ..Features::default() }
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.division_prompt(), lang.division_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let grid = GridEditor::new(editing, self.grid(), Self::NUMBERS, editing.on_edit(Self::new));
        GridEditor { new_value: Self::FRESH, ..grid }.html()
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let table_row = |row: usize| {
            let factors = widgets::Cell::new(factors(self.row(row), lang));
            vec![widgets::Cell::head(lang.row(row + 1)), factors, dots(self.value(row).0)]
        };
        let example = truncated_table(self.part_count(), &table_row, lang.disguise(), lang);
        Some(Trick { title: lang.disguise(), intro: lang.division_disguise().into(), example })
    }

    fn part_name(&self, row: usize, lang: Lang) -> Option<String> {
        Some(lang.row(row + 1))
    }
}
