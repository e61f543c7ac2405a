//! One player's games: history, coaching, saves, statistics and settings.
//!
//! This is everything that the page does apart from drawing and listening, so that it can be
//! tested without a browser. The page lends it storage and tells it the time.

mod address;
mod advice;
mod archive;
mod automatic;
mod demo;
mod draft;
mod findings;
mod history;
mod library;
mod progress;
mod record;
mod settings;
mod sitting;
mod stats;
mod store;
mod tap;
mod text;
pub mod words;

pub use address::{Address, BadAddress, Origin};
pub use advice::Advice;
pub use archive::{Archive, BadArchive};
pub use automatic::finish;
pub use demo::Demo;
pub use draft::Draft;
pub use findings::{Answer, Findings, Outlook, WayBack};
pub use history::History;
pub use library::Library;
pub use progress::{ProgressSearch, Status};
pub use record::{Record, Win};
pub use settings::{Settings, Theme};
pub use sitting::{SavedGame, Sitting};
pub use stats::{DailyWins, Tally};
pub use store::{Storage, Trouble};
pub use tap::{Tap, best_move, move_to, sources};
