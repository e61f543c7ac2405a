//! How the fair coach does on a deal.

use fairdeal_coach::{Effort, GameJob, Goal, Played, Player};
use fairdeal_engine::Position;
use serde::{Deserialize, Serialize};

use crate::search::Search;

/// The coach plays the whole deal, with no peeking and no undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoachGame {
    pub deal: Position,
    pub goal: Goal,
}

impl CoachGame {
    pub(crate) fn search(self) -> impl Search<Reply = Played> {
        GameJob::new(&self.deal, Player::Coach(self.goal, Effort::DEFAULT))
    }
}

impl Search for GameJob {
    type Reply = Played;

    fn step(&mut self, work: u64) -> Option<Played> {
        GameJob::step(self, work)
    }
}
