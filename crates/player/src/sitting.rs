//! One deal as a player is playing it, and the form in which it is saved.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{Game, Move, Position};
use serde::{Deserialize, Serialize};

use crate::text::{one, optional};
use crate::{Address, History, Origin};

/// A game on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub(crate) id: u64,
    /// `None` for a position of the player's own.
    pub origin: Option<Origin>,
    pub grade: Option<Difficulty>,
    pub history: History,
    pub millis: u64,
    /// Whether the player has had a hint, seen the outlook, or taken a move back.
    pub aided: bool,
    /// Whether the player has made a move, from which point the game counts as played.
    pub played: bool,
    pub(crate) touched: u64,
    /// The revision of the save that this was read from or last written as; 0 before either.
    pub(crate) revision: u32,
}

impl Sitting {
    /// Moves that `history` already holds came from somewhere else, and so count as aid.
    pub fn new(history: History, origin: Option<Origin>, grade: Option<Difficulty>) -> Sitting {
        Sitting {
            id: 0,
            origin,
            grade,
            aided: !history.is_empty(),
            history,
            millis: 0,
            played: false,
            touched: 0,
            revision: 0,
        }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn game(&self) -> Game {
        self.history.position().rules().game()
    }

    pub fn seconds(&self) -> u32 {
        u32::try_from(self.millis / 1000).unwrap_or(u32::MAX)
    }

    pub fn name(&self) -> String {
        self.origin.map_or("Custom deal".into(), Origin::name)
    }

    /// A link to the deal, with its first `count` moves.
    pub fn address(&self, count: usize) -> Address {
        let moves: Vec<Move> = self.history.moves().take(count).collect();
        match self.origin {
            Some(origin) => Address::Deal(self.game(), origin, moves),
            None => Address::Position(Box::new(self.history.at(0).clone()), moves),
        }
    }

    pub(crate) fn saved(&self) -> SavedGame {
        SavedGame {
            id: self.id,
            game: self.game(),
            origin: self.origin,
            grade: self.grade,
            start: self.history.at(0).to_string(),
            moves: self.history.written(),
            cursor: self.history.cursor(),
            won: self.history.position().is_won(),
            millis: self.millis,
            aided: self.aided,
            played: self.played,
            touched: self.touched,
            revision: self.revision,
        }
    }
}

/// A game in storage. It is cheap to list, and is replayed in full before it is trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: u64,
    #[serde(with = "one")]
    pub game: Game,
    #[serde(with = "optional")]
    pub origin: Option<Origin>,
    #[serde(with = "optional")]
    pub(crate) grade: Option<Difficulty>,
    pub(crate) start: String,
    pub(crate) moves: String,
    pub cursor: usize,
    pub won: bool,
    pub(crate) millis: u64,
    pub(crate) aided: bool,
    pub(crate) played: bool,
    /// When it was last opened or played, in milliseconds since 1970.
    pub touched: u64,
    pub(crate) revision: u32,
}

impl SavedGame {
    pub fn name(&self) -> String {
        self.origin.map_or("Custom deal".into(), Origin::name)
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether this game is `other`, or `other` played on further.
    pub(crate) fn continues(&self, other: &SavedGame) -> bool {
        self.start == other.start && self.moves.starts_with(&other.moves)
    }

    pub(crate) fn replay(&self) -> Result<Sitting, String> {
        let start = (self.start.parse::<Position>()).map_err(|bad| bad.to_string())?;
        if start.rules().game() != self.game {
            return Err(format!("its cards are not those of {}", self.game.name()));
        }
        Ok(Sitting {
            id: self.id,
            origin: self.origin,
            grade: self.grade,
            history: History::read(start, &self.moves, self.cursor)?,
            millis: self.millis,
            aided: self.aided,
            played: self.played,
            touched: self.touched,
            revision: self.revision,
        })
    }
}
