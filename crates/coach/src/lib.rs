//! What the solver's answers mean for a player.

pub mod learn;
mod odds;

pub use odds::{Odds, odds};
