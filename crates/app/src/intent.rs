//! What goes into the model, and what comes out of it.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Card, Game, Pile, Rules};
use fairdeal_player::{Address, Back, Cloth, Deck, Settings, Theme, Variant};
use fairdeal_questions::{Question, Report};

/// Where the page is.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The address of the site's root, with its slash.
    pub root: String,
    /// The game whose own page this is.
    pub game: Option<Game>,
    pub feedback: Option<String>,
}

/// A reading of the player's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub millis: u64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

impl From<Moment> for fairdeal_player::Now {
    fn from(now: Moment) -> Self {
        Self {
            millis: now.millis,
            today: now.today(),
        }
    }
}

impl Moment {
    /// The local date at another time.
    pub fn date_at(self, millis: u64) -> Date {
        /// From 1970 to the first daily deal.
        const DAYS_TO_FIRST_DAILY: i64 = 20_454;
        let minutes = (millis / 60_000) as i64 + i64::from(self.offset_minutes);
        let days = minutes.div_euclid(24 * 60) - DAYS_TO_FIRST_DAILY;
        Date::FIRST_DAILY.plus(days.clamp(-100_000, 1_000_000) as i32)
    }

    pub fn today(self) -> Date {
        self.date_at(self.millis)
    }
}

/// A dialog over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Games,
    Daily,
    Learn,
    Coach,
    Statistics,
    Settings,
    More,
    Share,
    Keys,
    Paste,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    OneTap,
    AutoPlay,
    NoPeeking,
    TwoStepHints,
    Outlook,
    FourColours,
    LeftHanded,
    Timer,
    Sounds,
    CasinoScore,
    Shortcuts,
    MoveByMenu,
    TipDismissed,
}

impl Switch {
    pub(crate) fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Switch::OneTap => &mut settings.one_tap,
            Switch::AutoPlay => &mut settings.auto_play,
            Switch::NoPeeking => &mut settings.no_peeking,
            Switch::TwoStepHints => &mut settings.two_step_hints,
            Switch::Outlook => &mut settings.outlook,
            Switch::FourColours => &mut settings.four_colours,
            Switch::LeftHanded => &mut settings.left_handed,
            Switch::Timer => &mut settings.timer,
            Switch::Sounds => &mut settings.sounds,
            Switch::CasinoScore => &mut settings.casino_score,
            Switch::Shortcuts => &mut settings.shortcuts,
            Switch::MoveByMenu => &mut settings.move_controls,
            Switch::TipDismissed => &mut settings.tip_dismissed,
        }
    }
}

/// A change of settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Switch(Switch, bool),
    Theme(Theme),
    Deck(Deck),
    Back(Back),
    Cloth(Cloth),
    Grade(Option<Difficulty>),
    Rules(Rules),
}

/// What the From menu holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Nothing,
    Card(Card),
    Stock,
}

/// Something that can be deleted for good, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Attempt(u64),
    Result(u64),
    Placement,
}

/// Why a chosen file gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It has more than this many bytes.
    TooLarge(usize),
    Unreadable,
}

/// A press of a key, as the browser names it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// What it types.
    pub key: &'a str,
    /// Where it is on the keyboard.
    pub code: &'a str,
    pub control: bool,
    pub shift: bool,
    pub repeat: bool,
}

/// Something that the player did, or that happened.
#[derive(Clone, Debug)]
pub enum Intent {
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
    /// Escape: lets go, and withdraws whatever was asked for.
    Cancel,
    Draw,
    /// Sends the selected card to its foundation.
    SendUp,
    ReadOut(Pile),
    ChooseSource(Source),
    /// A column for the To menu, or `None` for the foundation.
    ChooseTarget(Option<u8>),
    MoveByMenu,
    AutoComplete,

    Undo,
    Redo,
    Reset,
    Seek(usize),

    Hint,
    WayBack,
    /// A solution from the position after this many moves.
    Solution(usize),
    Review,
    TogglePlayback,
    PlayFromHere,
    /// Sets up the position after this many moves of a review as a puzzle.
    TryAgain(usize),
    /// Back to the game, from anything else on the table.
    Leave,

    /// The address bar's fragment, and the attempt that this entry of the browser's history showed.
    Visit(String, Option<u64>),
    Open(Address),
    NewGame,
    /// Deals at this grade, which becomes the chosen one.
    DealAt(Option<Difficulty>),
    /// A plain shuffle under the chosen rules, whatever the chosen grade.
    Shuffle,
    /// Deals the number that has been typed, if one has.
    DealCustom,
    /// A daily deal, or its win if it has one. `None` is today's.
    Daily(Game, Option<Date>),
    Resume(u64),
    Replay(u64),
    ReviewSaved(u64),

    /// The next task of the lesson, the next lesson, or another puzzle.
    NextTask,
    /// A puzzle at the player's level, on the theme of one lesson or of any.
    Puzzle(Game, Option<u8>),

    AnalyseTable,
    TypePosition(String),
    PositionFile(Result<String, FileFault>),
    AnalyseAs(Rules),
    StartPlacing,
    /// A card for the position being placed, or the name of one just turned. `None` is unseen.
    Place(Option<Card>),
    FillUnseen,
    FinishPlacing,

    Show(Panel),
    ClosePanel,
    Browse(Variant),
    BrowseMonth(Date),
    ShowMore,
    TypeNumber(String),
    Confirm(Option<Removal>),
    Remove(Removal),
    Set(Choice),
    Export,
    Import(Result<String, FileFault>),
    Copy(String),
    Dismiss,
    KeepData,
    Update,

    /// The first game is on screen.
    Painted,
    Tick,
    Visible(bool),
    /// Another tab has changed storage.
    Stored,
    /// An asset, which has been checked against the release; `None` if it could not be had.
    Fetched(String, Option<Vec<u8>>),
    Replied(u32, Report),
    WorkerFailed,
    Copied(bool),
    /// Whether the browser has promised to keep this site's storage.
    StorageKept(bool),
    UpdateWaiting,
    DeckMissing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Foundation,
    Refusal,
    Win,
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives the worker a numbered question in place of its last, or none. Starts it if need be.
    Ask(u32, Option<Box<Question>>),
    StopWorker,
    Fetch(String),
    /// For a screen reader to say.
    Say(String),
    Sound(Sound),
    Celebrate,
    /// A [`Intent::Tick`] in this many milliseconds, in place of any that is due.
    Timer(u32),
    /// The address bar's fragment, and the attempt that a reload should come back to.
    Address(String, u64),
    /// A file's name and text.
    Download(String, String),
    Copy(String),
    /// Finds out whether storage will be kept, and asks that it should be if `ask`.
    CheckStorage {
        ask: bool,
    },
    Update,
}
