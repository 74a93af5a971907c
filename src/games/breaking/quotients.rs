//! The misère quotients that play uses.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{
    games::HeapRule,
    theory::{
        Resumable,
        quotient::{Limits, Quotient},
    },
};

/// These limits decide which positions are played exactly, so they must never be lowered.
const LIMITS: Limits = Limits { heap: 512, order: 64, steps: 50_000 };
/// Precomputed quotients that are too slow to compute in play, separated by blank lines. The test
/// below writes the file.
const SHIPPED: &str = include_str!("quotients.txt");
const CACHE_SIZE: usize = 16;

/// The quotient as far as `largest` at least, if the limits allow.
pub(super) fn of(rule: &HeapRule, largest: u32) -> Arc<Quotient> {
    static CACHE: Mutex<Vec<(usize, Arc<Quotient>)>> = Mutex::new(Vec::new());

    // Rounding the size up lets one cached quotient serve many moves, without making a small game
    // wait for a large quotient.
    let heap = (largest as usize).next_power_of_two().clamp(32, LIMITS.heap);
    let (mut cache, name) =
        (CACHE.lock().unwrap_or_else(PoisonError::into_inner), rule.to_string());
    if let Some((_, quotient)) = cache.iter().find(|it| it.0 == heap && it.1.rule == name) {
        return quotient.clone();
    }
    let shipped = SHIPPED.split("\n\n").filter_map(Quotient::read).find(|it| it.rule == name);
    let quotient = Arc::new(shipped.unwrap_or_else(|| computed(rule, Limits { heap, ..LIMITS })));
    cache.truncate(CACHE_SIZE - 1);
    cache.insert(0, (heap, quotient.clone()));
    quotient
}

fn computed(rule: &HeapRule, limits: Limits) -> Quotient {
    let mut builder = rule.quotient_builder(limits);
    let work = Resumable::new(async move |meter| {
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
