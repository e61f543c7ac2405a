//! Goes through the shuffles until one is proven winnable.

use fairdeal_engine::{DealNumber, Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict, sift};

/// Most wins are found early, so the next shuffle is a better bet than a longer search.
const STATES_A_SHUFFLE: u64 = 50_000;
/// Setting up a search costs about as much as this many states.
const SET_UP: u64 = 10;
/// How many shuffles go to the solver's sieve at a time.
const BATCH: u64 = 2048;

/// Takes the shuffles in turn, so none comes twice.
pub struct DealSearch {
    rules: Rules,
    unsifted: u64,
    hopeful: std::vec::IntoIter<DealNumber>,
    tried: u64,
    spent: u64,
}

impl DealSearch {
    pub fn new(rules: Rules, first: u64) -> DealSearch {
        DealSearch {
            rules,
            unsifted: first,
            hopeful: Vec::new().into_iter(),
            tried: 0,
            spent: 0,
        }
    }

    /// How many shuffles it has passed over.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The work done so far, counting a state or a sifted shuffle as one.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The next winnable shuffle, if one turns up in about so much more `work`.
    pub fn step(&mut self, work: u64) -> Option<DealNumber> {
        let until = self.spent.saturating_add(work);
        while self.spent < until {
            let Some(number) = self.hopeful.next() else {
                self.sift_more();
                continue;
            };
            let deal = Position::deal(self.rules, number);
            let mut solver =
                Solver::new(&deal, Budget::states(STATES_A_SHUFFLE)).without_shortening();
            if let Some(Verdict::Winnable(_)) = solver.step(u64::MAX) {
                return Some(number);
            }
            self.tried += 1;
            self.spent += SET_UP + solver.states();
        }
        None
    }

    fn sift_more(&mut self) {
        let first = DealNumber::new(self.unsifted).map_or(1, DealNumber::get);
        self.unsifted = (first + BATCH).min(DealNumber::MAX.get() + 1);
        self.hopeful = sift(self.rules, first..self.unsifted).into_iter();
        self.tried += self.unsifted - first - self.hopeful.len() as u64;
        self.spent += BATCH;
    }
}
