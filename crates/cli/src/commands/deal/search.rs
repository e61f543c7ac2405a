//! Finds winnable shuffles under rules that the bank does not cover.

use std::time::{Duration, Instant};

use anyhow::bail;
use fairdeal_engine::{DealNumber, Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict, sift};
use indicatif::HumanCount;

use crate::options;
use crate::progress::Progress;

/// Most wins are found early, so the next shuffle is a better bet than a longer search.
const STATES_A_SHUFFLE: u64 = 50_000;

/// How many shuffles go to the solver's sieve at a time.
const BATCH: u64 = 1 << 13;

/// Goes through the shuffles in turn, so none comes twice.
pub struct Search {
    rules: Rules,
    unsifted: u64,
    hopeful: std::vec::IntoIter<DealNumber>,
}

impl Search {
    pub fn new(rules: Rules, first: DealNumber) -> Search {
        Search {
            rules,
            unsifted: first.get(),
            hopeful: Vec::new().into_iter(),
        }
    }

    /// The next shuffle that the solver wins, if one turns up within `patience`.
    pub fn next_winner(&mut self, patience: Duration) -> anyhow::Result<DealNumber> {
        let (start, mut progress, mut tried) = (Instant::now(), Progress::new(None), 0);
        while start.elapsed() < patience {
            match self.hopeful.next() {
                Some(number) if self.is_won(number) => return Ok(number),
                Some(_) => tried += 1,
                None => tried += self.sift_more(),
            }
            progress.show(tried, "none proven winnable yet");
        }
        bail!(
            "winnable deals are too rare under these rules: none was proven among {} shuffles in {}. \
             Allow a longer --time, or take a plain shuffle: fairdeal deal {}",
            HumanCount(tried),
            humantime::format_duration(patience),
            options::spelt(self.rules)
        )
    }

    /// Returns how many shuffles the sieve ruled out.
    fn sift_more(&mut self) -> u64 {
        let first = DealNumber::new(self.unsifted).map_or(1, DealNumber::get);
        self.unsifted = (first + BATCH).min(DealNumber::MAX.get() + 1);
        self.hopeful = sift(self.rules, first..self.unsifted).into_iter();
        self.unsifted - first - self.hopeful.len() as u64
    }

    fn is_won(&self, number: DealNumber) -> bool {
        let deal = Position::deal(self.rules, number);
        let solver = Solver::new(&deal, Budget::states(STATES_A_SHUFFLE));
        let verdict = solver.without_shortening().step(u64::MAX);
        matches!(verdict, Some(Verdict::Winnable(_)))
    }
}
