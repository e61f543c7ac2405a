//! Why a move is refused, in a player's words.

use std::fmt;

use crate::{Card, Groups, Rank};

/// A move that the rules forbid. Its text says why, and names no face-down card but the one asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub(crate) MoveCause);

impl IllegalMove {
    /// The rule that the move breaks.
    pub fn cause(&self) -> MoveCause {
        self.0
    }
}

/// The rule that an [`IllegalMove`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveCause {
    /// A draw in a layout with no stock.
    NoStock,
    /// A draw with the stock and the waste both empty.
    NothingToDraw,
    /// A draw on an empty stock, once the redeals allowed are used.
    NoRedeals,
    /// The destination is past the last column.
    NoSuchColumn {
        /// How many columns there are.
        count: usize,
    },
    /// The card is in the pile that it was sent to.
    AlreadyThere(Card),
    /// Another card lies on this one.
    Covered(Card),
    /// The card has yet to be drawn.
    InStock(Card),
    /// Cards never leave the foundations.
    NoReturns,
    /// The cards on this one are not a run.
    NotARun(Card),
    /// This rule forbids moving that part of the column.
    Group(Groups),
    /// The foundation takes this card next.
    FoundationNeeds(Card),
    /// Only a King fills a space.
    OnlyKings,
    /// Only the waste's top card fills a space.
    OnlyWaste,
    /// Nothing is built on this rank, the base.
    OnBase(Rank),
    /// Nothing is built on an Ace, where columns do not wrap.
    OnAce,
    /// The card has the wrong rank or colour for the column.
    ColumnNeeds {
        /// The column's top card.
        on: Card,
        /// Whether colours must alternate.
        alternate: bool,
    },
}

impl fmt::Display for MoveCause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            MoveCause::NoStock => f.write_str("This game has no stock to draw from"),
            MoveCause::NothingToDraw => f.write_str("The stock and the waste are both empty"),
            MoveCause::NoRedeals => f.write_str("There are no redeals left"),
            MoveCause::NoSuchColumn { count } => write!(f, "This game has only {count} columns"),
            MoveCause::AlreadyThere(card) => write!(f, "The {} is already there", card.name()),
            MoveCause::Covered(card) => write!(f, "The {} is covered", card.name()),
            MoveCause::InStock(card) => write!(f, "The {} is still in the stock", card.name()),
            MoveCause::NoReturns => f.write_str("Cards never come back from the foundations"),
            MoveCause::NotARun(card) => {
                write!(f, "The cards on the {} are not a run", card.name())
            }
            MoveCause::Group(Groups::Single) => f.write_str("Only one card moves at a time"),
            MoveCause::Group(Groups::Column) => f.write_str("Only a whole column can move"),
            MoveCause::Group(_) => {
                f.write_str("Only a column's top card or the whole column can move")
            }
            MoveCause::FoundationNeeds(card) => {
                write!(f, "That foundation needs the {} next", card.name())
            }
            MoveCause::OnlyKings => f.write_str("Only a King can fill an empty column"),
            MoveCause::OnlyWaste => {
                f.write_str("Only the waste's top card can fill an empty column")
            }
            MoveCause::OnBase(rank) => {
                write!(f, "Nothing can go on the base rank, {}", rank.name())
            }
            MoveCause::OnAce => f.write_str("Nothing can go on an Ace"),
            MoveCause::ColumnNeeds { on, alternate } => {
                let rank = on.rank().up(12).name();
                let article = match (alternate, on.is_red(), rank) {
                    (true, true, _) => "a black",
                    (true, false, _) => "a red",
                    (false, _, "Ace" | "8") => "an",
                    (false, ..) => "a",
                };
                write!(f, "Only {article} {rank} can go on the {}", on.name())
            }
        }
    }
}
