//! What surrounds the table.

mod controls;
mod header;
pub mod icons;
mod messages;
mod playback;
mod shortcuts;
pub mod widgets;
mod win;

use leptos::prelude::*;

use crate::game::App;
use crate::{board, panels};
pub use header::rules_page;
pub use shortcuts::KEYS;

/// Puts the settings that only styles care about on the root element.
fn apply_appearance(app: App) {
    let settings = app.settings.get();
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("data-theme", settings.theme.id());
        _ = root
            .class_list()
            .toggle_with_force("four-colours", settings.four_colours);
        _ = root
            .class_list()
            .toggle_with_force("left-handed", settings.left_handed);
    }
}

pub fn page(app: App) -> impl IntoView {
    Effect::new(move || apply_appearance(app));
    shortcuts::listen(app);
    let viewing = Memo::new(move |_| app.is_viewing());
    let with_controls = Memo::new(move |_| app.settings.get().move_controls);
    let under_table = move || match (viewing.get(), with_controls.get()) {
        (true, _) => playback::controls(app).into_any(),
        (false, true) => controls::mover(app).into_any(),
        (false, false) => ().into_any(),
    };
    view! {
        <div class="app">
            {header::header(app)}
            <main>
                <div class="felt">{board::table(app)} {win::celebration(app)}</div>
                {header::meter(app)}
                {messages::messages(app)}
                {under_table}
                {controls::toolbar(app)}
                <p class="unseen" role="status" aria-live="polite" aria-atomic="true">
                    {move || app.spoken.get()}
                </p>
            </main>
            {panels::dialog(app)}
        </div>
    }
}
