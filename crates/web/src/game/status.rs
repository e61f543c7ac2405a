//! Works out whether the table is stuck, without ever holding up a frame.

use std::time::Duration;

use fairdeal_engine::Position;
use fairdeal_player::{ProgressSearch, Status};

use super::App;
use crate::browser::set_timeout;
use crate::view::*;

/// Enough to settle nearly every position before it is drawn.
const POSITIONS_A_SLICE: usize = 100;

impl App {
    fn search_on(self, position: Position, mut search: ProgressSearch) {
        if *self.shown.read_untracked() != position {
            return;
        }
        let settled = search.step(POSITIONS_A_SLICE);
        let status = settled.unwrap_or(Status::Playing);
        if self.status.get_untracked() != status {
            self.status.set(status);
        }
        if settled.is_none() {
            set_timeout(move || self.search_on(position, search), Duration::ZERO);
        }
    }

    pub fn watch_status(self) {
        effect(move || {
            let position = self.shown.get();
            let search = ProgressSearch::new(&position);
            self.search_on(position, search);
        });
    }
}
