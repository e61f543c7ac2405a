//! Everything that a player keeps, in storage that other tabs share.
//!
//! It is held in memory too, so that reading is cheap. A change starts from what is in storage,
//! and so keeps whatever another tab has just written.

mod attempts;
mod casino;
mod dailies;
mod profile;
mod results;
mod room;
mod training;
mod transfer;
mod waiting;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;

use crate::attempt::SavedAttempt;
use crate::casino::CasinoBook;
use crate::dealt::Dealt;
use crate::figures::Figures;
use crate::key::Key;
use crate::learning::Learning;
use crate::ledger::Ledger;
use crate::settings::Settings;
use crate::store::{Entry, PREFIX, Storage, Store, Trouble};
use crate::training::Training;
use crate::variant::Variant;
use crate::workbench::Workbench;

use attempts::Displaced;
pub use room::{Room, Spare};

/// A player's data, as one tab sees it. Times are milliseconds since 1970.
pub struct Library {
    store: Store,
    /// Tells this tab's saves from any other's.
    tab: u32,
    settings: Settings,
    learning: [Learning; Game::COUNT],
    training: [Training; Game::COUNT],
    workbench: Workbench,
    /// Latest first.
    attempts: Vec<SavedAttempt>,
    displaced: Vec<Displaced>,
    ledger: Ledger,
    casino: CasinoBook,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Library {
        let mut library = Library {
            store: Store::new(storage),
            tab,
            settings: Settings::default(),
            learning: Default::default(),
            training: Default::default(),
            workbench: Workbench::default(),
            attempts: Vec::new(),
            displaced: Vec::new(),
            ledger: Ledger::new(tab),
            casino: CasinoBook::default(),
        };
        library.read_everything();
        library
    }

    /// Takes up what another tab has written at `key`, or anywhere if the key is not known.
    pub fn refresh(&mut self, key: Option<&str>) {
        let Some(key) = key else {
            return self.read_everything();
        };
        match key.strip_prefix(PREFIX).map(Key::read) {
            Some(Key::Attempt(_, id)) => self.read_attempt(id),
            Some(Key::Profile(profile) | Key::Whole(profile)) => self.read_profile(profile),
            Some(Key::Training(game)) => self.read_training(game),
            Some(Key::Workbench | Key::OldWorkbench) => self.read_workbench(),
            Some(key @ (Key::Pack(_) | Key::CasinoPack { .. } | Key::OldRecord(_))) => {
                self.read_results(&[key])
            }
            _ => {}
        }
    }

    fn read_everything(&mut self) {
        let keys = self.store.keys();
        self.read_profiles();
        self.read_workbench();
        self.attempts.clear();
        self.read_new_attempts(&keys);
        self.read_results(&keys);
    }

    /// Takes up the games and results that other tabs have added, in case word has not come yet.
    fn read_news(&mut self) {
        let keys = self.store.keys();
        self.read_new_attempts(&keys);
        self.ledger.read_packs(&mut self.store, &keys);
        self.casino.read_packs(&mut self.store, &keys);
    }

    fn read_results(&mut self, keys: &[Key]) {
        let store = &mut self.store;
        self.ledger.read_packs(store, keys);
        self.casino.read_packs(store, keys);
        self.ledger.read_old_records(store, keys, &self.attempts);
    }

    /// False while storage is refusing writes. Play goes on from memory.
    pub fn is_saving(&self) -> bool {
        self.store.is_saving() && self.ledger.is_saved() && self.casino.is_saved()
    }

    /// What has been found wrong in storage during this visit.
    pub fn troubles(&self) -> &[Trouble] {
        self.store.troubles()
    }

    pub fn figures(&self) -> &Figures {
        self.ledger.figures()
    }

    /// The first place in a list of the bank that the player has not been dealt.
    pub fn first_unseen(&mut self, variant: Variant, grade: Difficulty) -> u32 {
        self.dealt(variant, grade).first_unseen()
    }

    /// Starts a list over, once all of it has been seen.
    pub fn forget_seen(&mut self, variant: Variant, grade: Difficulty) {
        self.store.remove(&Key::Dealt(variant, grade));
        self.store.remove(&Key::OldSeen(variant, grade));
    }

    fn dealt(&mut self, variant: Variant, grade: Difficulty) -> Dealt {
        let mut dealt: Dealt = self
            .store
            .read(&Key::Dealt(variant, grade))
            .unwrap_or_default();
        let old: Option<Vec<u32>> = self.store.read(&Key::OldSeen(variant, grade));
        dealt.add(old.unwrap_or_default());
        dealt
    }

    fn mark_dealt(&mut self, variant: Variant, grade: Difficulty, place: u32) {
        self.catch_up();
        let before = self.dealt(variant, grade);
        let mut dealt = before.clone();
        dealt.add([place]);
        if dealt != before {
            self.store
                .write(Entry::new(Key::Dealt(variant, grade), &dealt));
        }
    }
}
