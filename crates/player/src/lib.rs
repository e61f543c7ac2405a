//! What one player keeps: attempts, results, statistics, settings and their formats.
//!
//! Nothing here is a sentence, reads a clock or knows of a browser. The caller lends it storage.

mod address;
mod archive;
mod attempt;
mod automatic;
mod casino;
mod daily;
mod dealt;
mod figures;
mod format;
mod history;
mod key;
mod learning;
mod ledger;
mod library;
mod pack;
mod record;
mod result;
mod settings;
mod statistics;
mod store;
mod training;
mod variant;
mod workbench;

pub use address::{Address, BadAddress, Origin};
pub use archive::{Archive, BadArchive};
pub use attempt::{Attempt, Outcome, SavedAttempt};
pub use automatic::safe_moves;
pub use casino::{CasinoBook, CasinoResult, CasinoTotals, casino_rules};
pub use daily::{DailyState, DailyWins, days_of_month, first_of_month};
pub use figures::{Credit, Figures};
pub use history::{BadLine, History, fingerprint};
pub use learning::Learning;
pub use library::{Library, Room, Spare};
pub use result::{DealResult, Now, Win, casino_score};
pub use settings::{Back, Cloth, Deck, Settings, Speed, Theme};
pub use statistics::{Records, Statistics};
pub use store::{Storage, Trouble};
pub use training::{
    Challenge, RatedPuzzle, Rating, RatingChange, ReviewedGame, Score, Source, Standing,
    ThemeRecord, Training, Trend,
};
pub use variant::Variant;
pub use workbench::{BoardStep, Workbench};
