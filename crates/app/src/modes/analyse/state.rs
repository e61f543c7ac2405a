//! The board, and what the player is doing at it.

use super::board::Board;
use super::placement::{Misplacement, Slot};
use crate::table::{Hand, Standing};

/// What is said under the table until the next thing happens.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Note {
    Refused(Misplacement),
    /// Something has taken the place of what was on the board.
    Replaced,
    Cleared,
    NameFirst,
}

pub struct Analyse {
    pub(super) board: Board,
    pub(super) hand: Hand,
    /// The placed card that the next one is to replace.
    pub(super) selected: Option<Slot>,
    /// Of the position being explored, if one is.
    pub(super) standing: Option<Standing>,
    pub(super) wants_hint: bool,
    pub(super) note: Option<Note>,
}
