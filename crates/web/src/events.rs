//! Turns the page's events into intents. Those on the cards are the board's.

use fairdeal_app::{Intent, Key};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use crate::browser::{self, document, listen, property, window};
use crate::dom::Action;
use crate::page::{dispatch, with_page};

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

fn on_control(event: Event) {
    let Some(control) = closest(&event, "button, input, select, textarea") else {
        return;
    };
    let mut action = None;
    with_page(&mut |page| {
        // A button may have come to life with a move that only the cards show as yet.
        if control.has_attribute("aria-disabled") {
            page.catch_up();
        }
        action = page.screen.as_ref().and_then(|s| s.action_of(&control));
    });
    let value = || property(&control, "value").as_string().unwrap_or_default();
    match (action, &*event.type_()) {
        // The second half of a double click was aimed at whatever was there before.
        (_, "click")
            if event.unchecked_ref::<MouseEvent>().detail() > 1
                && control.class_name() == "danger" => {}
        (Some(Action::Press(intent)), "click") | (Some(Action::Toggle(intent)), "change") => {
            dispatch(intent)
        }
        (Some(Action::Choose(options)), "change") => {
            let chosen = options.into_iter().find(|(option, _)| *option == value());
            chosen.into_iter().for_each(|(_, intent)| dispatch(intent));
        }
        (Some(Action::Type(intent)), "input") => dispatch(intent(value())),
        (Some(Action::Open(intent, limit)), "change") => {
            browser::read_chosen_file(&control, limit, intent)
        }
        _ => {}
    }
}

fn on_key(event: Event) {
    let event: KeyboardEvent = event.unchecked_into();
    // Autofill sends key events that have no key.
    let named = |name| property(&event, name).as_string().unwrap_or_default();
    let (key, code) = (named("key"), named("code"));
    let key = Key {
        key: &key,
        code: &code,
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    };
    if event.alt_key() {
        return;
    }
    let is_typing = closest(&event, "select, textarea").is_some();
    let is_for_table =
        !key.control && closest(&event, "select, input, dialog, .open-cards, .reading").is_none();
    with_page(&mut |page| {
        let board = page.screen.as_mut().map(|screen| &mut screen.board);
        if is_for_table && board.is_some_and(|board| board.press_key(key)) {
            event.prevent_default();
        } else if let Some(intent) = page.model.shortcut(key, is_typing) {
            event.prevent_default();
            dispatch(intent);
        }
    });
}

pub fn listen_to_page() {
    let (document, window) = (document(), window());
    for name in ["click", "change", "input"] {
        listen(&document, name, on_control);
    }
    listen(&document, "keydown", on_key);
    listen(&document, "visibilitychange", |_| {
        dispatch(Intent::Visible(!browser::document().hidden()))
    });
    listen(&window, "pagehide", |_| dispatch(Intent::Visible(false)));
    // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
    listen(&window, "pageshow", |_| {
        dispatch(Intent::Stored);
        dispatch(Intent::Visible(!browser::document().hidden()));
    });
    listen(&window, "hashchange", |_| dispatch(browser::visit()));
    listen(&window, "storage", |_| dispatch(Intent::Stored));
}
