//! The card faces.

mod court;
mod deck;
mod glyph;
mod path;

pub use deck::{Deck, suit_mark};
pub use glyph::Letters;
