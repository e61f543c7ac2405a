//! Whether the position on the table is stuck, or can be finished without thought.

use fairdeal_engine::Move;
use fairdeal_player::History;

use super::finish::finish;
use super::progress::ProgressSearch;
use crate::scene::Status;

/// Enough to settle nearly every position before it is drawn.
const POSITIONS_A_SLICE: usize = 100;

pub struct Standing {
    /// The fingerprint of the position that the rest is about.
    of: u64,
    is_stuck: bool,
    search: Option<ProgressSearch>,
    finish: Option<Vec<Move>>,
}

/// Both searches turn the stock, so a blind player hears from neither until they have too.
fn would_peek(history: &History, is_blind: bool) -> bool {
    let mut stock = history.position().stock().iter();
    is_blind && stock.any(|&card| !history.knowledge().has_seen(card))
}

impl Standing {
    pub fn new(history: &History) -> Standing {
        Standing {
            of: history.fingerprint_at(history.cursor()),
            is_stuck: false,
            search: Some(ProgressSearch::new(history.position())),
            finish: finish(history.position()),
        }
    }

    /// Catches up with `history`, and searches one slice more.
    pub fn advance(&mut self, history: &History) {
        if self.of != history.fingerprint_at(history.cursor()) {
            *self = Standing::new(history);
        }
        if let Some(search) = &mut self.search
            && let Some(status) = search.step(POSITIONS_A_SLICE)
        {
            self.is_stuck = status == Status::Stuck;
            self.search = None;
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn status(&self, history: &History, is_blind: bool) -> Status {
        if history.position().is_won() {
            Status::Won
        } else if self.is_stuck && !would_peek(history, is_blind) {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    pub fn finish(&self, history: &History, is_blind: bool) -> Option<&[Move]> {
        if would_peek(history, is_blind) {
            return None;
        }
        self.finish.as_deref()
    }
}
