//! Turns the page's events into intents. Those on the cards are the board's.

use fairdeal_app::{Intent, Key};
use wasm_bindgen::JsCast;

use crate::browser::{self, listen, property};
use crate::dom::Action;
use crate::page::{dispatch, with_page};
use crate::sys::{Element, Event, document, window};

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector)
}

fn on_control(event: Event) {
    let Some(control) = closest(&event, "button, input, select, textarea") else {
        return;
    };
    let mut action = None;
    with_page(&mut |page| {
        // A button may have come to life with a move that only the cards show as yet.
        if control.get_attribute("aria-disabled").is_some() {
            page.catch_up();
        }
        action = page.screen.as_ref().and_then(|s| s.action_of(&control));
    });
    let value = || property(&control, "value").as_string().unwrap_or_default();
    match (action, &*event.kind()) {
        // The second half of a double click was aimed at whatever was there before.
        (_, "click") if event.click_count() > 1 && property(&control, "className") == "danger" => {}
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
    // Autofill sends key events that have no key.
    let named = |name| property(&event, name).as_string().unwrap_or_default();
    let flag = |name| property(&event, name).is_truthy();
    let (key, code) = (named("key"), named("code"));
    let key = Key {
        key: &key,
        code: &code,
        control: flag("ctrlKey") || flag("metaKey"),
        shift: flag("shiftKey"),
        repeat: flag("repeat"),
    };
    if flag("altKey") {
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
    for name in ["click", "change", "input"] {
        listen(&document(), name, on_control);
    }
    listen(&document(), "keydown", on_key);
    listen(&document(), "visibilitychange", |_| {
        dispatch(Intent::Visible(!document().hidden()))
    });
    listen(&window(), "pagehide", |_| dispatch(Intent::Visible(false)));
    // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
    listen(&window(), "pageshow", |_| {
        dispatch(Intent::Stored);
        dispatch(Intent::Visible(!document().hidden()));
    });
    listen(&window(), "hashchange", |_| dispatch(browser::visit()));
    listen(&window(), "storage", |_| dispatch(Intent::Stored));
}
