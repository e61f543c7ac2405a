//! The fair player for a limit on redeals, and for a hidden reserve that refills no column.
//!
//! A learnt policy plays a whole game in microseconds. It proposes lines to the next unseen card,
//! and judges them by playing each out.

mod choice;
mod facts;
mod lines;
mod outlook;
mod policy;
mod race;
mod sample;
mod steps;
#[cfg(test)]
mod tests;
mod training;
mod world;

pub use self::choice::{Choice, salvage};
pub use self::policy::Playouts;
pub use self::sample::{Outset, order};
pub use self::training::PolicyTrainer;
