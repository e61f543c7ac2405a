//! `localStorage`, which writes before it returns, so closing the page loses no finished move.

use fairdeal_app::Intent;
use fairdeal_player::Storage;

use super::{call, matches_media, property, when_settled};
use crate::page::dispatch;
use crate::sys::{self, window};

/// `None` where the browser blocks storage.
pub struct BrowserStorage(Option<sys::Storage>);

impl BrowserStorage {
    pub fn new() -> BrowserStorage {
        BrowserStorage(window().local_storage().ok().flatten())
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        (self.0.as_ref()).is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        // One string crosses into WebAssembly much faster than ten thousand.
        let all = sys::keys(storage).join("\n");
        let wanted = all.lines().filter(|key| key.starts_with(prefix));
        wanted.map(String::from).collect()
    }
}

/// Finds out whether the browser will keep the player's data, having first asked it to if `ask`.
pub fn check_persistence(ask: bool) {
    let manager = property(&property(&window(), "navigator"), "storage");
    let answer = call(&manager, if ask { "persist" } else { "persisted" }, &[]);
    when_settled(&answer, |kept| {
        let is_installed = matches_media("(display-mode: standalone)");
        dispatch(Intent::StorageKept(
            is_installed || kept.is_some_and(|kept| kept.is_truthy()),
        ));
    });
}
