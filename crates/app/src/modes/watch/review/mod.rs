//! The review of the player's game: its verdict, then its points in the order of play.

mod captions;
mod move_list;
mod state;
mod training;

pub use captions::{accuracy_button, caption};
pub use move_list::move_list;
pub use state::Reviewing;
