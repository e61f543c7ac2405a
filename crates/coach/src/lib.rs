//! What the solver's answers mean for a player.

mod odds;

pub use odds::{Odds, odds};
