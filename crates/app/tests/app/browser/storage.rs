//! One page's handle on the browser's storage.

use std::collections::BTreeMap;

use fairdeal_player::Storage;

use super::Browser;

pub type Entries = BTreeMap<String, String>;

pub struct Write {
    pub page: u64,
    pub key: String,
}

pub struct TabStorage {
    browser: Browser,
    page: u64,
}

impl TabStorage {
    pub fn new(browser: &Browser, page: u64) -> TabStorage {
        let browser = browser.clone();
        TabStorage { browser, page }
    }

    fn note(&self, key: &str) {
        let (page, key) = (self.page, key.into());
        self.browser.writes.borrow_mut().push(Write { page, key });
    }
}

impl Storage for TabStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.browser.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let (needed, quota) = (key.len() + value.len(), self.browser.quota.get());
        let fits =
            needed <= freed || quota == usize::MAX || self.browser.size() - freed + needed <= quota;
        if fits {
            self.browser
                .entries
                .borrow_mut()
                .insert(key.into(), value.into());
            self.note(key);
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        if self.browser.entries.borrow_mut().remove(key).is_some() {
            self.note(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let entries = self.browser.entries.borrow();
        entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}
