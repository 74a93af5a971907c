//! Runs property tests, with the same cases on every run.

use std::cell::RefCell;

use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestRunner},
};

/// Runs `test` on `cases` values of each strategy, and panics with a shrunk value if it fails.
///
/// The strategies run in turn, because a union of them would leave it to chance which are covered.
#[track_caller]
pub fn check<S: Strategy>(
    strategies: impl IntoIterator<Item = S>,
    cases: u32,
    test: impl FnMut(S::Value),
) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // The default is four times `cases`, which stops a test of few cases from shrinking fully.
        max_shrink_iters: 10_000,
        ..Config::default()
    };
    // Proptest takes an `Fn`, but tests keep counts and the oracle's cache between cases.
    let test = RefCell::new(test);
    let mut seeded = TestRunner::new(config.clone());
    for strategy in strategies {
        // Each has its own generator, or similar strategies would all draw the same values.
        let mut runner = TestRunner::new_with_rng(config.clone(), seeded.new_rng());
        let result = runner.run(&strategy, |value| {
            test.borrow_mut()(value);
            Ok(())
        });
        if let Err(error) = result {
            panic!("{error}");
        }
    }
}
