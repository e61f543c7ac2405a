//! Makes and checks the bank: grades deals by playing them, sifts shuffles for each grade, and
//! composes the grades that shuffles do not supply.
//!
//! ```
//! use fairdeal_bank::{Difficulty, Shelf};
//! use fairdeal_engine::Game;
//! use fairdeal_grader::Lists;
//!
//! let mut lists = Lists::new(Game::Canister, Default::default())?;
//! let medium = Shelf::Graded(Difficulty::Medium);
//! lists.grow(medium).take(3).for_each(drop);
//! assert_eq!(lists.list(medium).len(), 3);
//! assert!(lists.check(1).faults.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod check;
mod compose;
mod dice;
mod likeness;
mod lists;
mod looks;
mod players;
mod report;

pub use check::{Check, Fault};
pub use lists::{Damaged, Lists};
pub use looks::Looks;
pub use report::Evidence;
