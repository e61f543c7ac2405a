//! Keys that work anywhere on the page. The table has its own for moving the focus.

use fairdeal_engine::Pile;

use crate::intent::{Gesture, Intent, Open, Panel, PlayIntent, TableIntent};

/// A press of a key, as the browser names it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What it types.
    pub key: &'a str,
    /// Where it is on the keyboard.
    pub code: &'a str,
    pub control: bool,
    pub shift: bool,
    pub repeat: bool,
}

fn letter_or_digit(text: &str) -> Option<u8> {
    match *text.as_bytes() {
        [byte] if byte.is_ascii_alphanumeric() => Some(byte.to_ascii_lowercase()),
        _ => None,
    }
}

impl Key<'_> {
    /// The letter, digit or `?` that it types or, on a layout that has none there, that a Latin
    /// keyboard has in its place.
    pub fn character(&self) -> Option<u8> {
        if matches!(self.key, "?" | "؟" | "？") {
            return Some(b'?');
        }
        if let Some(typed) = letter_or_digit(self.key) {
            return Some(typed);
        }
        if let Some(letter) = self.code.strip_prefix("Key")
            && !self.key.is_ascii()
        {
            return letter_or_digit(letter);
        }
        if self.shift {
            return None;
        }
        letter_or_digit(self.code.strip_prefix("Digit")?)
    }

    /// What it means. A key without Control counts only if `takes_single_keys`.
    pub(crate) fn meaning(&self, takes_single_keys: bool) -> Option<Intent> {
        if self.key == "Escape" {
            return Some(TableIntent::Cancel.into());
        }
        let character = self.character()?;
        if self.control {
            return match character {
                b'z' if self.shift => Some(TableIntent::Redo.into()),
                b'z' => Some(TableIntent::Undo.into()),
                b'y' => Some(TableIntent::Redo.into()),
                _ => None,
            };
        }
        if !takes_single_keys {
            return None;
        }
        match character {
            b'u' => Some(TableIntent::Undo.into()),
            b'r' => Some(TableIntent::Redo.into()),
            b'd' => Some(Gesture::Draw.into()),
            // Only those three may be held down.
            _ if self.repeat => None,
            b'h' => Some(TableIntent::Hint.into()),
            b'n' => Some(Open::NewGame.into()),
            b'f' => Some(Gesture::SendUp.into()),
            b'a' => Some(PlayIntent::SendUpSafeCards.into()),
            b'?' => Some(Panel::Keys.into()),
            b'1'..=b'8' => Some(Gesture::TapPile(Pile::Column(character - b'1')).into()),
            _ => None,
        }
    }
}
