//! The data files: which there are, what the site calls them, and what they hold.

use fairdeal_engine::{Game, Layout, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// The game whose lessons and puzzles teach `game`.
pub fn teacher(game: Game) -> Game {
    match game.layout() {
        Layout::Canister => Game::BritishCanister,
        Layout::Canfield => Game::Canfield,
    }
}

pub fn has_lessons(game: Game) -> bool {
    teacher(game) == game
}

/// A file that the page fetches when it is first needed. A game's lessons and puzzles are those
/// of its [`teacher`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Lessons(Game),
    Puzzles(Game),
    Demonstration(Game),
}

static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/data");

impl Asset {
    pub fn all() -> Vec<Asset> {
        let mut all = Vec::new();
        for &game in Game::ALL {
            all.push(Asset::Demonstration(game));
            if has_lessons(game) {
                all.extend([Asset::Lessons(game), Asset::Puzzles(game)]);
            }
        }
        all
    }

    /// Its path among the site's assets.
    pub fn name(self) -> String {
        format!("learn/{}", self.file_name())
    }

    /// What it holds. Calling this links every file, so the page fetches them instead.
    pub fn text(self) -> &'static str {
        let file = DATA.get_file(self.file_name());
        file.and_then(|file| file.contents_utf8())
            .unwrap_or_else(|| panic!("crates/learn/data has no {}", self.file_name()))
    }

    fn file_name(self) -> String {
        match self {
            Asset::Lessons(game) => format!("{}-lessons.json", teacher(game)),
            Asset::Puzzles(game) => format!("{}-puzzles.txt", teacher(game)),
            Asset::Demonstration(game) => format!("{game}-demo.json"),
        }
    }
}

/// Reads a position from a list of its lines, as JSON has no string of several lines.
pub fn position_from_lines<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
    let lines = Vec::<String>::deserialize(from)?;
    Position::from_canonical(&(lines.join("\n") + "\n")).ok_or(Error::custom("not a position"))
}
