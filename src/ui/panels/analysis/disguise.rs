//! Flip and Division, drawn as the Nim piles that they are.

use yew::prelude::*;

use crate::{
    games::{Component, Position, notation::Joined},
    play::explain::Disguise,
    ui::{
        boards::letter,
        text::Lang,
        widgets::{Cell, data_table, group, heading, paragraph},
    },
};

const MOST_LINES: usize = 8;
const MOST_NUMBERS: usize = 4;
const MOST_DOTS: usize = 15;

/// A pile as dots, with its number.
fn pile(size: usize) -> Cell {
    Cell::new(format!("{size} {}", "●".repeat(if size > MOST_DOTS { 0 } else { size })))
        .marked("dots", true)
}

pub(crate) fn disguises(position: &Position, lang: Lang) -> Html {
    let components = position.components();
    let section = |(index, component): (usize, &Component)| {
        let (intro, rows, count, sum): (_, Vec<Vec<Cell>>, _, _) = match Disguise::of(component)? {
            Disguise::Flip { pieces, sum } => {
                let line = |&(row, column): &(usize, usize)| {
                    vec![
                        Cell::head(["★ ", &lang.square(row + 1, column + 1)].concat()),
                        pile(row),
                        pile(column),
                    ]
                };
                (
                    lang.flip_disguise(),
                    pieces.iter().take(MOST_LINES).map(line).collect(),
                    pieces.len(),
                    Some(sum),
                )
            }
            Disguise::Division(sizes) => {
                let line = |(row, &size): (usize, &u32)| {
                    vec![
                        Cell::head(lang.row(row + 1)),
                        Cell::new(factors(component, row, lang)),
                        pile(size as usize),
                    ]
                };
                (
                    lang.division_disguise(),
                    sizes.iter().enumerate().take(MOST_LINES).map(line).collect(),
                    sizes.len(),
                    None,
                )
            }
        };
        let title = if components.len() > 1 {
            format!("{} · {}", letter(index), lang.disguise())
        } else {
            lang.disguise().into()
        };
        let mut parts = vec![
            heading(&title),
            paragraph("help", intro),
            data_table("plain-table", &title, rows),
        ];
        parts.extend(
            (count > MOST_LINES)
                .then(|| paragraph("help", &lang.lines_left_out(count - MOST_LINES))),
        );
        parts.extend(sum.map(|sum| paragraph("", &lang.flip_piles_sum(sum))));
        Some(group("fields", parts))
    };
    components.iter().enumerate().filter_map(section).collect()
}

/// "12 = 2×2×3, 5"
fn factors(component: &Component, row: usize, lang: Lang) -> String {
    let spell = |(number, primes): (u32, Vec<u32>)| match primes.len() {
        1 => number.to_string(),
        _ => format!("{number}\u{a0}=\u{a0}{}", Joined(&primes, "×")),
    };
    let mut numbers: Vec<String> =
        Disguise::factors(component, row).take(MOST_NUMBERS + 1).map(spell).collect();
    if let Some(beyond) = numbers.get_mut(MOST_NUMBERS) {
        *beyond = "…".into();
    }
    lang.list(&numbers)
}
