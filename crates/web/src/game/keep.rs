//! Keeps the game, the clock and the settings in step with storage and with other tabs.

use std::time::Duration;

use crate::view::*;
use fairdeal_player::{Address, Library, Settings, Sitting};
use web_sys::Event;

use super::App;
use crate::browser::{self, listen, set_timeout};

/// A longer gap between readings of the clock means that the device was asleep.
const LONGEST_TICK: u64 = 5000;

impl App {
    /// Uses the library, then tells the player of any trouble that it met.
    pub fn with_library<T>(self, action: impl FnOnce(&mut Library) -> T) -> T {
        let result = action(&mut self.library.write_value());
        self.report_storage();
        result
    }

    /// Reads from the library, and reads again whenever it changes.
    pub fn watch_library<T>(self, read: impl FnOnce(&mut Library) -> T) -> T {
        self.stored.track();
        self.with_library(read)
    }

    pub fn change_library<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = self.with_library(change);
        self.stored.notify();
        self.adopt_changes();
        result
    }

    fn report_storage(self) {
        let library = self.library.read_value();
        for trouble in &library.troubles()[self.troubles_told.get_value()..] {
            self.alert(trouble.to_string());
        }
        self.troubles_told.set_value(library.troubles().len());
        if self.saving.get_untracked() != library.is_saving() {
            self.saving.set(library.is_saving());
            if !library.is_saving() {
                self.alert(
                    "Your game is not being saved: this browser's storage is blocked or full."
                        .into(),
                );
            }
        }
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let settings = self.with_library(|library| library.change_settings(change));
        self.settings.set(settings);
    }

    /// Changes the game and saves it, before anything is drawn.
    pub(super) fn change_game(self, change: impl FnOnce(&mut Sitting)) {
        self.read_clock();
        let id = self.sitting.read_untracked().id();
        self.sitting.update(|sitting| {
            change(sitting);
            self.with_library(|library| library.save(sitting, browser::now()));
        });
        if self.sitting.read_untracked().id() != id {
            self.show_address();
        }
        self.read_clock();
    }

    /// Puts the deal in the address bar. The game's id goes with it, so that a reload resumes
    /// this very game, even once it is won or while another tab plays the same deal.
    pub(super) fn show_address(self) {
        let sitting = self.sitting.read_untracked();
        let address: Address = sitting.address(0);
        if let Ok(history) = window().history() {
            let id = (sitting.id() as f64).into();
            _ = history.replace_state_with_url(&id, "", Some(&address.to_string()));
        }
    }

    /// Adds the time since the last reading, and starts or stops the clock.
    pub(super) fn read_clock(self) {
        let now = browser::now();
        let mut sitting = self.sitting.write_untracked();
        if let Some(since) = self.running_since.get_value() {
            sitting.millis += now.saturating_sub(since).min(LONGEST_TICK);
        }
        let playing = sitting.played && !sitting.history.position().is_won();
        let watching = !document().hidden() && self.panel.get_untracked().is_none();
        let running = playing && watching && self.viewer.read_untracked().is_none();
        self.running_since.set_value(running.then_some(now));
        if self.seconds.get_untracked() != sitting.seconds() {
            self.seconds.set(sitting.seconds());
        }
    }

    pub(super) fn save_clock(self) {
        self.read_clock();
        self.with_library(|library| library.save_time(&self.sitting.read_untracked()));
    }

    /// Takes up what another tab, or an import, has stored.
    fn adopt_changes(self) {
        let settings = self.with_library(Library::settings);
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
        }
        let sitting = self.sitting.read_untracked();
        let newer = self.with_library(|library| library.played_elsewhere(&sitting));
        let moved = newer
            .as_ref()
            .is_some_and(|newer| newer.history != sitting.history);
        drop(sitting);
        if let Some(newer) = newer {
            if moved {
                self.clear_table();
            }
            self.sitting.set(newer);
        }
    }

    fn tick(self) {
        self.read_clock();
        set_timeout(move || self.tick(), Duration::from_millis(500));
    }

    pub fn watch_browser(self) {
        self.tick();
        listen(&document(), "visibilitychange", move |_: Event| {
            self.save_clock()
        });
        listen(&window(), "pagehide", move |_: Event| self.save_clock());
        listen(&window(), "hashchange", move |_: Event| {
            self.follow_address()
        });
        listen(&window(), "storage", move |_: Event| {
            self.adopt_changes();
            self.stored.notify();
        });
    }
}
