//! The most cards that can go up, with every card known.

use fairdeal_engine::{Move, Position};
use fairdeal_solver::Score;
use serde::{Deserialize, Serialize};

use crate::decide::BUDGET;
use crate::search::Search;

/// Its progress is in thousands of positions searched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MostUp {
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestLine {
    pub line: Vec<Move>,
    /// How many cards are up at its end.
    pub cards_up: u8,
    /// False if a limit was reached first, so that another line may get more.
    pub is_proven: bool,
}

impl From<Score> for BestLine {
    fn from(score: Score) -> BestLine {
        BestLine {
            cards_up: score.cards_up,
            is_proven: score.is_proven(),
            line: score.moves,
        }
    }
}

impl MostUp {
    pub(crate) fn search(self) -> impl Search<Reply = BestLine> {
        fairdeal_solver::MostUp::new(&self.position, BUDGET)
    }
}

impl Search for fairdeal_solver::MostUp {
    type Reply = BestLine;

    fn step(&mut self, work: u64) -> Option<BestLine> {
        fairdeal_solver::MostUp::step(self, work).map(BestLine::from)
    }

    fn progress(&self) -> u32 {
        (self.states() / 1000) as u32
    }
}
