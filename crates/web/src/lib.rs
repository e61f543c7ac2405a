//! The Fairdeal page.
//!
//! `game` holds the state and every way to change it. `board`, `screen` and `panels` show that
//! state and pass input on. `browser` and `view` wrap what they need of the platform.

mod board;
mod browser;
mod game;
mod panels;
mod screen;
mod view;

use reactive_graph::owner::Owner;
use wasm_bindgen::prelude::*;

/// Opens the game that the address names, and puts the page on screen in place of the splash.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    _ = any_spawner::Executor::init_wasm_bindgen();
    // The page's signals and effects live as long as this owner does.
    Box::leak(Box::new(Owner::new())).set();
    let app = game::App::new();
    app.open_first().await;
    app.watch_browser();
    app.watch_status();
    let page = screen::page(app);
    let splash = view::document().get_element_by_id("splash");
    (splash.ok_or("the page has no splash")?).replace_with_with_node_1(&page)?;
    panels::add_dialog(app, &page);
    // The solver and the other deals load behind the first paint.
    browser::painted().await;
    app.start_coach();
    app.fetch_deals_ahead().await;
    Ok(())
}
