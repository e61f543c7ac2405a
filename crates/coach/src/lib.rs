//! What to tell a player: hints with their reasons, refutations, reviews, and fair Canfield play.
//!
//! Nothing here reads a clock or starts a thread. Whatever takes time is a job with a method
//! `step(work)`, which gives `None` until it is done. A unit of work is about one position
//! searched, and no result depends on how the work is sliced. Results are typed, and [`words`]
//! turns them into sentences.

mod course;
pub mod cues;
mod deal_search;
mod fair;
mod game;
mod guide;
pub mod natural;
pub mod refutation;
pub mod review;
mod table;
mod thumb;
mod tidy;
pub mod words;

pub use deal_search::DealSearch;
pub use fair::{
    Effort, Goal, Plan, PlanJob, Prospect, Purpose, is_chance_measured, plan, training,
};
pub use game::{GameJob, Played, Player, play_game};
pub use guide::{Forecast, Guide, GuideJob};
pub use refutation::DeadEnd;
pub use table::{Landing, drawable};
