//! The values as coloured cells, folded so that a period shows as columns.

use std::fmt::Write;

use yew::prelude::*;

use super::actions::{adjusts, plays};
use crate::{
    games::{HeapRule, HeapValues, notation::Span},
    play::Start,
    theory::heaps::Period,
    ui::{
        store::Ui,
        text::thousands,
        widgets::{Button, arrow_keys, axis_label, group, number_field, paragraph},
    },
};

const USUAL_FOLD: usize = 16;
/// A wider fold is drawn as dots, which have no room for numbers or fingers.
const WIDEST_CELLS: usize = 40;
const CELL_ROWS: usize = 10;
const DOT_COLUMNS: usize = 200;
const DOT_ROWS: usize = 40;
/// `styles/lab.css` has a colour for 0, and this many for the other values in turn.
const COLOURS: usize = 10;

fn colour(value: u16) -> usize {
    usize::from(value).checked_sub(1).map_or(0, |value| value % COLOURS + 1)
}

pub(super) fn strip(ui: &Ui, rule: &HeapRule, values: &[u16], period: Option<Period>) -> Html {
    let (lang, from) = (ui.lang, ui.page.from as usize);
    // A short period is repeated to fill the row.
    let fitting = period.map(|period| period.period).filter(|&period| period <= WIDEST_CELLS);
    let usual = fitting.map_or(USUAL_FOLD, |period| period * (USUAL_FOLD / period).max(1));
    let width = ui.page.fold.map_or(usual, |width| width as usize);
    let rows = values.get(from..).unwrap_or_default().chunks(width);

    let most = HeapValues::MOST as u32;
    let mut controls = vec![
        number_field(
            lang.fold(),
            width,
            Span::new(1, most),
            adjusts(ui, |page, width| page.fold = Some(width)),
        ),
        number_field(
            lang.first_heap(),
            from,
            Span::new(0, most),
            adjusts(ui, |page, from| page.from = from),
        ),
    ];
    if let Some(found) = period {
        let align = adjusts(ui, |page, found: Period| {
            (page.fold, page.from) = (Some(found.period as u32), found.preperiod as u32)
        });
        controls.push(Button::new(lang.fold_at_period(), align.reform(move |()| found)).into());
    }
    let largest = rule.largest_heap();
    let (drawing, help) = if width <= WIDEST_CELLS {
        let beyond = if from + width * CELL_ROWS > largest as usize {
            lang.too_large_to_play(thousands(largest))
        } else {
            String::new()
        };
        (
            cells(ui, rule, rows.take(CELL_ROWS).collect(), from, width),
            lang.sentences(&[lang.strip_help(), &beyond]),
        )
    } else {
        let help = lang.wide_strip_help(width.min(DOT_COLUMNS));
        (dots(rows.take(DOT_ROWS).collect(), width.min(DOT_COLUMNS), &help), help)
    };
    group("fields", [group("buttons sheet-controls", controls), drawing, paragraph("help", &help)])
}

fn cells(ui: &Ui, rule: &HeapRule, rows: Vec<&[u16]>, from: usize, width: usize) -> Html {
    let (player, rule) = (ui.clone(), rule.clone());
    let largest = rule.largest_heap() as usize;
    let play = Callback::from(move |heap: usize| {
        plays(&player, rule.position(heap as u32).map(Start::Given)).emit(())
    });
    let cell = |index: usize, value: u16| {
        let label = ui.lang.heap_value(from + index, value);
        html! {
            <button
                id={format!("cell-{index}")}
                class={format!("cell colour-{}", colour(value))}
                tabindex={if index == 0 { "0" } else { "-1" }}
                aria-disabled={(from + index > largest).then_some("true")}
                aria-label={label.clone()}
                title={label}
                onclick={play.reform(move |_| from + index)}
            >
                {value}
            </button>
        }
    };
    let row = |(row, values): (usize, &&[u16])| {
        let head = axis_label(&(from + row * width).to_string());
        group(
            "cell-row",
            [head].into_iter().chain(
                values.iter().enumerate().map(|(column, &value)| cell(row * width + column, value)),
            ),
        )
    };
    let offset = |column: usize| axis_label(&format!("+{column}"));
    html! {
        <div class="cell-grid scrolls values" role="toolbar" aria-label={ui.lang.grundy_values()} onkeydown={arrow_keys}>
            {group("cell-row offsets", [axis_label("")].into_iter().chain((0..width).map(offset)))}
            {for rows.iter().enumerate().map(row)}
        </div>
    }
}

fn dots(rows: Vec<&[u16]>, columns: usize, label: &str) -> Html {
    let mut paths = vec![String::new(); COLOURS + 1];
    for (y, row) in rows.iter().enumerate() {
        for (x, &value) in row.iter().take(columns).enumerate() {
            let _ = write!(paths[colour(value)], "M{x} {y}h1v1h-1z");
        }
    }
    let path = |(colour, path): (usize, String)| html! { <path class={format!("colour-{colour}")} d={path} /> };
    html! {
        <svg class="dots-strip" role="img" aria-label={label.to_owned()} viewBox={format!("0 0 {columns} {}", rows.len().max(1))}>
            {for paths.into_iter().enumerate().map(path)}
        </svg>
    }
}
