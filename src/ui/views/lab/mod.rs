//! The lab: a rule on one side, its Grundy values on the other.

mod actions;
mod builder;
mod plot;
mod strip;

use std::{cell::RefCell, fmt::Write};

use actions::{adjusts, plays};
use yew::prelude::*;

use crate::{
    games::{Deal, HeapRule, HeapValues, Kind},
    play::Start,
    session::Panel,
    theory::heaps::{Period, Proof},
    ui::{
        browser::{job::use_job, sharing},
        store::UiProps,
        text::{Lang, thousands},
        widgets::{Button, group, paragraph, progress, radios, text, use_state_until},
    },
};

const SIZES: [u32; 4] = [1 << 8, 1 << 12, 1 << 16, HeapValues::MOST as u32];

#[component]
pub(super) fn Lab(UiProps { ui }: &UiProps) -> Html {
    let (lang, page) = (ui.lang, &ui.page);
    let (rule, wanted) =
        (page.lab.clone().unwrap_or_default(), page.heaps.unwrap_or(SIZES[0]) as usize);
    // The values outlive the job, so that stopping keeps them and asking for more goes on from them.
    let computed = use_memo(rule.clone(), |rule| RefCell::new(HeapValues::new(rule)));
    let (is_stopped, set_stopped): (bool, _) = use_state_until((rule.clone(), wanted));
    let shared = computed.clone();
    let job =
        use_job((rule.clone(), wanted, is_stopped), async move |(_, wanted, is_stopped), meter| {
            while !is_stopped && !shared.borrow_mut().advance(wanted) {
                meter.report((shared.borrow().values().len() * 100 / wanted) as u8);
                meter.pause().await;
            }
            if is_stopped {
                shared.borrow_mut().look_for_period();
            }
        });

    let lab = computed.borrow();
    let values = &lab.values()[..wanted.min(lab.values().len())];
    let is_running = job.result().is_none();
    let toggle = set_stopped.reform(move |()| !is_stopped);
    let finding = match lab.period() {
        None if is_running => lang.computing(values.len()),
        _ => finding(&lab, values.len(), !is_running && !is_stopped && values.len() < wanted, lang),
    };
    let picked = SIZES.iter().position(|&size| size as usize == wanted).unwrap_or(usize::MAX);
    let resize = adjusts(ui, |page, index: usize| page.heaps = Some(SIZES[index]));
    let csv = {
        let (computed, name) = (computed.clone(), format!("nimsum-{rule}.csv"));
        Callback::from(move |()| {
            sharing::download(&name, &csv(computed.borrow().values().iter().take(wanted)))
        })
    };
    let dealt = rule.position(1).map(|position| Start::Dealt(Deal::like(&position)));
    let buttons = [
        Button::new(lang.play_rule(), plays(ui, dealt)).class("primary"),
        Button::new(lang.download_csv(), csv),
        Button::new(lang.share(), ui.opens(Panel::Share)),
    ];
    let status = html! { <div role="status" aria-busy={is_running.to_string()}>{paragraph("", &finding)}</div> };
    let stop = (job.progress().is_some() || is_stopped).then(|| {
        let label = if is_stopped { lang.go_on_computing() } else { lang.stop_computing() };
        Html::from(Button::new(label, toggle).class("small"))
    });
    let question = [
        text("h1", "", lang.lab_title()),
        html! { <builder::Builder ui={ui.clone()} /> },
        radios(lang.heaps(), &SIZES.map(thousands), picked, resize),
    ];
    let name = match &rule {
        HeapRule::Grundy => lang.game(Kind::Grundy).0.into(),
        HeapRule::Subtraction(takes) if takes.is_squares() => lang.squares().into(),
        rule => rule.to_string(),
    };
    let answer = [
        text("h2", "", &lang.values_under(name)),
        group("note finding", [status, stop.unwrap_or_default(), progress(job.progress(), lang)]),
        strip::strip(ui, &rule, values, lab.period()),
        plot::plot(values, !is_running, lang),
        group("buttons", buttons),
    ];
    html! {
        <main class="page lab" data-heaps={values.len().to_string()}>
            {group("fields", question)}
            {group("fields", answer)}
        </main>
    }
}

fn finding(lab: &HeapValues, count: usize, is_cut_short: bool, lang: Lang) -> String {
    let number = |number: usize| thousands(number as u32);
    match (lab.period(), lab.proof()) {
        (Some(Period { preperiod, period }), proof) => {
            let proof = if matches!(proof, Some(Proof::Window(_))) {
                lang.by_window()
            } else {
                lang.by_guy_smith()
            };
            lang.sentences(&[&lang.period_is(number(period), number(preperiod)), proof])
        }
        (None, proof) => lang.sentences(&[
            &lang.no_period(count),
            if proof.is_none() { lang.no_proof_known() } else { "" },
            if is_cut_short { lang.values_too_large() } else { "" },
        ]),
    }
}

fn csv<'a>(values: impl Iterator<Item = &'a u16>) -> String {
    let mut text = String::from("heap,grundy\n");
    for (heap, value) in values.enumerate() {
        let _ = writeln!(text, "{heap},{value}");
    }
    text
}
