//! Turns the page's events into intents. Those on the cards are the board's.

use fairdeal_app::{Intent, Key, Model};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use crate::board::Board;
use crate::browser::{self, document, files, window};
use crate::dom::{Action, El};
use crate::inbox::{Inbox, Input};

pub fn listen_to_page(inbox: &Inbox) {
    let (document, window) = (document(), window());
    for name in ["click", "change", "input"] {
        inbox.listen(&document, name, Input::Control);
    }
    inbox.listen(&document, "keydown", Input::Key);
    inbox.listen(&document, "visibilitychange", visibility);
    inbox.listen(&window, "pagehide", |_: Event| Intent::Visible(false));
    // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
    inbox.listen(&window, "pageshow", |_: Event| Intent::Stored);
    inbox.listen(&window, "pageshow", visibility);
    inbox.listen(&window, "hashchange", |_: Event| browser::visit());
    inbox.listen(&window, "storage", |_: Event| Intent::Stored);
}

fn visibility(_: Event) -> Intent {
    Intent::Visible(!document().hidden())
}

pub fn control_of(event: &Event) -> Option<El> {
    El::around(event, "button, input, select, textarea")
}

/// Sends whatever `event` means on a control that has this action.
pub fn use_control(control: &El, action: Action, event: &Event, inbox: &Inbox) {
    match (action, &*event.type_()) {
        // The second half of a double click was aimed at whatever was there before.
        (_, "click")
            if event.unchecked_ref::<MouseEvent>().detail() > 1
                && control.class_name() == "danger" => {}
        (Action::Press(intent), "click") | (Action::Toggle(intent), "change") => inbox.send(intent),
        (Action::Choose(options), "change") => {
            let value = control.value();
            if let Some((_, intent)) = options.into_iter().find(|(option, _)| *option == value) {
                inbox.send(intent);
            }
        }
        (Action::Type(intent), "input") => inbox.send(intent(control.value())),
        (Action::Open(intent, limit), "change") => {
            if let Some(file) = files::take_chosen(control.unchecked_ref()) {
                inbox.send_later(async move { intent(files::read(file, limit).await) });
            }
        }
        _ => {}
    }
}

pub fn press_key(event: &KeyboardEvent, board: &mut Board, model: &Model, inbox: &Inbox) {
    // Autofill sends plain events under the name of key events.
    if !event.is_instance_of::<KeyboardEvent>() || event.alt_key() {
        return;
    }
    let key = Key {
        key: &event.key(),
        code: &event.code(),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    };
    let is_in = |selector| El::around(event, selector).is_some();
    let is_for_table = !key.control && !is_in("select, input, dialog, .open-cards, .reading");
    if is_for_table && board.press_key(key) {
        event.prevent_default();
    } else if let Some(intent) = model.shortcut(key, is_in("select, textarea")) {
        event.prevent_default();
        inbox.send(intent);
    }
}
