//! Every sentence that the coach says. Nothing here decides anything.

pub mod hints;
mod plan;
mod refutation;
mod review;

pub use self::plan::{chance, plan, purpose};
pub use self::refutation::{cause_of_loss, dead_end, ending, refutation};
pub use self::review::{accuracy, point, verdict};
