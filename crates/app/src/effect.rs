//! What the model asks the page to do. Whatever comes of it comes back as an event.

use fairdeal_engine::Game;
use fairdeal_questions::Question;
use fairdeal_words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives the worker a question in place of its last, or none. Starts it if need be.
    Ask {
        number: u32,
        question: Option<Box<Question>>,
    },
    StopWorker,
    Fetch(String),
    /// Tries again for a deck that could not be had.
    FetchDeck,
    /// For a screen reader to say.
    Say(Phrase),
    Sound(Sound),
    Celebrate,
    /// A tick in this many milliseconds, in place of any that is due.
    Timer(u32),
    PushEntry(HistoryEntry),
    ReplaceEntry(HistoryEntry),
    /// Goes back by one entry of the browser's history, which the page then reports as a visit.
    GoBack,
    Download {
        name: String,
        text: String,
    },
    Copy(Phrase),
    /// Opens the device's share sheet.
    Share(Phrase),
    /// Finds out whether storage will be kept, and first asks that it should be if `ask`.
    CheckStorage {
        ask: bool,
    },
    /// Reloads into the release that is waiting.
    Update,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    /// The game whose own page it is at, or `None` for the front page.
    pub page: Option<Game>,
    pub fragment: String,
    /// To be handed back whenever the entry is visited.
    pub state: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Foundation,
    Refusal,
    Win,
}
