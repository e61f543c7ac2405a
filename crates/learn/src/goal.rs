//! What ends a task. Every win passes through every goal, so no winning line can miss one.

use std::fmt;

use fairdeal_engine::{Card, Move, Pile, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The card is on its foundation.
    Up(Card),
    /// The card has left the pile in which it began. Draws do not count.
    Off(Card),
}

/// The pile that holds `card`, with the stock and the waste as one.
pub fn home(position: &Position, card: Card) -> Pile {
    match position.locate(card).0 {
        Pile::Stock => Pile::Waste,
        pile => pile,
    }
}

impl Goal {
    pub fn card(self) -> Card {
        let (Goal::Up(card) | Goal::Off(card)) = self;
        card
    }

    pub fn is_met(self, start: &Position, now: &Position) -> bool {
        match self {
            Goal::Up(card) => now.height(card.suit()) > card.rank().above(now.base()),
            Goal::Off(card) => home(now, card) != home(start, card),
        }
    }

    /// `line`, played from `from`, as far as the move that meets the goal.
    pub fn cut(self, start: &Position, from: &Position, line: &[Move]) -> Option<Vec<Move>> {
        let mut now = from.clone();
        for (index, &mv) in line.iter().enumerate() {
            now.apply(mv).ok()?;
            if self.is_met(start, &now) {
                return Some(line[..=index].to_vec());
            }
        }
        None
    }

    pub fn read(text: &str) -> Option<Goal> {
        match text.split_once('-')? {
            ("up", card) => Card::from_canonical(card).map(Goal::Up),
            ("off", card) => Card::from_canonical(card).map(Goal::Off),
            _ => None,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Up(card) => write!(f, "up-{card}"),
            Goal::Off(card) => write!(f, "off-{card}"),
        }
    }
}
