//! The Canfield search keeps to its memory budget. It is the only test in this file, because it
//! counts all that the process allocates.

use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_solver::{Budget, Verdict, solve};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The tables of the deal itself, which exist whatever the budget.
const FIXED_BYTES: usize = 8 << 10;

#[test]
fn past_the_memory_budget_the_verdict_is_unknown() {
    let hard = Position::deal(Game::Canfield.rules(), DealNumber::new(7461).unwrap());
    for bytes in [0, 1_000, 50_000, 300_000, 2_000_000] {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let verdict = solve(&hard, Budget::states(u64::MAX).memory(bytes as u64));
        let peak = HEAP.peak_usage() - before;
        assert_eq!(verdict, Verdict::Unknown);
        assert!(
            (bytes / 2..bytes + FIXED_BYTES).contains(&peak),
            "{peak} of {bytes}"
        );
    }
}
