//! A lesson's task, a puzzle or a second try at a mistake. The worker judges each move.

mod finding;
mod puzzles;
mod scoring;
mod state;
mod update;
mod view;

pub use state::Learn;
