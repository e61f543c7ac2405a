//! Tries again the writes that storage refused, without undoing what other tabs have stored since.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Library;
use crate::dealt::Dealt;
use crate::format::decode;
use crate::key::{Key, Profile};
use crate::learning::Learning;
use crate::store::Entry;
use crate::training::Training;
use crate::workbench::Workbench;

impl Library {
    pub(super) fn catch_up(&mut self) {
        self.ledger.save(&mut self.store);
        self.casino.save(&mut self.store, self.tab);
        for entry in self.store.take_waiting() {
            match entry.key {
                Key::Attempt(..) => {
                    let saved = decode(&entry.text).expect("this tab wrote it");
                    self.store_waiting_attempt(saved);
                }
                Key::Profile(profile @ Profile::Learning(_))
                | Key::Whole(profile @ Profile::Learning(_)) => {
                    self.store_merged(entry, Learning::absorb);
                    self.read_profile(profile);
                }
                Key::Dealt(..) => self.store_merged(entry, Dealt::absorb),
                Key::Training(game) => {
                    self.store_merged(entry, Training::absorb);
                    self.read_training(game);
                }
                Key::Workbench => {
                    self.store_merged(entry, Workbench::add_earlier);
                    self.read_workbench();
                }
                _ => {
                    self.store.write(entry);
                }
            }
        }
    }

    fn store_merged<T: Serialize + DeserializeOwned>(
        &mut self,
        mut entry: Entry,
        merge: fn(&mut T, T),
    ) {
        if let Some(mut ours) = decode(&entry.text)
            && let Some(theirs) = self.store.read(&entry.key)
        {
            merge(&mut ours, theirs);
            entry = Entry::new(entry.key, &ours);
        }
        self.store.write(entry);
    }
}
