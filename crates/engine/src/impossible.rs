//! Why cards cannot lie as somebody laid them out.

use std::fmt;

use crate::{Card, Game, Pile, Rank, Suit};

/// Why a [`Setup`](crate::Setup) is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Impossible {
    pub(crate) pile: Option<Pile>,
    pub(crate) cause: SetupCause,
}

impl Impossible {
    /// The pile at fault, if one is.
    pub fn pile(&self) -> Option<Pile> {
        self.pile
    }

    /// What is wrong, for a program to match on.
    pub fn cause(&self) -> &SetupCause {
        &self.cause
    }
}

/// What makes a layout [`Impossible`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupCause {
    /// There are too many columns, or too few.
    ColumnCount {
        /// The game laid out.
        game: Game,
        /// How many columns it was given.
        given: usize,
    },
    /// This game's foundations start at the Ace.
    BaseNotAce(Game),
    /// This game has no such pile.
    NoSuchPile(Game, Pile),
    /// More redeals are used than the rules allow.
    TooManyRedeals {
        /// How many are used.
        used: u8,
        /// How many are allowed.
        limit: u8,
    },
    /// This suit has two top cards on the foundations.
    TwoFoundations(Suit),
    /// Each card that is missing or repeated, with how often it appears.
    NotOneDeck(Vec<(Card, usize)>),
    /// This column is empty, though the reserve would have filled it.
    SpaceBesideReserve(Pile),
    /// A Canfield column is not a run.
    NotARun {
        /// The column.
        pile: Pile,
        /// The card built on.
        under: Card,
        /// The card that cannot lie on it.
        over: Card,
    },
    /// The foundations and the other cards make no deck from this base, and fit another.
    WrongBase {
        /// The base that was given.
        given: Rank,
        /// The base that fits them best.
        likely: Rank,
    },
}

impl fmt::Display for SetupCause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use SetupCause::*;
        match self {
            ColumnCount { game, given } => {
                let wanted = game.rules().column_count();
                write!(f, "{} has {wanted} columns, not {given}", game.name())
            }
            BaseNotAce(game) => write!(f, "the foundations of {} start at the Ace", game.name()),
            NoSuchPile(game, pile) => write!(f, "{} has no {pile}", game.name()),
            TooManyRedeals { used, limit } => {
                write!(f, "the redeals used, {used}, are over the limit of {limit}")
            }
            TwoFoundations(suit) => write!(f, "{} have two foundations", suit.name()),
            NotOneDeck(counts) => f.write_str(&describe_deck(counts)),
            WrongBase { given, likely } => write!(
                f,
                "the foundations and the other cards do not fit a base of {given}; did you mean {likely}?"
            ),
            SpaceBesideReserve(pile) => {
                write!(
                    f,
                    "column {pile} cannot be empty while the reserve has cards"
                )
            }
            NotARun { pile, under, over } => {
                write!(
                    f,
                    "column {pile} is not a run: {over} cannot lie on {under}"
                )
            }
        }
    }
}

fn describe_deck(counts: &[(Card, usize)]) -> String {
    let mut faults = Vec::new();
    let mut missing = Vec::new();
    for (card, count) in counts {
        match count {
            0 => missing.push(card.to_string()),
            2 => faults.push(format!("{card} appears twice")),
            _ => faults.push(format!("{card} appears {count} times")),
        }
    }
    match missing.len() {
        0 => {}
        1 => faults.push(format!("{} is missing", missing[0])),
        _ => faults.push(format!("{} are missing", missing.join(", "))),
    }
    faults.join(" and ")
}
