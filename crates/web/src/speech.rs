//! What is said to a screen reader, besides the message on screen.

use crate::browser;
use crate::dom::El;
use crate::inbox::{Inbox, Input};

/// How long, in milliseconds, a screen reader is given to find the page again after a dialog.
const WAY_BACK: u32 = 300;

pub struct Speech {
    pub region: El,
    /// The message that was on screen when the dialog opened.
    message_covered: String,
    /// What waits to be said, while a dialog has only just closed.
    held: Option<Vec<String>>,
    inbox: Inbox,
}

/// The message on screen, in which a card is its name.
pub fn message() -> String {
    let message = El::root().find("[data-message] [role=status]");
    message.and_then(|it| it.text_content()).unwrap_or_default()
}

impl Speech {
    pub fn new(inbox: &Inbox) -> Speech {
        let region = El::new("p");
        region.set("class", "unseen");
        region.set("role", "status");
        region.set("aria-live", "polite");
        Speech {
            region,
            message_covered: String::new(),
            held: None,
            inbox: inbox.clone(),
        }
    }

    pub fn say(&mut self, mut text: String) {
        if let Some(held) = &mut self.held {
            return held.push(text);
        }
        // A live region is silent when its text stays the same.
        if self.region.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        self.region.set_text_content(Some(&text));
    }

    pub fn note_dialog_opening(&mut self) {
        self.message_covered = message();
    }

    /// The page under a dialog is not there for a screen reader, so Firefox takes whatever is in a
    /// live region as the dialog closes for old text, and does not read it.
    pub fn hold_while_dialog_closes(&mut self) {
        self.held.get_or_insert_default();
        browser::set_timeout(&self.inbox.callback(|| Input::DialogGone), WAY_BACK);
    }

    pub fn say_what_was_held(&mut self) {
        let Some(mut held) = self.held.take() else {
            return;
        };
        held.push(message());
        held.retain(|text| !text.is_empty() && *text != self.message_covered);
        if !held.is_empty() {
            self.say(held.join(" "));
        }
    }
}
