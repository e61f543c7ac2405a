//! The dialogs. One native `<dialog>` shows them all, and so traps and restores the focus.

mod analysis;
mod coach;
mod daily;
mod editor;
mod games;
mod more;
mod saved;
mod settings;
mod share;
mod statistics;

use crate::view::*;

use crate::browser::listen;
use crate::game::{App, Panel};
use crate::screen::icons;
use crate::screen::widgets::icon_button;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

fn content(app: App, panel: Panel) -> Vec<El> {
    let (title, body) = match panel {
        Panel::Games => ("Games", games::panel(app)),
        Panel::Daily => ("Daily deal", daily::panel(app)),
        Panel::Coach => ("Coach", coach::panel(app)),
        Panel::Statistics => ("Statistics", statistics::panel(app)),
        Panel::Settings => ("Settings", settings::panel(app)),
        Panel::More => ("More", more::panel(app)),
        Panel::Share => ("Share", share::panel(app)),
        Panel::Keys => ("Keyboard shortcuts", more::keys()),
        Panel::Analysis => ("Analysis board", analysis::panel(app)),
    };
    let close = icon_button("Close", icons::CLOSE, move || app.panel.set(None)).class("round");
    vec![
        div("heading").children([el("h2").attr("id", "panel-title").text(title), close]),
        // The body takes the focus so that the keyboard can scroll it.
        div("body")
            .labelled("group", "Contents")
            .attr("tabindex", "0")
            .children(body),
    ]
}

/// Adds the dialog to `page`, which must be in the document for it to open.
pub fn add_dialog(app: App, page: &El) {
    let panel = Memo::new(move |_| app.panel.get());
    let dialog = el("dialog").attr("aria-labelledby", "panel-title");
    _ = page.append_child(&dialog);
    let native: HtmlDialogElement = (*dialog).clone().unchecked_into();
    // Only a whole click on the backdrop closes it, not a selection of text that ends there.
    let pressed_backdrop = StoredValue::new(false);
    listen(&dialog, "pointerdown", move |event: Event| {
        pressed_backdrop.set_value(event.target() == event.current_target());
    });
    listen(&dialog, "click", move |event: Event| {
        if event.target() == event.current_target() && pressed_backdrop.get_value() {
            app.panel.set(None);
        }
    });
    // A file chooser's own cancel event bubbles up to here too.
    listen(&dialog, "cancel", move |event: Event| {
        if event.target() == event.current_target() {
            app.panel.set(None);
        }
    });
    dialog.live(move |dialog| {
        let panel = panel.get();
        // Opening afresh gives each panel the focus in turn.
        native.close();
        dialog.set_class("wide", panel == Some(Panel::Analysis));
        dialog.set_children(untrack(|| {
            panel.map(|panel| content(app, panel)).unwrap_or_default()
        }));
        if panel.is_some() {
            _ = native.show_modal();
        }
    });
}
