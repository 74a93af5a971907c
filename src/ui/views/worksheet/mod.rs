//! Printable pages of positions, and for the teacher their answer keys on pages of their own.

mod answers;
mod controls;
mod paper;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    play::teaching::Sheet,
    session::{Audience, SheetOptions, SheetSource},
    ui::{
        browser::job::use_job,
        store::Ui,
        widgets::{element, group, loading, paragraph, use_keyed_state},
    },
};

/// Rendering hundreds of pictures at once would block the page, so they come this many at a time.
const PROBLEMS_PER_RENDER: usize = 12;

/// A count that climbs to `total` over several renders, and starts again when `key` changes.
#[hook]
fn use_gradual_count<K: PartialEq + 'static>(total: usize, key: K) -> usize {
    let (batches, set_batches): (usize, _) = use_keyed_state(key);
    let count = total.min((batches + 1) * PROBLEMS_PER_RENDER);
    use_effect(move || {
        // The delay lets the browser lay out each batch by itself.
        let timer =
            (count < total).then(|| Timeout::new(20, move || set_batches.emit(batches + 1)));
        move || drop(timer)
    });
    count
}

#[derive(Properties, PartialEq)]
pub(super) struct WorksheetProps {
    pub ui: Ui,
    pub options: SheetOptions,
}

#[component]
pub(super) fn Worksheet(WorksheetProps { ui, options }: &WorksheetProps) -> Html {
    let lang = ui.lang;
    let made_of = use_memo(options.source.clone(), SheetSource::collection);
    let (collection, refusal) = &*made_of;
    let recipe = (collection.items.clone(), options.versions, options.allows_repeats);
    let job = use_job(recipe.clone(), async |(items, versions, allows_repeats), meter| {
        Sheet::versions(&items, versions, allows_repeats, meter).await
    });
    let is_shown = |version| !matches!(options.audience, Audience::Pupils { version: Some(only) } if only != version);
    let shown =
        || job.result().into_iter().flatten().enumerate().filter(|&(version, _)| is_shown(version));
    let problems = shown().map(|(_, sheet)| sheet.problems.len()).sum();
    let rendered = use_gradual_count(problems, recipe);
    let is_complete = job.result().is_some() && rendered == problems;
    let controls =
        html! { <controls::Controls ui={ui.clone()} options={options.clone()} {is_complete} /> };
    let Some(sheets) = job.result() else {
        return element(
            "main",
            "page fields",
            [controls, Html::default(), loading(job.progress(), lang)],
        );
    };

    let most = |count: fn(&Sheet) -> usize| sheets.iter().map(count).max().filter(|&most| most > 0);
    let has_problems = most(|sheet| sheet.problems.len()).is_some();
    let is_alike = sheets.len() > 1 && sheets.iter().all(|sheet| *sheet == sheets[0]);
    let notes = [
        refusal
            .as_ref()
            .map(|error| lang.sentences(&[lang.own_position_left_out(), &lang.parse_error(error)])),
        most(|sheet| sheet.stages).map(|count| lang.stages_left_out(count)),
        most(|sheet| sheet.missing).map(|count| {
            if has_problems { lang.problems_missing(count) } else { lang.no_puzzles().into() }
        }),
        (is_alike && has_problems).then(|| lang.versions_alike().into()),
    ];
    let notes =
        group("fields sheet-notes", notes.iter().flatten().map(|note| paragraph("note", note)));
    let pages = || {
        let whole = shown().filter(|(_, sheet)| !sheet.problems.is_empty());
        whole.map(|(version, sheet)| paper::Paper {
            lang,
            options,
            title: &collection.title,
            version,
            problems: &sheet.problems,
        })
    };
    let has_key = options.audience == Audience::Teacher { has_answer_key: true };
    let keys = pages().filter(|_| has_key && is_complete).map(|paper| paper.key());
    let mut left = rendered;
    let sheets = pages().map_while(|paper| {
        let count = left.min(paper.problems.len());
        left -= count;
        (count > 0).then(|| paper.sheet(count))
    });
    // With keys, Yew keeps the pages that it has rendered when more are added.
    let papers = sheets.chain(keys).enumerate().map(|(key, paper)| html! { <key={key}>{paper}</> });
    element("main", "page fields", [controls, notes, papers.collect()])
}
