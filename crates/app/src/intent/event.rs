//! What the browser reports.

use fairdeal_questions::Report;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Visited(Visit),
    /// The first game is on screen.
    Painted,
    Tick,
    PageVisible(bool),
    /// Whether the table is on screen, or has been scrolled away for what lies below it.
    TableInView(bool),
    /// Another tab has changed this key of storage or, with `None`, any of them.
    Stored(Option<String>),
    /// An asset, which has been checked against the release, unless it could not be had.
    Fetched {
        name: String,
        bytes: Option<Vec<u8>>,
    },
    /// Word from the worker about the question with this number.
    Reported {
        number: u32,
        report: Report,
    },
    WorkerFailed,
    Copied(bool),
    /// The share sheet would not open. Closing it is no failure.
    ShareFailed,
    /// Whether the browser has promised to keep this site's storage.
    StorageKept(bool),
    UpdateWaiting,
    /// Whether the chosen deck is on the table, or another stands in for it.
    DeckLoaded(bool),
}

/// The entry of the browser's history that the page has come to: by a link, a reload, Back or Forward.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// With its `#`, or empty.
    pub fragment: String,
    /// What was last stored in that entry. An earlier release stored a number, which comes as its digits.
    pub state: Option<String>,
}
