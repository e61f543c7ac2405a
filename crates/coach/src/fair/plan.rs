//! What the fair coach is asked for, and what it answers.

use fairdeal_engine::{Card, Move, Pile, PlayerView, Rules};
use serde::{Deserialize, Serialize};

use super::calibration::is_chance_measured;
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

/// What the coach plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Win,
    /// The most cards up, on average.
    Cards,
}

impl Goal {
    pub fn id(self) -> &'static str {
        match self {
            Goal::Win => "win",
            Goal::Cards => "cards",
        }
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
    /// Where `moves` is empty: a line that gets more cards up all the same.
    pub salvage: Vec<Move>,
    /// How often the coach expects to win from here, from 0 to 1.
    pub chance: f32,
    pub purpose: Purpose,
}

impl Plan {
    /// What to play: the moves, or else the salvage.
    pub fn line(&self) -> &[Move] {
        match self.moves.is_empty() {
            true => &self.salvage,
            false => &self.moves,
        }
    }

    /// For a player to whom a loss is no news, and the salvage is the point.
    pub(super) fn for_cards(mut self) -> Plan {
        use Purpose::{Blocked, Lost, Stuck, Undecided};
        if matches!(self.purpose, Lost | Undecided | Stuck | Blocked) {
            self.moves.append(&mut self.salvage);
            self.purpose = match self.moves.is_empty() {
                true => Purpose::NoMoreCards,
                false => Purpose::Cards,
            };
        }
        self
    }

    /// The chance, if it is proven or was measured under `rules`. No other is shown to a player.
    pub fn trusted_chance(&self, rules: Rules) -> Option<f32> {
        let is_proven = self.chance <= 0.0 || self.purpose == Purpose::Win;
        (is_proven || is_chance_measured(rules)).then_some(self.chance)
    }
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
    /// The goal is cards, no win is in sight, and the line gets more of them up.
    Cards,
    /// The goal is cards, and no way was found to get another up.
    NoMoreCards,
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
