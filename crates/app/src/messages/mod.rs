//! What several parts of the application have to say, and the phrase for each.

mod failures;
pub mod figures;
pub mod moves;
pub mod titles;

pub use failures::{Delay, Failure, bad_archive, file_fault};
