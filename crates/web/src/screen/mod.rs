//! What surrounds the table.

mod controls;
mod header;
pub mod icons;
mod messages;
mod playback;
mod shortcuts;
pub mod widgets;
mod win;

use crate::view::*;

use crate::board;
use crate::game::App;
pub use header::rules_page;
pub use shortcuts::KEYS;
use widgets::status;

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

pub fn page(app: App) -> El {
    effect(move || apply_appearance(app));
    shortcuts::listen(app);
    let mode = Memo::new(move |_| (app.is_viewing(), app.settings.get().move_controls));
    let under_table = move || match mode.get() {
        (true, _) => vec![playback::controls(app)],
        (false, true) => vec![controls::mover(app)],
        (false, false) => Vec::new(),
    };
    let main = el("main").children([
        div("felt").children([board::table(app), win::celebration(app)]),
        header::meter(app),
        messages::messages(app),
        div("contents").live_children(under_table),
        controls::toolbar(app),
        status(move || app.spoken.get())
            .class("unseen")
            .attr("aria-live", "polite"),
    ]);
    div("app").children([header::header(app), main])
}
