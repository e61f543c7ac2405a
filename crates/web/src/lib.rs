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

use fairdeal_app::{Intent, Model, Site};
use fairdeal_engine::Game;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use browser::{BrowserStorage, Host, random_bits};
use page::{Page, dispatch};

/// Opens the game that the address names in place of the splash, and settles once it is painted.
#[wasm_bindgen]
pub fn start(host: Host) -> Promise {
    let site = Site {
        root: host.root(),
        game: Game::from_id(&host.game()),
        feedback: Some(host.feedback()).filter(|address| !address.is_empty()),
    };
    let mut model = Some(Model::new(
        Box::new(BrowserStorage::new()),
        site,
        random_bits(),
    ));
    Promise::new(&mut |resolve, reject| {
        if let Some(model) = model.take() {
            Page::install(model, host.clone(), resolve, reject);
            events::listen_to_page();
            host.on_update(&browser::callback(|_| dispatch(Intent::UpdateWaiting)));
            dispatch(browser::visit());
        }
    })
}
