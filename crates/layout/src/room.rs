//! What there is to lay out, and the room that there is for it.

use fairdeal_engine::{Card, Pile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub width: i32,
    pub height: i32,
    /// Whether the screen is held upright. That, and not the table's own shape, puts
    /// the stock near the thumb, so that it stays there whatever shares the screen.
    pub is_upright: bool,
    pub left_handed: bool,
    pub large_print: bool,
}

/// A pile's face-up cards, bottom first, and how many lie face down under them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    pub pile: Pile,
    pub cards: Vec<Card>,
    pub face_down: usize,
    /// Whether it is a reserve that is spread out like a column.
    pub is_open_reserve: bool,
}
