//! The quick first pass of a survey.

use std::ops::Range;

use fairdeal_engine::{DealNumber, Rules};

use crate::canister::sieve;

/// The deals among `numbers` that need a [`Solver`](crate::Solver), in order. All the others are
/// proven lost.
///
/// Of British Canister, with or without returns, fewer than one in a thousand are left; it is
/// quickest on some thousands of numbers at a time. Under other rules, every deal is left.
///
/// ```
/// use fairdeal_engine::{Game, Position};
/// use fairdeal_solver::{Budget, Solver, Verdict, sift};
///
/// let rules = Game::BritishCanister.rules();
/// let winner = sift(rules, 1..500_000).into_iter().find(|&number| {
///     let solver = Solver::new(&Position::deal(rules, number), Budget::states(1_000_000));
///     matches!(solver.without_shortening().step(u64::MAX), Some(Verdict::Winnable(_)))
/// });
/// assert!(winner.is_some());
/// ```
pub fn sift(rules: Rules, numbers: Range<u64>) -> Vec<DealNumber> {
    let numbers = numbers.start..numbers.end.min(DealNumber::MAX.get() + 1);
    if sieve::applies(rules) {
        sieve::sift(numbers)
    } else {
        numbers.filter_map(DealNumber::new).collect()
    }
}
