#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod budget;
mod canfield;
mod canister;
mod memory;
mod most_up;
mod search;
mod shorten;
mod solver;
mod survey;
#[cfg(test)]
mod testing;
mod verdict;

pub use budget::Budget;
pub use most_up::{MostUp, Score};
pub use solver::{Solver, solve};
pub use survey::sift;
pub use verdict::{Cause, Reason, Verdict};
