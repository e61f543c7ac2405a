//! Watching a solution, a review or a demonstration. The player's game stays as it is.

mod review;
mod state;
mod update;
mod view;

pub use state::Watch;
