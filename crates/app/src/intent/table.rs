//! What can be done at the table in every mode.

use fairdeal_engine::{Card, Pile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableIntent {
    Gesture(Gesture),
    Undo,
    Redo,
    Reset,
    Hint,
    /// Escape: lets go, and withdraws whatever was asked for.
    Cancel,
    /// Has a screen reader say what is in a pile.
    ReadOut(Pile),
}

/// A way of pointing at cards, by finger, mouse, key or menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap in a pile, on a card if it hit one. `again` is the second half of a double tap.
    Tap {
        pile: Pile,
        card: Option<Card>,
        again: bool,
    },
    /// A pile as a whole, by its button or its key.
    TapPile(Pile),
    /// The start of a drag.
    Lift(Card),
    /// The end of a drag, on a pile other than the card's own.
    Drop {
        card: Card,
        on: Pile,
    },
    /// Puts down whatever is held, where it was.
    LetGo,
    Draw,
    /// Sends the selected card to its foundation.
    SendUp,
    ChooseSource(Source),
    /// A column for the To menu, or `None` for the foundation.
    ChooseTarget(Option<u8>),
    MoveByMenu,
}

/// What the From menu holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Nothing,
    Card(Card),
    Stock,
}
