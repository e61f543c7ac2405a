//! Keys that work anywhere on the page. The table has its own for the cursor.

use crate::view::*;
use fairdeal_engine::{Move, Pile};
use web_sys::KeyboardEvent;

use crate::browser;
use crate::game::{App, Panel, Request};

/// Every key, as the help lists it.
pub const KEYS: [(&str, &str); 13] = [
    ("← →", "Go from pile to pile"),
    ("↑ ↓", "Go from card to card"),
    (
        "Space or Enter",
        "Pick up a card, or put it down; twice sends it to its foundation",
    ),
    ("1 to 8", "Pick up from that column, or put down there"),
    ("F", "Send the selected card to its foundation"),
    ("Escape", "Let go of the selection and the hint"),
    ("P", "Read out the pile, for screen readers"),
    ("D", "Draw"),
    ("U or Ctrl+Z", "Undo"),
    ("R or Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("N", "New game"),
    ("?", "This list"),
];

/// Whether the key did something.
fn single_key(app: App, key: &str, repeat: bool) -> bool {
    match (key, key.parse::<u8>()) {
        ("u", _) => app.undo(),
        ("r", _) => app.redo(),
        ("d", _) => app.play(Move::Draw),
        _ if repeat => return false,
        ("h", _) if !app.shown.read().is_won() && !app.is_viewing() => app.ask(Request::Hint),
        ("n", _) => app.new_game(),
        ("?", _) => app.show(Panel::Keys),
        ("f", _) => match app.selected.get() {
            Some(card) => app.send(card, Pile::Foundation(card.suit())),
            None => app.refuse("Choose a card first".into()),
        },
        (_, Ok(column @ 1..=8)) => app.tap_pile(Pile::Column(column - 1)),
        _ => return false,
    }
    true
}

fn on_key(app: App, event: &KeyboardEvent) -> bool {
    let key = event.key().to_ascii_lowercase();
    let typing = happened_in(event, "select, textarea");
    match (key.as_str(), event.ctrl_key() || event.meta_key()) {
        _ if app.panel.get().is_some() || event.alt_key() => return false,
        ("escape", _) => app.stop_watching(),
        ("z", true) if event.shift_key() => app.redo(),
        ("z", true) => app.undo(),
        ("y", true) => app.redo(),
        (_, false) if !typing && app.settings.get().shortcuts => {
            return single_key(app, &key, event.repeat());
        }
        _ => return false,
    }
    true
}

pub fn listen(app: App) {
    browser::listen(&document(), "keydown", move |event: KeyboardEvent| {
        if on_key(app, &event) {
            event.prevent_default();
        }
    });
}
