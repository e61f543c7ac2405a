//! The lasting result of one deal.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};

use crate::text::{one, optional};
use crate::{Origin, Sitting};

/// FNV-1a cut to 52 bits, which JSON keeps exactly. It names stored things, so it cannot change.
pub(crate) fn stable_id(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step) >> 12
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seconds: u32,
    pub moves: u32,
}

/// A deal that has been played. It is named after its cards, so it counts once however often
/// it is undone, reset, reopened or imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) deal: u64,
    #[serde(with = "one")]
    pub game: Game,
    #[serde(with = "optional")]
    pub grade: Option<Difficulty>,
    #[serde(with = "optional")]
    pub daily: Option<Date>,
    /// When it was won, or else first played, in milliseconds since 1970.
    pub at: u64,
    pub aided: bool,
    pub win: Option<Win>,
}

impl Record {
    pub(crate) fn of(sitting: &Sitting) -> Record {
        let history = &sitting.history;
        Record {
            deal: stable_id(&history.at(0).to_string()),
            game: sitting.game(),
            grade: sitting.grade,
            daily: match sitting.origin {
                Some(Origin::Daily(date)) => Some(date),
                _ => None,
            },
            at: sitting.touched,
            aided: sitting.aided,
            win: history.position().is_won().then(|| Win {
                seconds: sitting.seconds(),
                moves: history.cursor() as u32,
            }),
        }
    }

    /// This record brought up to date. The first win stands, and aid is never forgotten.
    pub(crate) fn merged(self, later: Record) -> Record {
        let (daily, grade) = (self.daily.or(later.daily), self.grade.or(later.grade));
        let (at, aided, win) = match (self.win, later.win) {
            (Some(_), _) => (self.at, self.aided, self.win),
            (None, Some(_)) => (later.at, self.aided || later.aided, later.win),
            (None, None) => (self.at, self.aided || later.aided, None),
        };
        Record {
            grade,
            daily,
            at,
            aided,
            win,
            ..self
        }
    }
}
