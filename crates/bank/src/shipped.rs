//! The bytes of the lists that are built in.

use fairdeal_engine::{Game, Rules};

use crate::Shelf;
use crate::index::{HOUSE_RULES, as_banked, house_rules, shelves};

macro_rules! files {
    ($stem:literal) => {
        files!($stem: "easy", "medium", "hard", "daily")
    };
    ($stem:literal: $($shelf:literal),+) => {
        [$(include_bytes!(concat!("../data/", $stem, "-", $shelf, ".bin"))),+]
    };
}

/// A row for each game, so that a new game does not compile until it has lists.
const STANDARD: [[&[u8]; 4]; Game::COUNT] = [
    files!("british-canister"),
    files!("canfield"),
    files!("american-canister"),
    files!("canister"),
    files!("superior-canfield"),
];

/// A row for each of the house rules that have lists.
const HOUSE: [[&[u8]; 4]; HOUSE_RULES.len()] = [files!("canfield-draw-1")];

/// The bytes of a shipped list, for [`List::new`](crate::List::new).
///
/// Called in a constant, it links that list alone into the program.
pub const fn data(game: Game, shelf: Shelf) -> &'static [u8] {
    STANDARD[game.index()][shelf.index()]
}

/// The bytes of a shipped list, for [`List::under`](crate::List::under), if there is such a list.
/// Calling this links every list into the program.
pub fn data_under(rules: Rules, shelf: Shelf) -> Option<&'static [u8]> {
    if !shelves(rules).contains(&shelf) {
        return None;
    }
    let rules = as_banked(rules);
    if rules == rules.game().rules() {
        return Some(data(rules.game(), shelf));
    }
    let row = house_rules().position(|house| house == rules)?;
    Some(HOUSE[row][shelf.index()])
}
