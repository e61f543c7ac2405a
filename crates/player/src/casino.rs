//! The casino game: Canfield by ones, in one pass, played for cards up. It has results of its own.

mod book;
mod result;

use fairdeal_engine::{Game, Rules};

use crate::variant::with_overrides;
pub(crate) use book::results_in;
pub use book::{CasinoBook, CasinoTotals};
pub use result::CasinoResult;

/// Its name in addresses and in storage keys.
pub(crate) const CASINO: &str = "casino";

pub fn casino_rules() -> Rules {
    with_overrides(Game::Canfield, "draw=1,redeals=0").expect("Canfield has these settings")
}
