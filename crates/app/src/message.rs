//! What the model has to tell the player, before it is put into words.

use fairdeal_engine::{Card, Game, IllegalMove, Pile, Rules};
use fairdeal_player::{BadAddress, BadArchive, BadLine, Origin, Trouble};

use crate::intent::FileFault;

/// Why some input did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Illegal(IllegalMove),
    WrongSuit(Pile),
    TakesNoCards(Pile),
    NothingChosen,
    Watching,
    NamingFirst,
}

/// Why something could not be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Address(BadAddress),
    Moves(BadLine),
    /// The reader's account of some text.
    Text(String),
    File(FileFault),
    NoSuchDeal(Game, Origin),
    NoSuchTask,
    NoPositionInLink,
    NotFetched,
    NoSolver,
    TooRare,
}

/// A line for the message area or a dialog, until the next thing happens.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Refused(Refusal),
    Rules(Rules),
    StillWinnable,
    /// Gone back to before this move, and whether it is proven to be the one that lost.
    WentBack(usize, bool),
    NeverWinnable,
    CannotTellWhere,
    NoSolution,
    CannotTellSolution,
    Failed(Failure),
    BadNumber(String),
    Exported(String),
    Imported(usize),
    NotImported(BadArchive),
    NotRead(FileFault),
    Copied(bool),
    StorageKept(bool),
    OtherLayout,
    OnTheTable(Game),
}

/// Something that stays on screen until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Trouble(Trouble),
    NotSaving,
    NotOpened(Failure),
    MayBeCleared,
    UpdateWaiting,
    DeckMissing,
}

/// Something that only a screen reader is told, since the table shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speech {
    Selected(Card),
    Deselected,
    Dealt,
    /// The moves after this many, up to the cursor, have been played.
    Played(usize),
    /// The cursor has come from after this many moves.
    Travelled(usize),
    Pile(Pile),
}
