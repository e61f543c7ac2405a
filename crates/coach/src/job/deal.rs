//! Goes through the shuffles until one is proven winnable.

use fairdeal_engine::{DealNumber, Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict, sift};

use crate::Reply;

/// Most wins are found early, so the next shuffle is a better bet than a longer search.
const STATES_A_SHUFFLE: u64 = 50_000;
/// Setting up a search costs about as much as this many states.
const SET_UP: u64 = 10;
/// A few seconds' work, counting a state or a sifted shuffle as one.
const PATIENCE: u64 = 5_000_000;
const BATCH: u64 = 1024;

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

    pub fn tried(&self) -> u32 {
        self.tried as u32
    }

    pub fn step(&mut self, work: u64) -> Option<Reply> {
        let until = self.spent.saturating_add(work);
        while self.spent < until.min(PATIENCE) {
            let Some(number) = self.hopeful.next() else {
                let first = DealNumber::new(self.unsifted).map_or(1, DealNumber::get);
                self.unsifted = first + BATCH;
                self.hopeful = sift(self.rules, first..self.unsifted).into_iter();
                self.tried += BATCH - self.hopeful.len() as u64;
                self.spent += BATCH;
                continue;
            };
            let deal = Position::deal(self.rules, number);
            let mut solver =
                Solver::new(&deal, Budget::states(STATES_A_SHUFFLE)).without_shortening();
            if let Some(Verdict::Winnable(_)) = solver.step(u64::MAX) {
                return Some(Reply::Deal(number.get()));
            }
            self.tried += 1;
            self.spent += SET_UP + solver.states();
        }
        (self.spent >= PATIENCE).then_some(Reply::Nothing)
    }
}
