//! Finds when a game was lost, with every card known.
//!
//! Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost. So
//! the search is by bisection.

use fairdeal_engine::Move;
use fairdeal_solver::{Budget, Cause, Solver, Verdict};

use super::record::Record;

/// It gives up after so many positions that the solver cannot decide.
const MOST_UNDECIDED: usize = 4;

#[derive(Default)]
pub struct Fate {
    /// The last position that is proven winnable, by how many moves lead to it, and a win from there.
    pub winnable: Option<(usize, Vec<Move>)>,
    /// The first that is proven lost, and why.
    pub lost: Option<(usize, Cause)>,
}

impl Fate {
    pub fn winnable_until(&self) -> Option<usize> {
        self.winnable.as_ref().map(|(count, _)| *count)
    }

    pub fn lost_from(&self) -> Option<usize> {
        self.lost.as_ref().map(|(count, _)| *count)
    }

    /// How many moves came before the one that is proven to have lost.
    pub fn losing_move(&self) -> Option<usize> {
        self.winnable_until()
            .filter(|at| self.lost_from() == Some(at + 1))
    }
}

pub struct FateJob {
    budget: Budget,
    fate: Fate,
    undecided: Vec<usize>,
    /// The position in hand, by how many moves lead to it.
    count: usize,
    solver: Solver,
}

impl FateJob {
    pub fn new(game: &Record, budget: Budget) -> FateJob {
        let count = game.moves.len();
        FateJob {
            budget,
            fate: Fate::default(),
            undecided: Vec::new(),
            count,
            solver: Solver::new(&game.positions[count], budget),
        }
    }

    pub fn step(&mut self, game: &Record, work: u64) -> Option<Fate> {
        match self.solver.step(work)? {
            Verdict::Winnable(line) => self.fate.winnable = Some((self.count, line)),
            Verdict::Unwinnable(why) => self.fate.lost = Some((self.count, why.cause().clone())),
            Verdict::Unknown => self.undecided.push(self.count),
        }
        let first = self.fate.winnable_until().map_or(0, |count| count + 1);
        let end = self.fate.lost_from().unwrap_or(game.moves.len());
        let open: Vec<usize> = (first..end)
            .filter(|count| !self.undecided.contains(count))
            .collect();
        if open.is_empty() || self.undecided.len() >= MOST_UNDECIDED {
            return Some(std::mem::take(&mut self.fate));
        }
        self.count = open[open.len() / 2];
        self.solver = Solver::new(&game.positions[self.count], self.budget);
        None
    }
}
