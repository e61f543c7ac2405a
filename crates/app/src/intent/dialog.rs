//! The dialogs, and what can be done in them.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game, Rules};
use fairdeal_player::{Back, Cloth, Deck, Room, Speed, Theme, Variant};
use fairdeal_words::Phrase;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// A dialog over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Games,
    Daily,
    /// The front of Learn, for the game on the table.
    Learn,
    LearnAt {
        #[serde(with = "As::<DisplayFromStr>")]
        game: Game,
        screen: LearnScreen,
    },
    Coach,
    Statistics,
    Settings,
    More,
    Share,
    Keys,
    Paste,
    /// Hides the table while the clock is stopped.
    Pause,
    /// Offers to make room in storage.
    Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LearnScreen {
    Front,
    Themes,
    Queue,
    Progress,
}

impl LearnScreen {
    pub fn of(self, game: Game) -> Panel {
        Panel::LearnAt { game, screen: self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogIntent {
    /// Turns the dialog to another game.
    Browse(Variant),
    /// Turns the statistics to the casino game.
    BrowseCasino,
    /// Turns the calendar to the month that starts on this day.
    BrowseMonth(Date),
    ShowMore,
    /// What is now in the dialog's one field: a deal number, or a position.
    Type(String),
    /// Deals, or analyses, what the dialog has been given.
    Submit,
    /// Asks whether to remove something or, with `None`, keeps it after all.
    Confirm(Option<Removal>),
    Remove(Removal),
    /// The text of a chosen file: an export, or a position.
    OpenFile(Result<String, FileFault>),
    Copy(Phrase),
}

/// Something that can be deleted for good, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Attempt(u64),
    Result(u64),
    CasinoResult(DealNumber),
    /// Something that can go to make room in storage.
    Spare(Room),
    /// The lessons, puzzles and rating of one game.
    Progress(Game),
}

/// Why a chosen file gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    TooLarge { most_bytes: usize },
    Unreadable,
}

/// A change of settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Switch(Switch, bool),
    Theme(Theme),
    Deck(Deck),
    Back(Back),
    Cloth(Cloth),
    Speed(Speed),
    Grade(Option<Difficulty>),
    Rules(Rules),
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    OneTap,
    AutoPlay,
    NoPeeking,
    ShowStock,
    TwoStepHints,
    Outlook,
    FourColours,
    LeftHanded,
    Timer,
    Sounds,
    CasinoScore,
    Shortcuts,
    MoveByMenu,
    WelcomeDismissed,
}
