//! Whether a position can be won, with every card known.

use fairdeal_coach::DeadEnd;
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
        Deciding(Box::new(Solver::new(&self.position, BUDGET)))
    }
}

pub struct Deciding(Box<Solver>);

impl Search for Deciding {
    type Reply = Decision;

    fn step(&mut self, work: u64) -> Option<Decision> {
        Some(match self.0.step(work)? {
            Verdict::Winnable(line) => Decision::Winnable { line },
            Verdict::Unwinnable(why) => Decision::Unwinnable {
                cause: DeadEnd::of(why.cause()),
            },
            Verdict::Unknown => Decision::Unknown,
        })
    }

    fn progress(&self) -> u32 {
        (self.0.states() / 1000) as u32
    }
}
