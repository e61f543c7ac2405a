//! The questions of lessons, puzzles and second tries.

use fairdeal_engine::{Move, Position};
use fairdeal_learn::{Judgement, Task, judge, retry};
use serde::{Deserialize, Serialize};

use crate::search::{AtOnce, Search};

/// Asks for the task of doing better than `mistake` in `position`, from which `win` wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retry {
    pub position: Position,
    pub mistake: Move,
    pub win: Vec<Move>,
}

impl Retry {
    pub(crate) fn search(self) -> impl Search<Reply = Task> {
        AtOnce(move || retry(&self.position, self.mistake, &self.win))
    }
}

/// Asks how a task stands, given all the moves made in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub task: Task,
    pub moves: Vec<Move>,
}

impl Judge {
    pub(crate) fn search(self) -> impl Search<Reply = Judgement> {
        AtOnce(move || judge(&self.task, &self.moves))
    }
}
