//! The lab: a rule on one side, and on the other its Grundy values or its misère quotient.

mod actions;
mod builder;
mod csv;
mod finding;
mod plot;
mod quotient;
mod strip;

use actions::{LabProps, lab_callback, start_game_callback};
use finding::Progress;
use yew::prelude::*;

use crate::{
    games::{Deal, HeapValues, MisereQuotient},
    play::Start,
    session::Dialog,
    ui::{
        browser::{
            lab_worker::use_lab_worker,
            sharing::{self, FileType},
        },
        text::thousands,
        widgets::{
            Button, alert, group, paragraph, progress, radios, switch, text, use_keyed_state,
        },
    },
    worker::Question,
};

const SIZES: [u32; 4] = [1 << 8, 1 << 12, 1 << 16, HeapValues::MOST as u32];

#[component]
pub(super) fn Lab(lab: &LabProps) -> Html {
    let LabProps { ui, options } = lab;
    let lang = ui.lang;
    let (rule, is_misere) = (options.rule.clone().unwrap_or_default(), options.is_misere);
    let wanted = match options.heaps.map(|heaps| heaps as usize) {
        heaps if is_misere => heaps.unwrap_or(usize::MAX).min(MisereQuotient::LIMITS.heap + 1),
        heaps => heaps.unwrap_or(SIZES[0] as usize),
    };
    let question = Question { rule: rule.to_string(), is_misere };
    let (is_stopped, set_stopped): (bool, _) = use_keyed_state((question.clone(), wanted));
    let worker = use_lab_worker(question, (!is_stopped).then_some(wanted));

    let findings = worker.findings.borrow();
    let count = if is_misere { findings.values.len() } else { wanted.min(findings.values.len()) };
    let is_busy = findings.next_request().is_some();
    let state = match is_stopped {
        true => Progress::Stopped,
        false if is_busy => Progress::Running,
        false if count < wanted && findings.period.is_none() => Progress::CutShort,
        false => Progress::Finished,
    };
    let is_partial = matches!(state, Progress::Running | Progress::Stopped);

    let words = match is_misere {
        true => finding::of_quotient(&findings.quotient, &rule, state, lang),
        false => finding::of_values(findings.period, count, &rule, state, lang),
    };
    let status =
        html! { <div role="status" aria-busy={is_busy.to_string()}>{paragraph("", &words)}</div> };
    // A computation that finishes with the worker's first reply needs no Stop button.
    let is_long = is_stopped || (is_busy && count > 0);
    let label = if is_stopped { lang.go_on_computing() } else { lang.stop_computing() };
    let stop = is_long.then(|| Button::new(label, set_stopped.reform(move |()| !is_stopped)));
    let stop = stop.map(|button| button.class("small").into()).unwrap_or_default();
    let bar = progress(
        (is_long && !is_stopped && !is_misere).then(|| (count * 100 / wanted) as u8),
        lang,
    );
    let finding = if worker.has_failed() {
        let worker = worker.clone();
        let retry = Button::new(lang.try_again(), Callback::from(move |()| worker.open()));
        alert(lang.lab_not_loaded().into(), vec![retry])
    } else {
        group("note finding", [status, stop, bar])
    };

    let download = {
        let (worker, rule) = (worker.clone(), rule.clone());
        // Misère play has no choice of how many heaps, and its proof may need fewer than are shown.
        let shown = findings.period.filter(|_| is_misere).map(|it| strip::shown_heaps(options, it));
        let heaps = csv::heaps(count, shown);
        Callback::from(move |()| {
            let (name, text) =
                csv::file(&worker.findings.borrow(), &rule, is_misere, heaps.clone(), is_partial);
            sharing::download(&name, FileType::Csv, &text);
        })
    };
    let dealt = rule.position(1).map(|position| Start::Dealt(Deal::like(&position)));
    let buttons = [
        Button::new(lang.play_rule(), start_game_callback(lab, dealt)).class("primary"),
        Button::new(
            if is_partial && is_long { lang.download_so_far() } else { lang.download_csv() },
            download,
        )
        .enabled(count > 0),
        Button::new(lang.share(), ui.opens(Dialog::Share)),
    ];

    let picked = SIZES.iter().position(|&size| size as usize == wanted).unwrap_or(usize::MAX);
    let resize = lab_callback(lab, |options, index: usize| options.heaps = Some(SIZES[index]));
    let set_misere =
        lab_callback(lab, |options, is_on| (options.is_misere, options.heaps) = (is_on, None));
    let question = [
        text("h1", "", lang.lab_title()),
        html! { <builder::Builder ..lab.clone() /> },
        switch(lang.lab_misere(), is_misere, set_misere),
        if is_misere {
            paragraph("help", lang.quotient_help())
        } else {
            radios(lang.heaps(), &SIZES.map(thousands), picked, resize)
        },
    ];
    let name = lang.heap_rule(&rule);
    let answer = [
        text(
            "h2",
            "",
            &if is_misere { lang.quotient_under(name) } else { lang.values_under(name) },
        ),
        finding,
        html! { <strip::FoldFields lab={lab.clone()} period={findings.period} /> },
        strip::strip(lab, &rule, &findings, state),
        match is_misere {
            true => quotient::facts(&findings.quotient, lang),
            false => plot::plot(&findings.values[..count], !is_busy, lang),
        },
        group("buttons", buttons),
    ];
    let period = findings.period.map(|period| period.period.to_string());
    let order = (is_misere && period.is_some()).then(|| findings.quotient.order().to_string());
    html! {
        <main class="page lab" data-heaps={count.to_string()} data-period={period} data-quotient={order}>
            {group("fields", question)}
            {group("fields", answer)}
        </main>
    }
}
