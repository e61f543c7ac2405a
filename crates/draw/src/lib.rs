//! Card faces and the geometry of the table, as pure functions.

mod court;
mod face;
mod glyph;
mod grid;
mod table;

pub use face::{face, foundation_mark, suit_icon};
pub use table::{Area, Placed, Point, Rect, Table};
