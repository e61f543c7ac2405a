//! Listens to the window and the document. Events on the cards are the board's.

use fairdeal_app::Event;
use web_sys::{PageTransitionEvent, StorageEvent};

use crate::browser::{self, document, history, window};
use crate::inbox::{Inbox, Input};

fn visibility(_: web_sys::Event) -> Event {
    Event::PageVisible(!document().hidden())
}

pub fn listen(inbox: &Inbox) {
    let document = document();
    for name in ["click", "change", "input"] {
        inbox.listen(&document, name, Input::Control);
    }
    inbox.listen(&document, "keydown", Input::Key);
    inbox.listen(&document, "pointerover", Input::Pointed);
    inbox.listen(&document, "visibilitychange", visibility);

    let window = window();
    inbox.listen(&window, "online", |_: web_sys::Event| Input::Online);
    // This comes for a new fragment too, so `hashchange` would only say the same again.
    inbox.listen(&window, "popstate", |_: web_sys::Event| {
        Event::Visited(history::visit())
    });
    inbox.listen(&window, "storage", |event: StorageEvent| {
        Event::Stored(event.key())
    });
    inbox.listen(&window, "pagehide", |_: web_sys::Event| {
        Event::PageVisible(false)
    });
    let inbox = inbox.clone();
    browser::listen(&window, "pageshow", move |event: PageTransitionEvent| {
        // A page that comes back from the browser's cache has missed what other tabs did meanwhile.
        if event.persisted() {
            inbox.send(Event::Stored(None));
            inbox.send(visibility(event.into()));
        }
    });
}
