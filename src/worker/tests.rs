use super::{Computation, Findings, Question};
use crate::{HeapValues, Period};

fn question(rule: &str, is_misere: bool) -> Question {
    Question { rule: rule.into(), is_misere }
}

/// Exchanges up to `requests` requests, each for the least possible work. Returns whether the work
/// finished.
fn work(findings: &mut Findings, worker: &mut Computation, requests: usize) -> bool {
    for _ in 0..requests {
        let Some(request) = findings.next_request() else { return true };
        findings.receive(worker.answer(request, || false).unwrap());
    }
    false
}

#[test]
fn stopping_and_going_on_loses_no_value_and_repeats_none() {
    let (mut findings, mut worker) = (Findings::default(), Computation::default());
    findings.ask(question("0.6", false), Some(5_000));
    assert!(!work(&mut findings, &mut worker, 20));
    let late = worker.answer(findings.next_request().unwrap(), || false).unwrap();
    let before = findings.values.len();
    findings.ask(question("0.6", false), None);
    findings.receive(late);
    assert!(work(&mut findings, &mut worker, 2));
    assert_eq!(findings.values.len(), before);

    findings.ask(question("0.6", false), Some(5_000));
    assert!(work(&mut findings, &mut worker, 1_000));
    let mut whole: HeapValues = "0.6".parse().unwrap();
    whole.compute(5_000);
    assert_eq!((&findings.values[..], findings.value(5_000)), (whole.values(), None));
}

#[test]
fn a_late_reply_about_another_rule_is_dropped() {
    let (mut findings, mut worker) = (Findings::default(), Computation::default());
    findings.ask(question("0.77", false), Some(256));
    let late = worker.answer(findings.next_request().unwrap(), || true).unwrap();
    findings.ask(question("1-3", false), Some(256));
    findings.receive(late);
    assert!(findings.values.is_empty() && work(&mut findings, &mut worker, 100));
    assert_eq!(findings.value(10u64.pow(18) - 1), Some(3));
}

#[test]
fn a_quotient_comes_heap_by_heap_up_to_the_wanted_one_or_its_period() {
    let (mut findings, mut worker) = (Findings::default(), Computation::default());
    for (wanted, heaps, order) in [(10, 10, 18), (26, 26, 32), (1_001, 168, 40)] {
        findings.ask(question("0.77", true), Some(wanted));
        assert!(work(&mut findings, &mut worker, 10_000));
        assert_eq!((findings.values.len(), findings.quotient.order()), (heaps, order));
    }
    assert_eq!(findings.period, Some(Period { preperiod: 71, period: 12 }));
    // Misère Kayles is lost at these single rows (Sibert and Conway, 1992).
    let lost: Vec<u64> = (0..2_000).filter(|&heap| findings.value(heap) == Some(0)).collect();
    assert_eq!(lost, [1, 4, 9, 12, 20]);
}
