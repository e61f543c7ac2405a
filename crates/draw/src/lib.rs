//! Where every card lies, and what a finger on the table means, as pure functions.

mod geometry;
mod gesture;
mod grid;

pub use geometry::{Area, Geometry, Heap, Placed, Point, Rect, Room};
pub use gesture::{Press, Release};
