//! What can be done in one mode only.

use fairdeal_engine::{Card, Pile, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayIntent {
    AutoComplete,
    /// Sends up every card that cannot be needed, as one step for Undo.
    SendUpSafeCards,
    /// Makes the whole of a hint's run of draws.
    DrawToIt,
    /// Undoes as far as the last position that can be won.
    WayBack,
    /// Shows a solution from the position after this many moves.
    Solution {
        after: usize,
    },
    Review,
    /// Puts the position on the analysis board.
    Analyse,
    /// Ends a casino game where it stands.
    CashOut,
    /// Puts the offer of the daily deal away until tomorrow.
    DeclineDaily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchIntent {
    /// Goes to the position after this many moves.
    Seek(usize),
    TogglePlayback,
    PlayFromHere,
    Review(ReviewIntent),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    /// Has the review made, with or without a look at the unseen cards.
    Ask {
        may_peek: bool,
    },
    Read(Focus),
    /// Plays out the loss that is being read of.
    ShowMe,
    /// Sets up the move that lost the game as a puzzle.
    TryAgain,
}

/// A part of a review. Points are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    #[default]
    Verdict,
    Point(usize),
    /// What to have played in place of a point's move.
    Better(usize),
    Accuracy,
    /// The next move, of which the review has nothing to say.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalyseIntent {
    /// Turns the position on the board into cards that can be changed.
    StartPlacing,
    ChooseRules(Rules),
    /// A card to place, or the name of one that has just turned up.
    Card(Card),
    Unseen,
    /// As many unseen cards as a deal leaves face down in the pile.
    FillUnseen,
    NextPile,
    /// Picks out a placed card, counted from the bottom, to be replaced or removed.
    Select {
        pile: Pile,
        index: usize,
    },
    Remove,
    Clear,
    FinishPlacing,
    Solution,
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnIntent {
    /// The next task of the lesson, the next lesson, or another puzzle.
    Next,
    /// Plays out what a wrong move leads to.
    ShowMe,
    TakeBack,
    /// Takes up the game from the end of a second try.
    PlayOn,
}
