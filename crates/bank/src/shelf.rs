//! Grades, and the names of a game's lists.

use std::fmt;
use std::str::FromStr;

use fairdeal_engine::Game;

use crate::Date;

/// How hard a person will find a deal, compared with the game's other winnable deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// The name in files, commands and addresses: `easy`.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The grade of the daily deal on a weekday, counted from 0 for Monday.
    pub fn on_weekday(weekday: u8) -> Difficulty {
        match weekday {
            0 | 1 => Difficulty::Easy,
            2..=4 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Text that names no grade.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a difficulty: choose easy, medium or hard")]
#[non_exhaustive]
pub struct BadDifficulty;

impl FromStr for Difficulty {
    type Err = BadDifficulty;

    fn from_str(text: &str) -> Result<Difficulty, BadDifficulty> {
        Difficulty::ALL
            .into_iter()
            .find(|grade| grade.id().eq_ignore_ascii_case(text))
            .ok_or(BadDifficulty)
    }
}

/// One of a game's four lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shelf {
    Graded(Difficulty),
    Daily,
}

impl Shelf {
    pub const ALL: [Shelf; 4] = [
        Shelf::Graded(Difficulty::Easy),
        Shelf::Graded(Difficulty::Medium),
        Shelf::Graded(Difficulty::Hard),
        Shelf::Daily,
    ];

    /// The name in a list's file name: `easy`, `daily`.
    pub fn id(self) -> &'static str {
        match self {
            Shelf::Graded(grade) => grade.id(),
            Shelf::Daily => "daily",
        }
    }

    /// Whether this list of `game` holds composed decks rather than deal numbers.
    pub fn is_composed(self, game: Game) -> bool {
        game == Game::BritishCanister && self != Shelf::Graded(Difficulty::Hard)
    }

    /// The weekday, from 0 for Monday, of the daily deal at `index`.
    pub fn weekday_at(index: usize) -> u8 {
        (Date::FIRST_DAILY.weekday() + (index % 7) as u8) % 7
    }

    /// This list's place in [`Shelf::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Shelf::Graded(grade) => grade as usize,
            Shelf::Daily => 3,
        }
    }

    pub(crate) fn difficulty_at(self, index: usize) -> Difficulty {
        match self {
            Shelf::Graded(grade) => grade,
            Shelf::Daily => Difficulty::on_weekday(Shelf::weekday_at(index)),
        }
    }
}
