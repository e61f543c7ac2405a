//! `localStorage`, which writes before it returns, so closing the page loses no finished move.

use fairdeal_player::Storage;
use js_sys::Object;

use super::platform::{Media, window};

/// An installed app fills the screen on an iPhone, and has a window of its own elsewhere.
const INSTALLED: &str = "(display-mode: standalone), (display-mode: fullscreen)";

/// `None` where the browser blocks storage.
pub struct BrowserStorage(Option<web_sys::Storage>);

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
        match &self.0 {
            Some(storage) => storage.set_item(key, value).is_ok(),
            None => false,
        }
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
        let all = String::from(Object::keys(storage).join("\n"));
        let wanted = all.lines().filter(|key| key.starts_with(prefix));
        wanted.map(String::from).collect()
    }
}

/// Whether the browser will keep the player's data, having first asked it to if `ask`.
pub async fn is_storage_kept(ask: bool) -> bool {
    is_promised(ask).await == Some(true) || Media::new(INSTALLED).matches()
}

async fn is_promised(ask: bool) -> Option<bool> {
    let manager = window().navigator().storage();
    let answer = if ask {
        manager.persist()
    } else {
        manager.persisted()
    };
    answer.ok()?.await.ok()?.as_bool()
}
