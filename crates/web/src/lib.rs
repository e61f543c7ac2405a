//! The Fairdeal page. It decides nothing: it draws the model's scene, turns events into intents,
//! and carries out effects.

mod board;
mod browser;
mod deck;
mod dom;
mod effects;
mod events;
mod inbox;
mod page;
mod screen;

use fairdeal_app::{Intent, Model, Site};
use fairdeal_engine::Game;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use browser::{BrowserStorage, Host};
use inbox::Inbox;
use page::Page;

/// Opens the game that the address names in place of the splash.
#[wasm_bindgen]
pub fn start(host: Host, on_painted: Function, on_failed: Function) {
    let site = Site {
        root: host.root(),
        game: Game::from_id(&host.game()),
        feedback: Some(host.feedback()).filter(|address| !address.is_empty()),
    };
    let storage = Box::new(BrowserStorage::new());
    let model = Model::new(storage, site, browser::random_bits());
    let inbox = Inbox::default();
    host.on_update(&inbox.callback(|| Intent::UpdateWaiting.into()));
    events::listen_to_page(&inbox);
    let mut page = Page::new(model, host, &inbox, on_painted, on_failed);
    inbox.deliver_to(move |input| page.receive(input));
    inbox.send(browser::visit());
}
