//! The lasting result of one deal.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Game, Layout};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::store::is_default;
use crate::{Attempt, Origin, Variant};

/// No deal has more than one card up, so no win from a deal is shorter.
const FEWEST_POSSIBLE_MOVES: u32 = 51;
/// Nor can that many moves be made by hand in less.
const LEAST_POSSIBLE_SECONDS: u32 = 5;

/// The casino sold the deck for 52 and paid 5 for each card that reached a foundation.
pub fn casino_score(cards_up: u8) -> i32 {
    5 * i32::from(cards_up) - 52
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seconds: u32,
    pub moves: u32,
    /// Whether the player made every move, from a whole deal. Version 1 did not say.
    #[serde(default, skip_serializing_if = "is_default")]
    own: Option<bool>,
}

impl Win {
    /// Whether it may stand as a best time or the fewest moves.
    pub fn is_ranked(self) -> bool {
        let possible =
            self.moves >= FEWEST_POSSIBLE_MOVES && self.seconds >= LEAST_POSSIBLE_SECONDS;
        self.own.unwrap_or(possible)
    }
}

/// What has come of a deal. It is named after its cards, so it counts once however often it is
/// undone, reset, reopened or imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealResult {
    pub deal: u64,
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) draw_one: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub grade: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub daily: Option<Date>,
    /// When it was won, or else first played, in milliseconds since 1970.
    pub at: u64,
    /// When a deal that has been won was first played.
    #[serde(default, skip_serializing_if = "is_default")]
    began: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aided: bool,
    /// It has been looked at with help, and has had no move. It counts for nothing yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unplayed: bool,
    /// The most cards that the player has had up, in a whole deal of Canfield.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards_up: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub win: Option<Win>,
}

impl DealResult {
    pub(crate) fn of(attempt: &Attempt, now: u64) -> DealResult {
        let (rules, history) = (attempt.rules(), attempt.history());
        let own = attempt.is_staked();
        DealResult {
            deal: attempt.deal(),
            game: rules.game(),
            draw_one: Variant::of(rules).draw_one,
            grade: attempt.grade,
            daily: match attempt.origin {
                Some(Origin::Daily(date)) => Some(date),
                _ => None,
            },
            at: now,
            began: None,
            aided: attempt.aided,
            unplayed: !attempt.played,
            cards_up: (own && rules.layout() == Layout::Canfield)
                .then(|| history.position().cards_up()),
            win: (attempt.played && attempt.is_won()).then(|| Win {
                seconds: attempt.seconds(),
                moves: history.cursor() as u32,
                own: Some(own),
            }),
        }
    }

    pub fn variant(&self) -> Variant {
        Variant {
            game: self.game,
            draw_one: self.draw_one,
        }
    }

    /// When its first move was made.
    pub fn began(&self) -> u64 {
        self.began.unwrap_or(self.at)
    }

    /// The same deal, struck from the statistics. It has been seen, so no later win is unaided.
    pub(crate) fn withdrawn(self) -> DealResult {
        DealResult {
            began: None,
            aided: true,
            unplayed: true,
            cards_up: None,
            win: None,
            ..self
        }
    }

    /// Two accounts of one deal as one. The first win stands exactly as it was.
    pub(crate) fn merged(self, other: DealResult) -> DealResult {
        let rank = |result: &DealResult| (result.win.is_none(), result.unplayed, result.at);
        let (mut kept, rest) = if rank(&other) < rank(&self) {
            (other, self)
        } else {
            (self, other)
        };
        kept.grade = kept.grade.or(rest.grade);
        kept.daily = kept.daily.or(rest.daily);
        kept.draw_one |= rest.draw_one;
        if kept.win.is_none() {
            kept.aided |= rest.aided;
            kept.cards_up = kept.cards_up.max(rest.cards_up);
        }
        kept
    }

    /// This result after more play, which the clock cannot put before it.
    pub(crate) fn played_on(self, mut later: DealResult) -> DealResult {
        later.at = later.at.max(self.at);
        if self.win.is_none() && later.win.is_some() {
            later.began = (!self.unplayed).then_some(self.at);
            later.aided |= self.aided;
            later.cards_up = later.cards_up.max(self.cards_up);
        }
        self.merged(later)
    }
}
