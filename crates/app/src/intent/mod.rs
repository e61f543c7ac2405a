//! What the player did, or what happened. Each mode and the dialogs have intents of their own.

mod dialog;
mod event;
mod modes;
mod opening;
mod table;

use fairdeal_words::{Language, Phrase};

pub use dialog::{Choice, DialogIntent, FileFault, LearnScreen, Panel, Removal, Switch};
pub use event::{Event, Visit};
pub use modes::{AnalyseIntent, Focus, LearnIntent, PlayIntent, ReviewIntent, WatchIntent};
pub use opening::Open;
pub use table::{Gesture, Source, TableIntent};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// For whichever mode has the table.
    Table(TableIntent),
    // These four are dropped unless their own mode has the table.
    Play(PlayIntent),
    Watch(WatchIntent),
    Analyse(AnalyseIntent),
    Learn(LearnIntent),

    Open(Open),
    Show(Panel),
    /// Scrolls down to the rules.
    ShowRules,
    /// Closes the dialog, or comes back from the rules.
    Uncover,
    Dialog(DialogIntent),

    /// Hands some text to the device's share sheet.
    Share(Phrase),
    Set(Choice),
    /// Changes the language, once its words have come.
    Speak(Language),
    Notice(NoticeIntent),
    Event(Event),
}

/// What a notice offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeIntent {
    Dismiss,
    Export,
    /// Asks the browser not to clear this site's storage.
    KeepData,
    Update,
    FetchDeck,
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Intent {
            fn from(inner: $inner) -> Intent {
                Intent::$variant(inner)
            }
        }
    )*};
}

wraps!(
    Table(TableIntent),
    Play(PlayIntent),
    Watch(WatchIntent),
    Analyse(AnalyseIntent),
    Learn(LearnIntent),
    Open(Open),
    Show(Panel),
    Dialog(DialogIntent),
    Set(Choice),
    Notice(NoticeIntent),
    Event(Event)
);

impl From<Gesture> for Intent {
    fn from(gesture: Gesture) -> Intent {
        Intent::Table(TableIntent::Gesture(gesture))
    }
}
