//! What the fair coach is asked for, and what it answers.

use fairdeal_engine::{Card, Move, Pile, PlayerView};
use serde::{Deserialize, Serialize};

use crate::table::{Landing, looking_is_free};

/// How hard the coach thinks. The time taken grows in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(u32);

impl Effort {
    pub const LEAST: Effort = Effort(1);
    /// That of the page, and of every published figure.
    pub const DEFAULT: Effort = Effort(15);
    pub const MOST: Effort = Effort(1000);

    pub const fn new(level: u32) -> Option<Effort> {
        match level >= Effort::LEAST.0 && level <= Effort::MOST.0 {
            true => Some(Effort(level)),
            false => None,
        }
    }

    pub const fn get(self) -> u32 {
        self.0
    }

    /// The work for one decision, in boards searched.
    pub(super) fn work(self) -> u64 {
        u64::from(self.0) * 20_000
    }
}

/// How much chance the coach will give up to save its player a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Nothing will catch a mistake, so taps only settle a near tie.
    Careful,
    /// The solver checks each plan before it is shown, so a short one is worth some risk.
    Brisk,
}

impl Pace {
    /// The chance that one tap is worth.
    pub(super) fn tap_price(self) -> f32 {
        match self {
            Pace::Careful => 0.0003,
            Pace::Brisk => 0.006,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Up to and including the first move that shows an unseen card, or to the win. It is empty
    /// if no such line was found.
    pub moves: Vec<Move>,
    /// How often the coach expects to win from here, from 0 to 1.
    pub chance: f32,
    pub purpose: Purpose,
}

/// What a plan comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// It draws unseen cards. If `free`, that is all that it does, and it gives nothing up.
    Look { free: bool },
    /// It plays this card off an unseen one in the waste.
    Uncover(Card),
    /// It plays the reserve's top.
    Reserve {
        card: Card,
        to: Landing,
        next: Prospect,
    },
    /// It empties a column, which takes the reserve's top.
    Refill {
        column: u8,
        card: Card,
        next: Prospect,
    },
    /// Every card's place is known, and the plan is the solver's win, or its start.
    Win,
    /// Every card's place is known, and the solver has proven a loss.
    Lost,
    /// Every card's place is known, and the solver reached its limit.
    Undecided,
    /// No way was found to show another card.
    Stuck,
    /// Every way was tried, and none shows another card.
    Blocked,
}

/// How many of the unseen cards could be played as soon as they turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    pub playable: usize,
    pub unseen: usize,
}

impl Purpose {
    /// That of a legal line whose last move shows an unseen card.
    pub(super) fn of(view: &PlayerView, moves: &[Move]) -> Purpose {
        let Some((&last, earlier)) = moves.split_last() else {
            return Purpose::Stuck;
        };
        let Some(card) = last.card() else {
            let only_draws = earlier.iter().all(|&mv| mv == Move::Draw);
            let free = only_draws && looking_is_free(view.position());
            return Purpose::Look { free };
        };
        let before = super::openings::played(view.position().clone(), earlier);
        let after = super::openings::played(before.clone(), &[last]);
        let fits = |&card: &Card| {
            let mut tops = after.columns().filter_map(<[Card]>::last);
            card.rank().above(after.base()) == after.height(card.suit())
                || tops.any(|&top| after.builds_on(card, top))
        };
        let next = Prospect {
            playable: view.knowledge().unseen().filter(fits).count(),
            unseen: view.knowledge().unseen().count(),
        };
        match (before.locate(card).0, before.top(Pile::Reserve)) {
            (Pile::Column(column), Some(card)) => Purpose::Refill { column, card, next },
            (Pile::Reserve, _) => {
                let to = Landing::of(&before, last);
                Purpose::Reserve { card, to, next }
            }
            _ => Purpose::Uncover(card),
        }
    }
}
