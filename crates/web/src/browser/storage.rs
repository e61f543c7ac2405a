//! `localStorage`, which writes before it returns, so closing the page loses no finished move.

use std::sync::Once;

use super::window;
use fairdeal_player::Storage;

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
        let all = String::from(js_sys::Object::keys(storage.as_ref()).join("\n"));
        let wanted = all.lines().filter(|key| key.starts_with(prefix));
        wanted.map(String::from).collect()
    }
}

/// Asks the browser, once a visit, not to clear the player's data when it is short of room.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        let manager = window().navigator().storage();
        if !manager.is_undefined()
            && let Ok(request) = manager.persist()
        {
            wasm_bindgen_futures::spawn_local(async move { drop(request.await) });
        }
    });
}
