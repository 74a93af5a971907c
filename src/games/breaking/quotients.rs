//! The misère quotients that play uses.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{
    games::HeapRule,
    theory::{
        Task,
        quotient::{Limits, Quotient},
    },
};

/// Play is exact as far as a quotient within these reaches, so they may only grow.
const LIMITS: Limits = Limits { heap: 512, order: 64, steps: 50_000 };
/// Those that take longer, with a blank line between. The test below writes them.
const SHIPPED: &str = include_str!("quotients.txt");
const MOST_KEPT: usize = 16;

/// The quotient as far as `largest` at least, if the limits allow.
pub(super) fn of(rule: &HeapRule, largest: u32) -> Arc<Quotient> {
    static KEPT: Mutex<Vec<(usize, Arc<Quotient>)>> = Mutex::new(Vec::new());

    // A game keeps one quotient for many moves, and a small game does not wait for a large one.
    let heap = (largest as usize).next_power_of_two().clamp(32, LIMITS.heap);
    let (mut kept, name) = (KEPT.lock().unwrap_or_else(PoisonError::into_inner), rule.to_string());
    if let Some((_, quotient)) = kept.iter().find(|it| it.0 == heap && it.1.rule == name) {
        return quotient.clone();
    }
    let shipped = SHIPPED.split("\n\n").filter_map(Quotient::read).find(|it| it.rule == name);
    let quotient = Arc::new(shipped.unwrap_or_else(|| computed(rule, Limits { heap, ..LIMITS })));
    kept.truncate(MOST_KEPT - 1);
    kept.insert(0, (heap, quotient.clone()));
    quotient
}

fn computed(rule: &HeapRule, limits: Limits) -> Quotient {
    let mut builder = rule.quotient_builder(limits);
    let work = Task::new(async move |meter| {
        while !builder.is_finished() {
            builder.grow(meter).await;
        }
        builder.quotient().clone()
    });
    work.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_quotients_are_the_solvers() {
        let rules = [("0.77", 1_000), ("0.07", 33), ("0.137", 32), ("0.15", 1_000)];
        let texts = rules.map(|(rule, heap)| {
            let limits = Limits { heap, order: 1_000, steps: u64::MAX };
            let quotient = computed(&HeapRule::parse(rule).unwrap(), limits);
            assert_eq!(Quotient::read(&quotient.to_string()).as_ref(), Some(&quotient));
            quotient.to_string()
        });
        if std::env::var_os("WRITE_QUOTIENTS").is_some() {
            std::fs::write("src/games/breaking/quotients.txt", texts.join("\n")).unwrap();
        }
        assert!(SHIPPED == texts.join("\n"), "WRITE_QUOTIENTS=1 writes them anew");
    }
}
