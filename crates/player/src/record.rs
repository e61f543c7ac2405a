//! A result as JSON: in an export of any version, and in the storage of versions 1 and 2.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::address::Origin;
use crate::format::{ID_BITS, is_default};
use crate::result::{DealResult, Win};
use crate::variant::Variant;

/// No deal has more than one card up, so no win from a deal is shorter.
const FEWEST_POSSIBLE_MOVES: u32 = 51;
/// Nor can that many moves be made by hand in less.
const LEAST_POSSIBLE_SECONDS: u32 = 5;
/// The end of the year 9999. No clock gives a later time, and a pack has no room for any.
const LAST_TIME: u64 = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecordedWin {
    seconds: u32,
    moves: u32,
    /// Whether the player made every move, from a whole deal. Version 1 did not say.
    own: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub deal: u64,
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    #[serde(default, skip_serializing_if = "is_default")]
    draw_one: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    grade: Option<Difficulty>,
    /// When it was won, or else first played.
    pub at: u64,
    /// When a deal that has been won was first played.
    #[serde(default, skip_serializing_if = "is_default")]
    began: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    resumed: Vec<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unplayed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    removed: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    cards_up: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    win: Option<RecordedWin>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    dailies: Vec<Date>,
    /// What versions 1 and 2 had in place of `origin` and `dailies`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    daily: Option<Date>,
}

impl Record {
    pub fn of(result: &DealResult) -> Record {
        Record {
            deal: result.deal,
            game: result.variant.game,
            draw_one: result.variant.draw_one,
            origin: result.origin,
            grade: result.grade,
            at: result.at(),
            began: result.win.map(|_| result.began),
            resumed: result.resumed.clone(),
            aided: result.aided,
            unplayed: !result.played,
            removed: result.removed,
            cards_up: result.cards_up,
            win: result.win.map(|win| RecordedWin {
                seconds: win.seconds,
                moves: win.moves,
                own: Some(win.ranked),
            }),
            dailies: result.dailies.clone(),
            daily: None,
        }
    }

    /// `None` if it says something that no release could have written.
    pub fn result(&self) -> Option<DealResult> {
        let variant = Variant {
            game: self.game,
            draw_one: self.draw_one,
        };
        let is_possible = self.deal >> ID_BITS == 0
            && variant.exists()
            && self.cards_up <= Some(52)
            && !(self.unplayed && self.win.is_some());
        if !is_possible {
            return None;
        }
        let at = self.at.min(LAST_TIME);
        let win = self.win.as_ref().map(|win| {
            let could_be_own =
                win.moves >= FEWEST_POSSIBLE_MOVES && win.seconds >= LEAST_POSSIBLE_SECONDS;
            Win {
                at,
                seconds: win.seconds,
                moves: win.moves,
                ranked: win.own.unwrap_or(could_be_own),
            }
        });
        let mut result = DealResult {
            deal: self.deal,
            variant,
            origin: self.origin.or(self.daily.map(Origin::Daily)),
            grade: self.grade,
            aided: self.aided,
            cards_up: self.cards_up,
            win,
            played: !self.unplayed,
            began: self.began.unwrap_or(at).min(at),
            resumed: Vec::new(),
            dailies: Vec::new(),
            removed: self.removed.map(|at| at.min(LAST_TIME)),
        };
        result.add_turns(self.resumed.iter().map(|&at| at.min(LAST_TIME)));
        if win.is_some() {
            for &date in self.dailies.iter().chain(&self.daily) {
                result.add_daily(date);
            }
        }
        Some(result)
    }
}
