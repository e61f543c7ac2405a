//! Deals that are proven winnable: three graded lists and a daily list for each game, and
//! for draw-one Canfield.
//!
//! ```
//! use fairdeal_bank::{Difficulty, List, Shelf, data};
//! use fairdeal_engine::Game;
//!
//! let (game, shelf) = (Game::Canfield, Shelf::Daily);
//! let daily = List::new(game, shelf, data(game, shelf));
//! let monday = daily.on("2026-01-05".parse()?).unwrap();
//! assert_eq!(monday.difficulty, Difficulty::Easy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod date;
mod index;
mod list;
mod record;
mod shelf;
mod shipped;

pub use date::{BadDate, Date};
pub use index::{as_banked, banked_rules, file_name, shelves, stem};
pub use list::{Deal, List};
pub use record::Record;
pub use shelf::{BadDifficulty, Difficulty, Shelf};
pub use shipped::{data, data_under};
