//! Versioned entries in key-value storage that may be damaged, full, blocked or shared.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format of entries and of exported files. Every earlier one is read as well.
pub(crate) const VERSION: u32 = 2;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
}

/// FNV-1a cut to 52 bits, which JSON keeps exactly. It names stored things, so it cannot change.
pub(crate) fn stable_id(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step) >> 12
}

/// Fields at their defaults are left out, to fit more games in a browser's few megabytes.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An entry or an export, with its contents unread.
#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a serde_json::value::RawValue>,
}

/// Whether `json` declares a format that this release does not know.
pub(crate) fn is_newer(json: &str) -> bool {
    serde_json::from_str::<Envelope>(json).is_ok_and(|envelope| envelope.version > VERSION)
}

fn contents(json: &str) -> Option<&str> {
    let Envelope { version, data } = serde_json::from_str(json).ok()?;
    (1..=VERSION).contains(&version).then_some(data?.get())
}

pub(crate) fn encode<T: Serialize>(data: &T) -> String {
    let data = serde_json::to_string(data).unwrap_or_default();
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

pub(crate) fn decode<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(contents(json)?).ok()
}

fn full(key: &str) -> String {
    [PREFIX, key].concat()
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// Writes that storage has not taken, latest last. They serve reads, and are tried again.
    unsaved: Vec<(String, String)>,
    /// Keys whose stored value could be neither read nor moved, and so must not be overwritten.
    protected: Vec<String>,
    pub troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            unsaved: Vec::new(),
            protected: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.unsaved.iter().all(|(key, _)| self.is_protected(key))
    }

    fn waiting(&self, key: &str) -> Option<&String> {
        let found = self.unsaved.iter().find(|(unsaved, _)| unsaved == key);
        found.map(|(_, text)| text)
    }

    /// The keys that start with `kind`, in no particular order.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let mut keys = self.storage.keys(&full(kind));
        keys.retain_mut(|key| {
            key.drain(..PREFIX.len());
            self.waiting(key).is_none()
        });
        let waiting = self.unsaved.iter().filter(|(key, _)| key.starts_with(kind));
        keys.extend(waiting.map(|(key, _)| key.clone()));
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        (self.waiting(key).cloned()).or_else(|| self.stored(key))
    }

    /// What other tabs see at `key`.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(&full(key))
    }

    /// The entry at `key`. One that cannot be read is set aside, or left alone if it is newer.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        let data = decode(&text);
        if data.is_none() {
            self.refuse(key, &text);
        }
        data
    }

    fn refuse(&mut self, key: &str, text: &str) {
        if is_newer(text) {
            self.protect(key);
            self.report(Trouble::Newer);
        } else {
            self.set_aside(key);
        }
    }

    pub fn read_all<T: DeserializeOwned>(&mut self, kind: &str) -> Vec<T> {
        let keys = self.keys(kind);
        keys.iter().filter_map(|key| self.read(key)).collect()
    }

    /// The values that are in place but that this release must not touch.
    pub fn protected(&self) -> impl Iterator<Item = (String, String)> {
        (self.protected.iter()).filter_map(|key| Some((key.clone(), self.stored(key)?)))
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
        !self.is_protected(key) && self.storage.set(&full(key), text)
    }

    /// Callers read a key before they write it, which is what protects newer and damaged data.
    pub fn write<T: Serialize>(&mut self, key: &str, data: &T) {
        self.write_text(key, encode(data));
    }

    /// Whether storage took it. If not, it waits in memory.
    pub fn write_text(&mut self, key: &str, text: String) -> bool {
        self.forget_waiting(key);
        let stored = self.put(key, &text);
        if !stored {
            self.unsaved.push((key.into(), text));
        }
        stored
    }

    /// The writes that wait, for the caller to weigh against what other tabs have stored since.
    pub fn take_waiting(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn forget_waiting(&mut self, key: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
    }

    /// Stores every entry or, if storage refuses one, none. Protected keys are passed over.
    pub fn write_together(&mut self, entries: &[(String, String)]) -> bool {
        let mut replaced = Vec::new();
        for (key, text) in entries {
            let before = self.stored(key);
            if self.put(key, text) {
                replaced.push((key, before));
            } else if !self.is_protected(key) {
                for (key, before) in replaced.into_iter().rev() {
                    match before {
                        Some(text) => _ = self.put(key, &text),
                        None => self.storage.remove(&full(key)),
                    }
                }
                return false;
            }
        }
        for (key, _) in entries {
            self.forget_waiting(key);
        }
        true
    }

    pub fn remove(&mut self, key: &str) {
        self.forget_waiting(key);
        if !self.is_protected(key) {
            self.storage.remove(&full(key));
        }
    }
}
