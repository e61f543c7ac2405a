//! Long seeded runs of random play in two tabs, with links, reloads, Back, imports, midnight, full
//! storage, and files and a worker that are late or fail. After every step nothing is lost or untrue.
//!
//! `RANDOM_RUNS=500 cargo test -p fairdeal-app random` runs more seeds than the usual few, and
//! `RANDOM_FROM=17` starts at that one.

mod account;
mod actions;
mod casino;
mod checks;
mod dailies;
mod places;
mod run;
mod stopwatch;
mod training;
mod worker;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use run::Run;

const USUAL_RUNS: u64 = 8;
const STEPS: usize = 500;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[test]
fn nothing_is_lost_changed_miscounted_misplayed_or_given_away() {
    let (first, runs) = (
        setting("RANDOM_FROM", 0),
        setting("RANDOM_RUNS", USUAL_RUNS),
    );
    let mut dailies_won = 0;
    let (mut wins, mut modes) = (0, BTreeSet::new());
    let mut casino_cards = 0;
    let (mut puzzles, mut mistakes) = (0, 0);
    for seed in first..first + runs {
        let mut run = Run::new(seed);
        for step in 0..STEPS {
            if catch_unwind(AssertUnwindSafe(|| run.step())).is_err() {
                panic!("seed {seed}, step {step}, after:\n{}", run.last_intents());
            }
        }
        wins += run.account.wins() as u64;
        casino_cards += run.account.casino.cards_earned();
        puzzles += run.results.puzzles() as u64;
        mistakes += run.results.mistakes();
        dailies_won += run.account.dailies.count() as u64;
        modes.extend(run.modes_reloaded);
    }
    if runs >= USUAL_RUNS {
        assert!(wins > 2 * runs, "only {wins} games were won");
        assert!(casino_cards > 10 * runs, "only {casino_cards} casino cards");
        assert!(puzzles > runs, "only {puzzles} puzzles were tried");
        assert!(mistakes > 0, "no mistake was queued");
        assert!(
            dailies_won > runs / 2,
            "only {dailies_won} dailies were won"
        );
        assert_eq!(modes.len(), 5, "only {modes:?} were reloaded");
    }
}
