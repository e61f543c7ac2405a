//! What is different in the casino game, which is played for cards up and can end short of a win.

mod card;
mod ending;
mod questions;
mod view;

pub use card::card;
pub use ending::end_if_spent;
pub use view::{message, score};
