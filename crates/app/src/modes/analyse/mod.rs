//! The analysis board: any position, placed card by card or pasted, with the worth of each move.
//! Every change to it is stored as a step that Undo takes back.

mod board;
mod exploration;
mod exploring_view;
mod placement;
mod placement_text;
mod placing_view;
mod state;
mod update;

pub use state::Analyse;
