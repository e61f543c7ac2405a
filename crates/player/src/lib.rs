//! What one player keeps: attempts, results, statistics, settings and their formats.
//!
//! Nothing here is a sentence, reads a clock or knows of a browser. The caller lends it storage.

mod address;
mod archive;
mod attempt;
mod automatic;
mod history;
mod learning;
mod library;
mod order;
mod placement;
mod progress;
mod result;
mod settings;
mod statistics;
mod store;
mod variant;

pub use address::{Address, BadAddress, Origin};
pub use archive::{Archive, BadArchive};
pub use attempt::{Attempt, SavedAttempt};
pub use automatic::finish;
pub use history::{BadLine, History, fingerprint};
pub use learning::Learning;
pub use library::{Library, Workbench};
pub use placement::Placement;
pub use progress::{ProgressSearch, Status, suggestion};
pub use result::{DealResult, Win, casino_score};
pub use settings::{Back, Cloth, Deck, Settings, Theme};
pub use statistics::{DailyWins, Statistics};
pub use store::{Storage, Trouble};
pub use variant::Variant;
