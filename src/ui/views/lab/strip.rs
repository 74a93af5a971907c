//! The heaps as coloured cells, folded so that a period shows as columns.

use std::{fmt::Write, ops::Range};

use yew::prelude::*;

use super::{
    actions::{LabProps, lab_callback, start_game_callback},
    finding::Progress,
};
use crate::{
    games::{
        HeapRule, HeapValues,
        notation::{fold, heap_number},
    },
    play::Start,
    session::LabOptions,
    theory::heaps::Period,
    ui::{
        text::{Lang, thousands},
        widgets::{
            Button, TextField, arrow_keys, axis_label, group, live_region, number_field, paragraph,
        },
    },
    worker::Findings,
};

const USUAL_FOLD: usize = 16;
/// A wider strip is drawn as dots, since its cells would be too small to read or tap.
const WIDEST_CELLS: usize = 40;
const CELL_ROWS: usize = 10;
const DOT_COLUMNS: usize = 200;
const DOT_ROWS: usize = 40;
/// `styles/lab.css` has a colour for 0, and this many for the other values in turn.
const COLOURS: usize = 10;
/// From this heap on, a row's label is its offset from the first heap.
const LONG_HEAP: u64 = 10_000_000;

fn colour(value: u16) -> usize {
    usize::from(value).checked_sub(1).map_or(0, |value| value % COLOURS + 1)
}

fn width(options: &LabOptions, period: Option<Period>) -> usize {
    // A short period is repeated to fill the row.
    let fitting = period.map(|period| period.period).filter(|&period| period <= WIDEST_CELLS);
    let usual = fitting.map_or(USUAL_FOLD, |period| period * (USUAL_FOLD / period).max(1));
    options.fold.map_or(usual, |width| width as usize)
}

/// The heaps that the strip covers once a period gives every heap's value.
pub(super) fn shown_heaps(options: &LabOptions, period: Period) -> Range<u64> {
    let width = width(options, Some(period));
    let rows = if width <= WIDEST_CELLS { CELL_ROWS } else { DOT_ROWS };
    options.first_heap..options.first_heap + (width * rows) as u64
}

#[derive(Properties, PartialEq)]
pub(super) struct FoldProps {
    pub lab: LabProps,
    pub period: Option<Period>,
}

#[component]
pub(super) fn FoldFields(FoldProps { lab, period }: &FoldProps) -> Html {
    let LabProps { ui, options } = lab;
    let (lang, from) = (ui.lang, options.first_heap);
    let read = |text: &str| if text.trim().is_empty() { Ok(0) } else { heap_number(&fold(text)) };
    // The typed text, with the heap at that time. It is shown until another control changes the
    // heap.
    let typed = use_state(|| None::<(String, u64)>);
    let shown =
        Option::clone(&typed).filter(|it| it.1 == from).map_or_else(|| from.to_string(), |it| it.0);
    let set_from = lab_callback(lab, |options, from| options.first_heap = from);
    let first_heap = TextField {
        id: "first-heap",
        label: lang.first_heap(),
        value: &shown,
        error: read(&shown).err().map(|error| lang.parse_error(&error)),
        on_input: Callback::from(move |text: String| {
            let heap = read(&text).unwrap_or(from);
            typed.set(Some((text, heap)));
            set_from.emit(heap);
        }),
        ..TextField::default()
    };
    let set_fold = lab_callback(lab, |options, width| options.fold = Some(width));
    let align = lab_callback(lab, |options, found: Period| {
        (options.fold, options.first_heap) = (Some(found.period as u32), found.preperiod as u64)
    });
    let align =
        period.map(|found| Button::new(lang.fold_at_period(), align.reform(move |()| found)));
    // The list always has three items, so that Yew keeps the focused field when the button appears.
    let fields = [
        number_field(lang.fold(), width(options, *period), LabOptions::COUNTS, set_fold),
        first_heap.into(),
        align.map(Html::from).unwrap_or_default(),
    ];
    group("buttons fold-fields", fields)
}

pub(super) fn strip(
    lab: &LabProps,
    rule: &HeapRule,
    findings: &Findings,
    progress: Progress,
) -> Html {
    let (lang, options) = (lab.ui.lang, &lab.options);
    let (from, is_misere) = (options.first_heap, options.is_misere);
    let width = width(options, findings.period);
    let rows = |count: usize, columns: usize| -> Vec<Vec<u16>> {
        let row = |row: usize| {
            let heaps = (from + (row * width) as u64..).take(columns);
            heaps.map_while(|heap| findings.value(heap)).collect::<Vec<_>>()
        };
        (0..count).map(row).take_while(|row| !row.is_empty()).collect()
    };
    let first = match findings.value(from) {
        Some(_) if from == 0 => String::new(),
        Some(_) => describe(findings, from, lang).1,
        None if findings.values.is_empty() => String::new(),
        None if progress == Progress::Running => lang.heap_not_yet(thousands(from)),
        None if progress == Progress::Finished && !is_misere && from < HeapValues::MOST as u64 => {
            lang.sentences(&[&lang.heap_unknown(thousands(from)), lang.compute_more()])
        }
        None => lang.heap_unknown(thousands(from)),
    };
    let largest = rule.largest_heap();
    let (drawing, help) = if findings.value(from).is_none() {
        Default::default()
    } else if width <= WIDEST_CELLS {
        let is_beyond = from + (width * CELL_ROWS) as u64 > u64::from(largest);
        let beyond =
            if is_beyond { lang.too_large_to_play(thousands(largest)) } else { String::new() };
        let help = if is_misere { lang.elements_help() } else { lang.strip_help() };
        (
            cells(lab, rule, findings, &rows(CELL_ROWS, width), width),
            lang.sentences(&[help, &beyond]),
        )
    } else {
        let columns = width.min(DOT_COLUMNS);
        let help = if is_misere {
            lang.wide_elements_help(columns)
        } else {
            lang.wide_strip_help(columns)
        };
        (dots(&rows(DOT_ROWS, columns), columns, &help), help)
    };
    group(
        "fields strip",
        [live_region(paragraph("first-heap", &first)), drawing, paragraph("help", &help)],
    )
}

/// Returns the text of a heap's cell, and its label for a screen reader.
fn describe(findings: &Findings, heap: u64, lang: Lang) -> (String, String) {
    let value = findings.value(heap).unwrap_or_default();
    match findings.quotient.element(heap) {
        None => (value.to_string(), lang.heap_value(thousands(heap), value)),
        Some(word) if value == 0 => {
            (word.to_string(), lang.heap_losing_element(thousands(heap), word))
        }
        Some(word) => (word.to_string(), lang.heap_element(thousands(heap), word)),
    }
}

fn cells(
    lab: &LabProps,
    rule: &HeapRule,
    findings: &Findings,
    rows: &[Vec<u16>],
    width: usize,
) -> Html {
    let LabProps { ui, options } = lab;
    let (player, rule, from) = (lab.clone(), rule.clone(), options.first_heap);
    let largest = u64::from(rule.largest_heap());
    let play = Callback::from(move |heap: u64| {
        let position = heap.try_into().ok().and_then(|heap| rule.position(heap));
        start_game_callback(&player, position.map(Start::Given)).emit(())
    });
    let mut longest = 0;
    let mut cell = |index: usize, value: u16| {
        let heap = from + index as u64;
        let (text, label) = describe(findings, heap, ui.lang);
        longest = longest.max(text.chars().count());
        html! {
            <button
                id={format!("cell-{index}")}
                class={format!("cell colour-{}", colour(value))}
                tabindex={if index == 0 { "0" } else { "-1" }}
                aria-disabled={(heap > largest).then_some("true")}
                aria-label={label.clone()}
                title={label}
                onclick={play.reform(move |_| heap)}
            >
                {text}
            </button>
        }
    };
    let offset = |column: usize| axis_label(&format!("+{column}"));
    let mut lines =
        vec![group("cell-row offsets", [axis_label("")].into_iter().chain((0..width).map(offset)))];
    for (first, values) in (0..).step_by(width).zip(rows) {
        let head = if from < LONG_HEAP {
            axis_label(&(from + first as u64).to_string())
        } else {
            offset(first)
        };
        let cells = (first..).zip(values).map(|(index, &value)| cell(index, value));
        lines.push(group("cell-row", [head].into_iter().chain(cells)));
    }
    let class = classes!(
        "cell-grid",
        "scrolls",
        "values",
        (longest > 2).then_some("wide"),
        (longest > 4).then_some("wider")
    );
    let label = if options.is_misere { ui.lang.heap_elements() } else { ui.lang.grundy_values() };
    html! { <div {class} role="toolbar" aria-label={label} onkeydown={arrow_keys}>{lines}</div> }
}

fn dots(rows: &[Vec<u16>], columns: usize, label: &str) -> Html {
    let mut paths = vec![String::new(); COLOURS + 1];
    for (y, row) in rows.iter().enumerate() {
        for (x, &value) in row.iter().enumerate() {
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
