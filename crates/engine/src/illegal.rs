//! Why a move is refused, in a player's words.

use std::fmt;

use crate::{Card, Groups, Rank};

/// A move that the rules forbid. Its text says why, and names no face-down card but the one asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub(crate) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoStock,
    NothingToDraw,
    NoSuchColumn { count: usize },
    AlreadyThere(Card),
    Covered(Card),
    InStock(Card),
    NoReturns,
    NotARun(Card),
    Group(Groups),
    FoundationNeeds(Card),
    OnlyKings,
    OnlyWaste,
    OnBase(Rank),
    OnAce,
    ColumnNeeds { on: Card, alternate: bool },
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Cause::NoStock => f.write_str("This game has no stock to draw from"),
            Cause::NothingToDraw => f.write_str("The stock and the waste are both empty"),
            Cause::NoSuchColumn { count } => write!(f, "This game has only {count} columns"),
            Cause::AlreadyThere(card) => write!(f, "The {} is already there", card.name()),
            Cause::Covered(card) => write!(f, "The {} is covered", card.name()),
            Cause::InStock(card) => write!(f, "The {} is still in the stock", card.name()),
            Cause::NoReturns => f.write_str("Cards never come back from the foundations"),
            Cause::NotARun(card) => {
                write!(f, "The cards on the {} are not a run", card.name())
            }
            Cause::Group(Groups::Single) => f.write_str("Only one card moves at a time"),
            Cause::Group(Groups::Column) => f.write_str("Only a whole column can move"),
            Cause::Group(_) => f.write_str("Only a column's top card or the whole column can move"),
            Cause::FoundationNeeds(card) => {
                write!(f, "That foundation needs the {} next", card.name())
            }
            Cause::OnlyKings => f.write_str("Only a King can fill an empty column"),
            Cause::OnlyWaste => f.write_str("Only the waste's top card can fill an empty column"),
            Cause::OnBase(rank) => {
                write!(f, "Nothing can go on the base rank, {}", rank.name())
            }
            Cause::OnAce => f.write_str("Nothing can go on an Ace"),
            Cause::ColumnNeeds { on, alternate } => {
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
