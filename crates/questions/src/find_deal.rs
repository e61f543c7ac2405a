//! A winnable shuffle, under rules that have no list of them.

use fairdeal_coach::DealSearch;
use fairdeal_engine::{DealNumber, Rules};
use serde::{Deserialize, Serialize};

use crate::search::Search;

/// A few seconds of looking.
const PATIENCE: u64 = 5_000_000;

/// It counts up from `first`, and gives up with `None`. Its progress is in shuffles tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindDeal {
    pub rules: Rules,
    pub first: DealNumber,
}

impl FindDeal {
    pub(crate) fn search(self) -> impl Search<Reply = Option<DealNumber>> {
        Finding(DealSearch::new(self.rules, self.first.get()))
    }
}

struct Finding(DealSearch);

impl Search for Finding {
    type Reply = Option<DealNumber>;

    fn step(&mut self, work: u64) -> Option<Option<DealNumber>> {
        let left = PATIENCE.saturating_sub(self.0.spent());
        let found = self.0.step(work.min(left));
        let is_over = found.is_some() || self.0.spent() >= PATIENCE;
        is_over.then_some(found)
    }

    fn progress(&self) -> u32 {
        self.0.tried() as u32
    }
}
