//! What the page asks of its worker, and the jobs that answer.
//!
//! Each question is a struct with a reply type of its own, in one file with the search that
//! answers it. The page sends a [`Question`] as bytes. The worker makes a [`Job`] of it, and sends
//! back [`Report`]s. The last of them holds the reply, which [`Question::answered`] reads.
//!
//! Only [`Job`] searches, so the page links no solver.

mod coach_game;
mod decide;
mod find_deal;
mod hint;
mod job;
mod most_up;
mod question;
mod review;
mod search;
mod sight;
mod tasks;
mod wire;

pub use coach_game::CoachGame;
pub use decide::{Decide, Decision};
pub use fairdeal_coach::review::GameReview;
pub use fairdeal_coach::{DeadEnd, Goal, Guide, Played};
pub use find_deal::FindDeal;
pub use hint::{Advice, Explain, FairHint, Hint};
pub use job::Job;
pub use most_up::{BestLine, MostUp};
pub use question::{Answered, Question};
pub use review::Review;
pub use sight::Sight;
pub use tasks::{Judge, Retry};
pub use wire::Report;
