//! Where every card lies, how it gets there, and what a press on the table means, as pure functions.

mod arrow;
mod cursor;
mod geometry;
mod gesture;
mod grid;
mod plan;
mod room;
mod shapes;

pub use arrow::Arrow;
pub use cursor::Direction;
pub use geometry::{Area, Geometry, Placed, Spot};
pub use gesture::{Press, Release, Tap};
pub use plan::{Flight, Laying, Motion, Path, Plan};
pub use room::{Heap, Room};
pub use shapes::{Point, Rect};
