//! Whether a position can be won, with every card known.

use fairdeal_coach::refutation::{DeadEnd, DeadEndJob, Showing};
use fairdeal_engine::{Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict};
use serde::{Deserialize, Serialize};

use crate::search::Search;

/// A few seconds of search, in memory that a phone can spare.
pub const BUDGET: Budget = Budget::states(6_000_000).memory(160 << 20);

/// Its progress is in thousands of positions searched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decide {
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    Winnable {
        line: Vec<Move>,
    },
    Unwinnable {
        cause: DeadEnd,
    },
    /// A limit was reached first.
    Unknown,
}

impl Decide {
    pub(crate) fn search(self) -> Deciding {
        Deciding {
            stage: Stage::Solving(Box::new(Solver::new(&self.position, BUDGET))),
            position: Box::new(self.position),
            states: 0,
        }
    }
}

pub struct Deciding {
    position: Box<Position>,
    states: u64,
    stage: Stage,
}

enum Stage {
    Solving(Box<Solver>),
    Explaining(Box<DeadEndJob>),
}

impl Search for Deciding {
    type Reply = Decision;

    fn step(&mut self, work: u64) -> Option<Decision> {
        let solver = match &mut self.stage {
            Stage::Solving(solver) => solver,
            Stage::Explaining(job) => {
                return job.step(work).map(|cause| Decision::Unwinnable { cause });
            }
        };
        let verdict = solver.step(work);
        self.states = solver.states();
        match verdict? {
            Verdict::Winnable(line) => Some(Decision::Winnable { line }),
            Verdict::Unknown => Some(Decision::Unknown),
            Verdict::Unwinnable(why) => {
                let job = DeadEndJob::new(&self.position, why.cause(), Showing::Table);
                self.stage = Stage::Explaining(Box::new(job));
                None
            }
        }
    }

    fn progress(&self) -> u32 {
        (self.states / 1000) as u32
    }
}
