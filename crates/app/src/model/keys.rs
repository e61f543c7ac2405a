//! Keys that work anywhere on the page. The table has its own for moving the focus.

use fairdeal_engine::Pile;

use super::Model;
use crate::intent::{Intent, Key, Panel};

impl Key<'_> {
    /// The letter, digit or `?` that it types or, on a layout that has none there, that a Latin
    /// keyboard has in its place.
    pub fn character(&self) -> Option<u8> {
        let only = |text: &str| match *text.as_bytes() {
            [byte] if byte.is_ascii_alphanumeric() || byte == b'?' => {
                Some(byte.to_ascii_lowercase())
            }
            _ => None,
        };
        let letter = self
            .code
            .strip_prefix("Key")
            .filter(|_| !self.key.is_ascii());
        let digit = self.code.strip_prefix("Digit").filter(|_| !self.shift);
        only(self.key).or_else(|| only(letter.or(digit)?))
    }
}

impl Model {
    /// What a key means. While the player is `typing` in a menu or a field, letters are its own.
    pub fn shortcut(&self, key: Key, typing: bool) -> Option<Intent> {
        if self.dialogs.panel.is_some() || !self.opener.has_seated {
            return None;
        }
        if key.key == "Escape" {
            return Some(Intent::Cancel);
        }
        Some(match (key.character()?, key.control) {
            (b'z', true) if key.shift => Intent::Redo,
            (b'z', true) => Intent::Undo,
            (b'y', true) => Intent::Redo,
            (_, true) => return None,
            _ if typing || !self.settings.shortcuts => return None,
            (b'u', _) => Intent::Undo,
            (b'r', _) => Intent::Redo,
            (b'd', _) => Intent::Draw,
            _ if key.repeat => return None,
            (b'h', _) => Intent::Hint,
            (b'n', _) => Intent::NewGame,
            (b'f', _) => Intent::SendUp,
            (b'?', _) => Intent::Show(Panel::Keys),
            (digit @ b'1'..=b'8', _) => Intent::TapPile(Pile::Column(digit - b'1')),
            _ => return None,
        })
    }
}
