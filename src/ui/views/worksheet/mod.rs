//! Printable pages of positions, and for the teacher their answer keys on pages of their own.

mod answers;
mod controls;
mod paper;

use yew::prelude::*;

use crate::{
    play::teaching::Sheet,
    session::{Audience, SheetOptions, SheetSource},
    ui::{
        browser::job::use_job,
        store::Ui,
        widgets::{element, group, loading, paragraph},
    },
};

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
    let job =
        use_job((collection.items.clone(), options.versions), async |(items, versions), meter| {
            let mut sheets = Vec::new();
            for version in 0..versions {
                meter.report((100 * version / versions) as u8);
                sheets.push(Sheet::of(&items, version, meter).await);
            }
            sheets
        });
    let controls = html! { <controls::Controls ui={ui.clone()} options={options.clone()} /> };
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
        let whole = sheets.iter().enumerate().filter(|(_, sheet)| !sheet.problems.is_empty());
        whole.map(|(version, sheet)| paper::Paper {
            lang,
            options,
            title: &collection.title,
            version,
            problems: &sheet.problems,
        })
    };
    let has_key = options.audience == Audience::Teacher { has_answer_key: true };
    let keys = pages().filter(|_| has_key).map(|paper| paper.key());
    element(
        "main",
        "page fields",
        [controls, notes, pages().map(|paper| paper.sheet()).chain(keys).collect()],
    )
}
