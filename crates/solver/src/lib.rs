//! Decides whether a position can be won, with every card's place known.
//!
//! A win comes with a line that the engine has replayed, a loss is proven, and a limit reached
//! is [`Verdict::Unknown`]. The same position and [`Budget`] give the same verdict on every machine.
//!
//! ```
//! use fairdeal_engine::{DealNumber, Game, Position};
//! use fairdeal_solver::{Budget, Verdict, solve};
//!
//! let mut position = Position::deal(Game::Canfield.rules(), DealNumber::new(1).unwrap());
//! match solve(&position, Budget::states(100_000)) {
//!     Verdict::Winnable(line) => {
//!         for mv in line {
//!             position.apply(mv)?;
//!         }
//!         assert!(position.is_won());
//!     }
//!     Verdict::Unwinnable(reason) => println!("{reason}"),
//!     Verdict::Unknown => println!("Try a larger budget."),
//! }
//! # Ok::<(), fairdeal_engine::IllegalMove>(())
//! ```

mod budget;
mod canfield;
mod canister;
mod memory;
mod search;
mod shorten;
mod solver;
mod survey;
#[cfg(test)]
mod testing;
mod verdict;

pub use budget::Budget;
pub use solver::{Solver, solve};
pub use survey::sift;
pub use verdict::{Cause, Reason, Verdict};
