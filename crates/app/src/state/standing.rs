//! Whether the position on the table is stuck, or can be finished without thought.

use fairdeal_engine::Move;
use fairdeal_player::{History, ProgressSearch, Status, finish};

/// Enough to settle nearly every position before it is drawn.
const POSITIONS_A_SLICE: usize = 100;

pub struct Standing {
    /// The fingerprint of the position that the rest is about.
    of: u64,
    status: Status,
    search: Option<ProgressSearch>,
    finish: Option<Vec<Move>>,
}

impl Standing {
    pub fn new(history: &History) -> Standing {
        Standing {
            of: history.fingerprint_at(history.cursor()),
            status: Status::Playing,
            search: Some(ProgressSearch::new(history.position())),
            finish: finish(history.position()),
        }
    }

    /// Catches up with `history`, and searches one slice more.
    pub fn advance(&mut self, history: &History) {
        if self.of != history.fingerprint_at(history.cursor()) {
            *self = Standing::new(history);
        }
        if let Some(status) = (self.search.as_mut()).and_then(|s| s.step(POSITIONS_A_SLICE)) {
            (self.status, self.search) = (status, None);
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Both searches turn the stock, so a `blind` player hears from neither until they have too.
    fn would_peek(history: &History, blind: bool) -> bool {
        let mut stock = history.position().stock().iter();
        blind && stock.any(|&card| !history.knowledge().has_seen(card))
    }

    pub fn status(&self, history: &History, blind: bool) -> Status {
        if Standing::would_peek(history, blind) {
            return Status::Playing;
        }
        self.status
    }

    pub fn finish(&self, history: &History, blind: bool) -> Option<&[Move]> {
        (self.finish.as_deref()).filter(|_| !Standing::would_peek(history, blind))
    }
}
