//! Versioned entries in key-value storage that may be damaged, full, blocked or shared.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::stable_id;

/// The format of entries and of exported files.
pub(crate) const VERSION: u32 = 1;
const PREFIX: &str = "fairdeal:";
pub(crate) const SET_ASIDE: &str = "set-aside:";

/// Key-value storage, such as the browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    /// The keys that start with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Something in storage that the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("A damaged save was set aside. It is kept, and is included when you export your data.")]
    Damaged,
    #[error("Some saved data is from a newer version of Fairdeal. It has been left as it is.")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Entry<T> {
    version: u32,
    data: T,
}

/// Whether `json` declares a format that this release does not know.
pub(crate) fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str::<Header>(json).is_ok_and(|header| header.version > VERSION)
}

pub(crate) fn encode<T: Serialize>(data: &T) -> String {
    let entry = Entry {
        version: VERSION,
        data,
    };
    serde_json::to_string(&entry).expect("an entry is plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(json: &str) -> Option<T> {
    let entry = serde_json::from_str::<Entry<T>>(json).ok()?;
    (entry.version == VERSION).then_some(entry.data)
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// Writes that storage has not taken. They serve reads meanwhile, and are tried again.
    unsaved: HashMap<String, String>,
    /// Keys whose stored value could be neither read nor moved, and so must not be overwritten.
    protected: Vec<String>,
    pub troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            unsaved: HashMap::new(),
            protected: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.unsaved.keys().all(|key| self.protected.contains(key))
    }

    /// The keys that start with `kind`, in no particular order.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let stored = self.storage.keys(&[PREFIX, kind].concat());
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        (ours.filter(|key| !self.unsaved.contains_key(*key)))
            .map(String::from)
            .chain(self.unsaved.keys().filter(|k| k.starts_with(kind)).cloned())
            .collect()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let stored = || self.storage.get(&[PREFIX, key].concat());
        self.unsaved.get(key).cloned().or_else(stored)
    }

    /// The entry at `key`. One that cannot be read is set aside, or left alone if it is newer.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        let data = decode(&text);
        if data.is_none() && is_newer(&text) {
            self.protect(key);
            self.report(Trouble::Newer);
        } else if data.is_none() {
            self.set_aside(key);
        }
        data
    }

    pub fn read_all<T: DeserializeOwned>(&mut self, kind: &str) -> Vec<T> {
        let keys = self.keys(kind);
        keys.iter().filter_map(|key| self.read(key)).collect()
    }

    /// The values that are in place but that this release must not touch.
    pub fn protected(&self) -> impl Iterator<Item = (String, String)> {
        let stored = |key: &String| Some((key.clone(), self.storage.get(&[PREFIX, key].concat())?));
        self.protected.iter().filter_map(stored)
    }

    fn is_protected(&self, key: &str) -> bool {
        self.protected.iter().any(|protected| protected == key)
    }

    fn protect(&mut self, key: &str) {
        if !self.is_protected(key) {
            self.protected.push(key.into());
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub fn set_aside(&mut self, key: &str) {
        let Some(text) = self.text(key) else { return };
        if self.put(&format!("{SET_ASIDE}{key}:{}", stable_id(&text)), &text) {
            self.remove(key);
        } else {
            self.protect(key);
        }
        self.report(Trouble::Damaged);
    }

    fn put(&mut self, key: &str, text: &str) -> bool {
        !self.is_protected(key) && self.storage.set(&[PREFIX, key].concat(), text)
    }

    /// Callers read a key before they write it, which is what protects newer and damaged data.
    pub fn write<T: Serialize>(&mut self, key: &str, data: &T) {
        self.unsaved.insert(key.into(), encode(data));
        for (key, text) in std::mem::take(&mut self.unsaved) {
            if !self.put(&key, &text) {
                self.unsaved.insert(key, text);
            }
        }
    }

    /// Stores every entry or, if storage refuses one, none. Protected keys are passed over.
    pub fn write_together(&mut self, entries: &[(String, String)]) -> bool {
        let mut replaced = Vec::new();
        for (key, text) in entries {
            if self.is_protected(key) {
                continue;
            }
            let full_key = [PREFIX, key].concat();
            let before = self.storage.get(&full_key);
            if !self.storage.set(&full_key, text) {
                for (full_key, before) in replaced.into_iter().rev() {
                    self.restore(full_key, before);
                }
                return false;
            }
            replaced.push((full_key, before));
        }
        for (key, _) in entries {
            self.unsaved.remove(key);
        }
        true
    }

    fn restore(&mut self, full_key: String, before: Option<String>) {
        match before {
            Some(text) => drop(self.storage.set(&full_key, &text)),
            None => self.storage.remove(&full_key),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.is_protected(key) {
            self.storage.remove(&[PREFIX, key].concat());
        }
    }
}
