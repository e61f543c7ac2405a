//! A review of a game.

use fairdeal_coach::review::{GameReview, ReviewJob, Scope};
use fairdeal_engine::Move;
use serde::{Deserialize, Serialize};

use crate::decide::BUDGET;
use crate::search::Search;
use crate::sight::Sight;

/// Its progress is in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub start: Sight,
    pub moves: Vec<Move>,
    /// Whether the reply may rest on cards that the player has not seen.
    pub may_peek: bool,
}

impl Review {
    pub(crate) fn search(self) -> impl Search<Reply = GameReview> {
        let scope = Scope {
            hindsight: self.may_peek.then_some(BUDGET),
            fair: true,
        };
        ReviewJob::new(
            &self.start.position,
            self.start.knowledge(),
            &self.moves,
            scope,
        )
    }
}

impl Search for ReviewJob {
    type Reply = GameReview;

    fn step(&mut self, work: u64) -> Option<GameReview> {
        ReviewJob::step(self, work)
    }

    fn progress(&self) -> u32 {
        ReviewJob::progress(self).into()
    }
}
