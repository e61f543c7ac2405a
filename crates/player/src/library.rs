//! Everything that a player keeps, in storage that other tabs share.
//!
//! Each attempt and each result has a key of its own, so two tabs never write the same entry
//! unless they are playing the same deal.

mod attempts;
mod results;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};

use crate::store::{Store, decode};
use crate::{Learning, Settings, Storage, Trouble, Variant};

pub(crate) use attempts::{ATTEMPT, attempt_key};
pub(crate) use results::{RESULT, result_key};

pub(crate) const SETTINGS: &str = "settings";
const WORKBENCH: &str = "analysis";

pub(crate) fn seen_key(variant: Variant, grade: Difficulty) -> String {
    format!("seen:{variant}/{grade}")
}

pub(crate) fn learning_key(game: Game) -> String {
    format!("learning:{game}")
}

/// What is on the analysis board, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workbench {
    /// What has been typed or pasted, exactly.
    pub typed: String,
    /// The cards placed on the table, as a [`Placement`](crate::Placement) writes them.
    pub placed: String,
    /// The position being analysed, if there is one, its unseen cards, and the moves made from it.
    pub start: String,
    pub unseen: Vec<String>,
    pub moves: String,
    pub cursor: usize,
}

/// A player's data, as one tab sees it. Times are milliseconds since 1970.
pub struct Library {
    pub(crate) store: Store,
    /// Tells this tab's saves from any other's.
    pub(crate) tab: u32,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Library {
        Library {
            store: Store::new(storage),
            tab,
        }
    }

    /// False while storage is refusing writes. Play goes on from memory.
    pub fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// What has been found wrong in storage during this visit.
    pub fn troubles(&self) -> &[Trouble] {
        &self.store.troubles
    }

    pub fn settings(&mut self) -> Settings {
        self.store.read(SETTINGS).unwrap_or_default()
    }

    /// Changes the stored settings, keeping what another tab has changed.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.store.write(SETTINGS, &settings);
        settings
    }

    pub fn learning(&mut self, game: Game) -> Learning {
        self.store.read(&learning_key(game)).unwrap_or_default()
    }

    pub fn change_learning(&mut self, game: Game, change: &dyn Fn(&mut Learning)) {
        let mut learning = self.learning(game);
        change(&mut learning);
        self.store.write(&learning_key(game), &learning);
    }

    pub fn workbench(&mut self) -> Workbench {
        self.store.read(WORKBENCH).unwrap_or_default()
    }

    pub fn save_workbench(&mut self, workbench: &Workbench) {
        self.workbench();
        self.store.write(WORKBENCH, workbench);
    }

    /// The first place in a list of the bank that the player has not been dealt.
    pub fn first_unseen(&mut self, variant: Variant, grade: Difficulty) -> u32 {
        let seen = self.seen(variant, grade);
        (1..).find(|place| !seen.contains(place)).unwrap_or(1)
    }

    /// Starts a list over, once all of it has been seen.
    pub fn forget_seen(&mut self, variant: Variant, grade: Difficulty) {
        self.store.remove(&seen_key(variant, grade));
    }

    pub(crate) fn seen(&mut self, variant: Variant, grade: Difficulty) -> Vec<u32> {
        (self.store.read(&seen_key(variant, grade))).unwrap_or_default()
    }

    fn mark_seen(&mut self, variant: Variant, grade: Difficulty, place: u32) {
        let mut seen = self.seen(variant, grade);
        if !seen.contains(&place) {
            seen.push(place);
            self.store.write(&seen_key(variant, grade), &seen);
        }
    }

    /// Tries again the writes that storage refused, without undoing what other tabs have stored.
    fn catch_up(&mut self) {
        for (key, text) in self.store.take_waiting() {
            match (decode(&text), key.starts_with(ATTEMPT)) {
                (Some(saved), true) => self.store_waiting_attempt(saved),
                _ => match decode(&text).filter(|_| key.starts_with(RESULT)) {
                    Some(result) => self.store_waiting_result(result),
                    None => _ = self.store.write_text(&key, text),
                },
            }
        }
    }
}
