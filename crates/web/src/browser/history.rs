//! The address bar and the browser's history. The model decides what goes in them.

use fairdeal_app::{HistoryEntry, Visit};
use fairdeal_engine::Game;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use super::platform::window;

/// The address of a game's own page, or of the front page.
pub fn page_address(root: &str, page: Option<Game>) -> String {
    match page {
        Some(game) => format!("{root}{game}/"),
        None => root.into(),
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

/// While the page stays the same, so do its path and query, however they were written.
fn address_of(entry: &HistoryEntry, root: &str) -> Result<String, JsValue> {
    let address = window().location().href()?;
    let here = address.split('#').next().unwrap_or_default();
    let path = here.strip_prefix(root).unwrap_or_default();
    let page = path.split('/').next().and_then(Game::from_id);
    if page == entry.page {
        return Ok(format!("{here}{}", entry.fragment));
    }
    Ok(page_address(root, entry.page) + &entry.fragment)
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
