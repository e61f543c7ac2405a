//! What an event on a button, a link or a field sends.

use fairdeal_app::{Intent, Key};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use crate::browser::files;
use crate::dom::{Action, El};
use crate::inbox::Inbox;

pub fn control_of(event: &Event) -> Option<El> {
    El::around(event, "a, button, input, select, textarea")
}

/// Any other click on a link asks for a new tab or window.
pub fn is_plain_click(event: &Event) -> bool {
    event.dyn_ref::<MouseEvent>().is_some_and(|click| {
        let has_modifier =
            click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
        click.type_() == "click" && !has_modifier
    })
}

/// Sends whatever `event` means on a control that has this action.
pub fn operate(control: &El, action: Action, event: &Event, inbox: &Inbox) {
    match (action, &*event.type_()) {
        (Action::Press(intent), "click") | (Action::Toggle(intent), "change") => inbox.send(intent),
        (Action::Follow(intent), _) if is_plain_click(event) => {
            event.prevent_default();
            inbox.send(intent);
        }
        (Action::Choose(options), "change") => {
            let value = control.value();
            if let Some(option) = options.into_iter().find(|option| option.value == value) {
                inbox.send(option.intent);
            }
        }
        (Action::Type { on_input, .. }, "input") => inbox.send(on_input(control.value())),
        (Action::Slide(on_slide), "input") => {
            if let Ok(place) = control.value().parse() {
                inbox.send(on_slide(place));
            }
        }
        (
            Action::Open {
                most_bytes,
                on_open,
            },
            "change",
        ) => {
            if let Some(file) = files::take_chosen(control.unchecked_ref()) {
                inbox.send_later(async move { on_open(files::read(file, most_bytes).await) });
            }
        }
        _ => {}
    }
}

/// What a key sends from a field that has this action, if it submits the field.
pub fn submission(action: Action, key: Key, event: &KeyboardEvent) -> Option<Intent> {
    match action {
        // An input method uses Enter to accept what has been composed.
        Action::Type { on_enter, .. } if key.key == "Enter" && !event.is_composing() => on_enter,
        _ => None,
    }
}
