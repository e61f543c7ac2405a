//! The address bar and the browser's history. The model decides what goes in them.

use fairdeal_app::{HistoryEntry, Visit};
use fairdeal_engine::Game;
use fairdeal_words::Language;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use super::platform::window;

/// One of the site's pages that have a table.
#[derive(Clone, Copy, PartialEq)]
pub struct SitePage {
    pub language: Language,
    /// `None` for the front page.
    pub game: Option<Game>,
}

impl SitePage {
    pub fn address(self, root: &str) -> String {
        let folder = self.language.folder();
        match self.game {
            Some(game) => format!("{root}{folder}{game}/"),
            None => format!("{root}{folder}"),
        }
    }

    fn at(address: &str, root: &str) -> SitePage {
        let path = address.strip_prefix(root).unwrap_or_default();
        let mut folders = path.split('/').take(2);
        let language = path.split('/').next().and_then(Language::of);
        SitePage {
            language: language.unwrap_or(Language::ENGLISH),
            game: folders.find_map(Game::from_id),
        }
    }
}

/// The entry that the browser is at.
pub fn visit() -> Visit {
    let state = window().history().and_then(|history| history.state());
    let state = state.unwrap_or_default();
    // Earlier releases stored a number.
    let number = state.as_f64().map(|number| (number as u64).to_string());
    Visit {
        fragment: window().location().hash().unwrap_or_default(),
        state: state.as_string().or(number),
    }
}

/// An entry says whether the rules are being read, so the browser need not remember a scroll.
pub fn leave_scrolling_to_the_page() {
    if let Ok(history) = window().history() {
        _ = history.set_scroll_restoration(ScrollRestoration::Manual);
    }
}

/// The address bar, up to its fragment.
fn here() -> Result<String, JsValue> {
    let address = window().location().href()?;
    Ok(address.split('#').next().unwrap_or_default().into())
}

/// While the page stays the same, so do its path and query, however they were written.
fn address_of(entry: &HistoryEntry, root: &str) -> Result<String, JsValue> {
    let here = here()?;
    let was = SitePage::at(&here, root);
    if was.game == entry.page {
        return Ok(here + &entry.fragment);
    }
    let game = entry.page;
    Ok(SitePage { game, ..was }.address(root) + &entry.fragment)
}

/// Makes the entry that the browser is at that of the same page in `language`.
pub fn translate(language: Language, root: &str) -> Result<(), JsValue> {
    let was = SitePage::at(&here()?, root);
    if was.language == language {
        return Ok(());
    }
    let address = SitePage { language, ..was }.address(root) + &window().location().hash()?;
    let history = window().history()?;
    history.replace_state_with_url(&history.state()?, "", Some(&address))
}

pub fn push(entry: &HistoryEntry, root: &str) -> Result<(), JsValue> {
    let address = address_of(entry, root)?;
    let state = JsValue::from(&entry.state);
    window()
        .history()?
        .push_state_with_url(&state, "", Some(&address))
}

pub fn replace(entry: &HistoryEntry, root: &str) -> Result<(), JsValue> {
    let address = address_of(entry, root)?;
    let state = JsValue::from(&entry.state);
    window()
        .history()?
        .replace_state_with_url(&state, "", Some(&address))
}

pub fn go_back() -> Result<(), JsValue> {
    window().history()?.back()
}
