//! Lessons, puzzles and second tries at a mistake.
//!
//! Each is a [`Task`]: a winnable position and a goal. Nothing is kept between calls: a task
//! carries a script, and [`judge`] is given that script with every move made so far.

mod explore;
mod goal;
mod judge;
mod lessons;
mod mine;
mod natural;
mod play;
mod puzzles;
mod retry;
mod script;
#[cfg(test)]
mod tests;
mod theme;
mod words;

use fairdeal_engine::{Card, Move, Position};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::wire::Text;
pub use judge::judge;
pub use lessons::{lesson, lessons};
pub use mine::mine;
pub use puzzles::{Puzzle, next_puzzle, puzzle, puzzles};
pub use retry::retry;
pub use theme::Theme;

/// Something to do on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// A puzzle's lasting ID, in lower-case letters and digits. Other tasks have none.
    pub id: String,
    pub title: String,
    pub prompt: String,
    #[serde(with = "As::<Text>")]
    pub position: Position,
    /// All that [`judge`] needs.
    pub script: String,
    /// The cards that the prompt speaks of.
    #[serde(with = "As::<Vec<Text>>")]
    pub marks: Vec<Card>,
    /// The lesson that it belongs to, from 1, or 0 if there is none.
    pub lesson: u8,
    /// From 1 to 3 for a puzzle, and otherwise 0.
    pub level: u8,
    /// How many tasks its lesson has, or 1 outside a lesson.
    pub stages: u8,
}

/// How a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Open,
    Solved,
    /// The move after those that are kept loses the game.
    Wrong,
}

/// The answer to the moves made in a task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// How many of the moves stand.
    pub kept: usize,
    pub outcome: Outcome,
    /// What to say. If it is empty, the prompt stays.
    pub text: String,
    /// The cards that the text speaks of.
    #[serde(with = "As::<Vec<Text>>")]
    pub marks: Vec<Card>,
    /// While the task is open, a way on to its end. After a wrong move, how play goes on from it.
    #[serde(with = "As::<Vec<Text>>")]
    pub line: Vec<Move>,
}
