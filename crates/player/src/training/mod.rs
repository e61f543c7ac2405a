//! What a player's puzzles and reviews of one game have shown: a rating, their strengths, and what
//! is to come back.

mod challenge;
mod lines;
mod rating;
mod record;
mod strengths;
mod trend;

pub use challenge::{Challenge, RatedPuzzle, Score, Source};
pub use rating::{Rating, RatingChange};
pub use record::{ReviewedGame, Training};
pub use strengths::{Standing, ThemeRecord};
pub use trend::Trend;
