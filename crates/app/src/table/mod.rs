//! What the modes share: picking up cards, hints, and how cards and messages are shown.

mod adviser;
pub mod cards;
mod finish;
mod hand;
pub mod menus;
mod message;
pub mod meter;
pub mod mover;
mod progress;
pub mod sequel;
mod standing;
pub mod strips;

pub use adviser::{Adviser, Depth};
pub use hand::Hand;
pub use message::Message;
pub use standing::Standing;
