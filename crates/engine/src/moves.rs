//! Moves and their notation.

use std::fmt;

use crate::{Card, Pile};

/// One move. It may or may not be legal in a given position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turn cards from the stock, or turn the waste back over.
    Draw,
    /// A card to its suit's foundation.
    ToFoundation(Card),
    /// A card, with any that lie on it, to a column counted from 0.
    ToColumn(Card, u8),
}

impl Move {
    /// The card that moves; for a group, the deepest.
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Draw => None,
            Move::ToFoundation(card) | Move::ToColumn(card, _) => Some(card),
        }
    }

    /// The pile that the move adds to. For a draw, it is the waste.
    pub fn destination(self) -> Pile {
        match self {
            Move::Draw => Pile::Waste,
            Move::ToFoundation(card) => Pile::Foundation(card.suit()),
            Move::ToColumn(_, column) => Pile::Column(column),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Draw => f.write_str("draw"),
            Move::ToFoundation(card) => write!(f, "{card}-F"),
            Move::ToColumn(card, _) => write!(f, "{card}-{}", self.destination()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
