//! Lessons, puzzles, demonstrations and second tries at a mistake.
//!
//! A [`Task`] is a winnable position and a goal. Nothing is kept between calls: [`judge`] is given
//! the task with every move made so far.
//!
//! Only [`judge`], [`retry`] and [`mine`] search. The page calls none of them, so it links no solver.

mod asset;
mod collection;
mod course;
mod demonstration;
mod explore;
mod goal;
mod idea;
mod judge;
mod judgement;
mod mine;
mod play;
mod puzzle;
mod retry;
mod task;
#[cfg(test)]
mod tests;
mod theme;
pub mod words;

pub use asset::{Asset, has_lessons, teacher};
pub use collection::{Puzzles, Wish};
pub use course::{Course, Lesson};
pub use demonstration::Demonstration;
pub use judge::judge;
pub use judgement::{Judgement, Outcome};
pub use mine::mine;
pub use puzzle::Puzzle;
pub use retry::retry;
pub use task::{Task, TaskKind};
pub use theme::Theme;
