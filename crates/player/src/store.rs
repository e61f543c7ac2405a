//! Versioned entries in key-value storage that may be damaged, full, blocked or shared.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::{decode, encode, is_newer, stable_id};
use crate::key::Key;

/// What sets our keys apart from those of other sites at the same origin.
pub(crate) const PREFIX: &str = "fairdeal:";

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

pub(crate) struct Entry {
    pub key: Key,
    pub text: String,
}

impl Entry {
    pub fn new(key: Key, data: &impl Serialize) -> Entry {
        let text = encode(key.version(), data);
        Entry { key, text }
    }

    /// Text that cannot be used where it was found, under a key that nothing reads.
    pub fn set_aside(found_at: &Key, text: String) -> Entry {
        let key = Key::SetAside(format!("{found_at}:{}", stable_id(&text)));
        Entry { key, text }
    }
}

fn full_name(key: &Key) -> String {
    format!("{PREFIX}{key}")
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// Writes that storage has not taken, latest last. They serve reads, and are tried again.
    waiting: Vec<Entry>,
    /// Keys whose stored value could be neither read nor moved, and so must not be overwritten.
    protected: Vec<Key>,
    troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            waiting: Vec::new(),
            protected: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.waiting
            .iter()
            .all(|entry| self.is_protected(&entry.key))
    }

    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    fn waiting_at(&self, key: &Key) -> Option<&Entry> {
        self.waiting.iter().find(|entry| entry.key == *key)
    }

    /// Every key, in no particular order.
    pub fn keys(&self) -> Vec<Key> {
        let names = self.storage.keys(PREFIX);
        let stored = names.iter().map(|name| Key::read(&name[PREFIX.len()..]));
        stored
            .filter(|key| self.waiting_at(key).is_none())
            .chain(self.waiting.iter().map(|entry| entry.key.clone()))
            .collect()
    }

    pub fn text(&self, key: &Key) -> Option<String> {
        match self.waiting_at(key) {
            Some(entry) => Some(entry.text.clone()),
            None => self.stored(key),
        }
    }

    /// What other tabs see at `key`.
    fn stored(&self, key: &Key) -> Option<String> {
        self.storage.get(&full_name(key))
    }

    /// The entry at `key`. One that cannot be read is set aside, or left alone if it is newer.
    pub fn read<T: DeserializeOwned>(&mut self, key: &Key) -> Option<T> {
        let data = decode(&self.text(key)?);
        if data.is_none() {
            self.refuse(key);
        }
        data
    }

    /// Keeps an entry that makes no sense from being read again or overwritten.
    pub fn refuse(&mut self, key: &Key) {
        let Some(text) = self.text(key) else { return };
        if is_newer(&text) {
            self.protect(key);
            self.report(Trouble::Newer);
            return;
        }
        if self.put(&Entry::set_aside(key, text)) {
            self.remove(key);
        } else {
            self.protect(key);
        }
        self.report(Trouble::Damaged);
    }

    /// The entries that are in place but that this release must not touch.
    pub fn protected(&self) -> impl Iterator<Item = Entry> {
        self.protected.iter().filter_map(|key| {
            let text = self.stored(key)?;
            let key = key.clone();
            Some(Entry { key, text })
        })
    }

    fn is_protected(&self, key: &Key) -> bool {
        self.protected.contains(key)
    }

    fn protect(&mut self, key: &Key) {
        if !self.is_protected(key) {
            self.protected.push(key.clone());
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn put(&mut self, entry: &Entry) -> bool {
        !self.is_protected(&entry.key) && self.storage.set(&full_name(&entry.key), &entry.text)
    }

    /// Whether storage took it. If not, it waits in memory.
    ///
    /// Callers read a key before they write it, which is what protects newer and damaged data.
    pub fn write(&mut self, entry: Entry) -> bool {
        self.forget_waiting(&entry.key);
        let is_stored = self.put(&entry);
        if !is_stored {
            self.waiting.push(entry);
        }
        is_stored
    }

    /// The writes that wait, for the caller to weigh against what other tabs have stored since.
    pub fn take_waiting(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.waiting)
    }

    fn forget_waiting(&mut self, key: &Key) {
        self.waiting.retain(|entry| entry.key != *key);
    }

    /// Stores every entry or, if storage refuses one, none. Protected keys are passed over.
    pub fn write_together(&mut self, entries: &[Entry]) -> bool {
        let mut replaced = Vec::new();
        for entry in entries {
            let before = self.stored(&entry.key);
            if self.put(entry) {
                replaced.push((full_name(&entry.key), before));
            } else if !self.is_protected(&entry.key) {
                self.put_back(replaced);
                return false;
            }
        }
        for entry in entries {
            self.forget_waiting(&entry.key);
        }
        true
    }

    /// Undoes changes, given each full key with the text that it had.
    fn put_back(&mut self, changed: Vec<(String, Option<String>)>) {
        for (name, before) in changed.into_iter().rev() {
            if let Some(text) = before {
                self.storage.set(&name, &text);
            } else {
                self.storage.remove(&name);
            }
        }
    }

    /// Stores `new`, which holds all that the `old` keys do, and removes those; or changes nothing.
    pub fn exchange(&mut self, old: &[Key], new: &[Entry]) -> bool {
        if self.write_together(new) {
            for key in old {
                if new.iter().all(|entry| entry.key != *key) {
                    self.remove(key);
                }
            }
            return true;
        }
        // Full storage has no room for both at once, yet may take the new if it is smaller.
        let before: Vec<_> = old
            .iter()
            .map(|key| (full_name(key), self.stored(key)))
            .collect();
        let freed: usize = before
            .iter()
            .flat_map(|(_, text)| text)
            .map(String::len)
            .sum();
        let needed: usize = new.iter().map(|entry| entry.text.len()).sum();
        if freed < 2 * needed {
            return false;
        }
        for key in old {
            self.remove(key);
        }
        let is_stored = self.write_together(new);
        if !is_stored {
            self.put_back(before);
        }
        is_stored
    }

    pub fn remove(&mut self, key: &Key) {
        self.forget_waiting(key);
        if !self.is_protected(key) {
            self.storage.remove(&full_name(key));
        }
    }
}
