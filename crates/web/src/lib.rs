//! The Fairdeal page. It decides nothing: it draws the model's scene, turns events into intents,
//! and carries out effects.

mod below;
mod board;
mod browser;
mod controls;
mod decks;
mod dom;
mod double_taps;
mod effects;
mod events;
mod faces;
mod inbox;
mod kit;
mod mentions;
mod page;
mod screen;
mod speech;

use std::rc::Rc;

use fairdeal_app::{Event, Model, Site};
use fairdeal_words::{Catalogue, Language};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use browser::{BrowserStorage, Host, history};
use inbox::Inbox;
use page::Page;

/// Opens the game that the address names in place of the splash. `source` has the messages of
/// `language`.
#[wasm_bindgen]
pub fn start(host: Host, language: &str, source: &str, on_painted: Function) {
    let language = Language::of(language).unwrap_or(Language::ENGLISH);
    let words = Rc::new(Catalogue::new(language, source, &host.name()));
    let site = Site {
        root: host.root(),
        game: host.game(),
        feedback: host.feedback(),
        has_share_sheet: browser::share_sheet::exists(),
        odds: host.round_odds(),
        language: host.language(),
        browser_language: browser::preferred_language(),
    };
    let storage = Box::new(BrowserStorage::new());
    let model = Model::new(storage, site, words, browser::random_bits());
    let inbox = Inbox::default();
    host.on_update(&inbox.callback(|| Event::UpdateWaiting.into()));
    history::leave_scrolling_to_the_page();
    double_taps::guard();
    events::listen(&inbox);
    let mut page = Page::new(model, host, &inbox, on_painted);
    inbox.deliver_to(move |input| page.receive(input));
    inbox.send(Event::PageVisible(!browser::document().hidden()));
    inbox.send(Event::Visited(history::visit()));
}
