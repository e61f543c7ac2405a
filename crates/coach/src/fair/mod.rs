//! The fair coach: plays Canfield from what its player has seen, and nothing else.
//!
//! It is handed a [`PlayerView`](fairdeal_engine::PlayerView), in which the unseen cards have
//! lost their order. `docs/coach.md` describes the method.

mod board;
mod calibration;
mod contest;
mod features;
mod job;
mod network;
mod openings;
mod plan;
mod playout;
mod plays;
mod quick;
mod random;
mod search;
mod sets;
mod taps;
pub mod training;
mod tree;
mod trial;
mod waves;

pub use self::calibration::is_chance_measured;
pub(crate) use self::job::is_deducible;
pub use self::job::{PlanJob, plan};
pub use self::plan::{Effort, Goal, Pace, Plan, Prospect, Purpose};
pub(crate) use self::trial::Trial;
