//! The settings, progress in learning, and the analysis board.

use fairdeal_engine::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Library;
use crate::format::Additions;
use crate::key::{Key, Profile};
use crate::learning::Learning;
use crate::settings::Settings;
use crate::store::{Entry, Store};
use crate::workbench::Workbench;

/// The entry that a tab of version 2 shares, over the copy with the fields that such a tab drops.
fn read<T: DeserializeOwned + Default>(store: &mut Store, profile: Profile) -> T {
    let mut fields = Additions::new();
    for key in [Key::Whole(profile), Key::Profile(profile)] {
        let Some(later) = store.read::<Additions>(&key) else {
            continue;
        };
        if T::deserialize(Value::Object(later.clone())).is_ok() {
            fields.extend(later);
        } else {
            store.refuse(&key);
        }
    }
    T::deserialize(Value::Object(fields)).unwrap_or_default()
}

pub(super) fn entries(profile: Profile, data: &impl Serialize) -> [Entry; 2] {
    [Key::Profile(profile), Key::Whole(profile)].map(|key| Entry::new(key, data))
}

impl Library {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the stored settings, keeping what another tab has changed.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.read_profile(Profile::Settings);
        change(&mut self.settings);
        for entry in entries(Profile::Settings, &self.settings) {
            self.store.write(entry);
        }
    }

    pub fn learning(&self, game: Game) -> &Learning {
        &self.learning[game.index()]
    }

    pub fn change_learning(&mut self, game: Game, change: impl FnOnce(&mut Learning)) {
        self.catch_up();
        self.read_profile(Profile::Learning(game));
        let learning = &mut self.learning[game.index()];
        change(learning);
        for entry in entries(Profile::Learning(game), learning) {
            self.store.write(entry);
        }
    }

    pub fn workbench(&self) -> &Workbench {
        &self.workbench
    }

    /// Changes the analysis board as it is in storage, with any steps that another tab has added.
    pub fn change_workbench(&mut self, change: impl FnOnce(&mut Workbench)) {
        self.catch_up();
        self.read_workbench();
        change(&mut self.workbench);
        self.workbench.clamp();
        self.store
            .write(Entry::new(Key::Workbench, &self.workbench));
    }

    pub(super) fn read_profile(&mut self, profile: Profile) {
        match profile {
            Profile::Settings => self.settings = read(&mut self.store, profile),
            Profile::Learning(game) => self.learning[game.index()] = read(&mut self.store, profile),
        }
    }

    pub(super) fn read_profiles(&mut self) {
        self.read_profile(Profile::Settings);
        for &game in Game::ALL {
            self.read_profile(Profile::Learning(game));
            self.read_training(game);
        }
    }

    pub(super) fn read_workbench(&mut self) {
        self.workbench = self.store.read(&Key::Workbench).unwrap_or_default();
        self.workbench.clamp();
        if let Some(old) = self.store.read(&Key::OldWorkbench) {
            self.workbench.add_old(old);
            if self
                .store
                .write(Entry::new(Key::Workbench, &self.workbench))
            {
                self.store.remove(&Key::OldWorkbench);
            }
        }
    }
}
