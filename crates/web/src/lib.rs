//! The Fairdeal page.
//!
//! `game` holds the state and every way to change it. `board`, `screen` and `panels` show that
//! state and pass input on. `browser` wraps what they need of the platform.

mod board;
mod browser;
mod game;
mod panels;
mod screen;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Opens the game that the address names, and puts the page on screen.
#[wasm_bindgen]
pub async fn start() {
    let app = game::App::new();
    app.open_first().await;
    leptos::mount::mount_to_body(move || {
        app.watch_browser();
        app.start_coach();
        screen::page(app)
    });
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    app.fetch_deals_ahead().await;
}
