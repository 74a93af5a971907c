//! What the lab has found, in words.

use crate::{
    games::HeapRule,
    theory::{
        heaps::{Period, Proof},
        quotient::Quotient,
    },
    ui::text::{Lang, thousands},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Running,
    Stopped,
    /// The computation reached a limit before it had all the requested heaps.
    CutShort,
    Finished,
}

fn period_is(Period { preperiod, period }: Period, lang: Lang) -> String {
    lang.period_is(thousands(period as u32), thousands(preperiod as u32))
}

pub(super) fn of_values(
    period: Option<Period>,
    count: usize,
    rule: &HeapRule,
    progress: Progress,
    lang: Lang,
) -> String {
    let proof = match rule.proof() {
        Some(Proof::Window(_)) => lang.by_window(),
        Some(Proof::GuySmith(_)) => lang.by_guy_smith(),
        Some(Proof::Cycles { .. }) => lang.by_cycles(),
        None => lang.no_proof_known(),
    };
    match period {
        Some(period) => lang.sentences(&[&period_is(period, lang), proof]),
        None if progress == Progress::Running => lang.computing(count),
        None => lang.sentences(&[
            if progress == Progress::Stopped { lang.stopped() } else { "" },
            &lang.no_period(count),
            if rule.proof().is_none() { proof } else { "" },
            if progress == Progress::CutShort { lang.values_too_large() } else { "" },
        ]),
    }
}

pub(super) fn of_quotient(
    quotient: &Quotient,
    rule: &HeapRule,
    progress: Progress,
    lang: Lang,
) -> String {
    let next = quotient.heaps.len();
    let Some(last) = next.checked_sub(1) else { return lang.computing(next) };
    let order = lang.order_is(quotient.losing.len(), thousands(quotient.order() as u32));
    if let Some(period) = quotient.period {
        return lang.sentences(&[&order, &period_is(period, lang), lang.quotient_is_whole()]);
    }
    let outlook = match progress {
        Progress::Running => lang.working_on_heap(next),
        Progress::CutShort => lang.quotient_too_large(next),
        Progress::Stopped => lang.stopped().into(),
        _ if rule.proof().is_none() => lang.no_period_proof().into(),
        _ => lang.no_period_yet().into(),
    };
    lang.sentences(&[&order, &lang.holds_up_to(thousands(last as u32)), &outlook])
}
