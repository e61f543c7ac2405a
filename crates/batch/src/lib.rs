//! Positions in, answers out: what the command line does once for each position.
//!
//! This crate is optimised and the binary is not. Generic code is compiled where it is used, so
//! whatever must be fast needs an entry here that is not generic.

pub mod deal;
pub mod input;
pub mod output;
pub mod pool;
pub mod report;
pub mod solve;
mod status;

pub use status::{Outcome, Status};
