//! The lists that are built in.

use fairdeal_engine::{Game, Rules};

use crate::Shelf;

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
];

const DRAW_ONE: [&[u8]; 3] = files!("canfield-draw-1": "easy", "medium", "hard");

fn draw_one() -> Option<Rules> {
    Game::Canfield.rules().with_value("draw", "1")
}

/// The bytes of a shipped list, for [`List::new`](crate::List::new).
///
/// Called in a constant, it links that list alone into the program.
pub const fn data(game: Game, shelf: Shelf) -> &'static [u8] {
    STANDARD[game.index()][shelf.index()]
}

/// The rules that have graded lists: each game's own, and then draw-one Canfield.
pub fn banked_rules() -> impl Iterator<Item = Rules> {
    Game::ALL.iter().map(|game| game.rules()).chain(draw_one())
}

/// The bytes of a shipped list, for [`List::under`](crate::List::under), if there is such a list.
/// House rules have no daily list. Calling this links every list into the program.
pub fn data_under(rules: Rules, shelf: Shelf) -> Option<&'static [u8]> {
    if rules == rules.game().rules() {
        Some(data(rules.game(), shelf))
    } else if Some(rules) == draw_one() {
        DRAW_ONE.get(shelf.index()).copied()
    } else {
        None
    }
}

/// What the lists for `rules` are called: `canfield`, `canfield-draw-1`.
pub fn stem(rules: Rules) -> String {
    let settings = rules.overrides().into_iter();
    settings.fold(rules.game().id().into(), |stem, setting| {
        format!("{stem}-{}", setting.replace('=', "-"))
    })
}

/// The name of a list's file: `canfield-draw-1-easy.bin`.
pub fn file_name(rules: Rules, shelf: Shelf) -> String {
    format!("{}-{}.bin", stem(rules), shelf.id())
}
