//! The Fairdeal page. It decides nothing: it draws the model's scene, turns events into intents,
//! and carries out effects.

mod board;
mod browser;
mod deck;
mod dom;
mod effects;
mod events;
mod page;
mod screen;
mod sys;

use fairdeal_app::{Intent, Model, Site};
use fairdeal_engine::Game;
use wasm_bindgen::prelude::*;

use browser::{BrowserStorage, Host, random_bits};
use page::{Page, dispatch};
use sys::Function;

/// Opens the game that the address names in place of the splash.
#[wasm_bindgen]
pub fn start(host: Host, on_painted: Function, on_failed: Function) {
    let site = Site {
        root: host.root(),
        game: Game::from_id(&host.game()),
        feedback: Some(host.feedback()).filter(|address| !address.is_empty()),
    };
    let model = Model::new(Box::new(BrowserStorage::new()), site, random_bits());
    host.on_update(&browser::callback(|_| dispatch(Intent::UpdateWaiting)));
    Page::install(model, host, on_painted, on_failed);
    events::listen_to_page();
    dispatch(browser::visit());
}
