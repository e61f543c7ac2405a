//! The page's state, and every way to change it.

mod coach;
mod deals;
mod keep;
mod open;
mod play;
mod solver;
mod status;
mod viewer;

use crate::view::*;
use fairdeal_engine::{Card, DealNumber, Game, Layout, Move, Position};
use fairdeal_player::{Advice, Findings, History, Library, Outlook, Settings, Sitting, Status};

use crate::browser::{BrowserStorage, Sound};
pub use coach::Request;
pub use viewer::{Showing, Viewer};

/// A dialog over the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Games,
    Daily,
    Coach,
    Statistics,
    Settings,
    More,
    Share,
    Keys,
    Analysis,
}

/// Handles to the whole state. The fields that are `Memo`s are derived from the rest.
#[derive(Clone, Copy)]
pub struct App {
    library: StoredValue<Library, LocalStorage>,
    /// Changes whenever something stored may have changed, here or in another tab.
    stored: Trigger,
    pub saving: RwSignal<bool>,
    pub settings: RwSignal<Settings>,
    pub sitting: RwSignal<Sitting>,
    pub seconds: RwSignal<u32>,
    /// When the clock was last read, while it runs.
    running_since: StoredValue<Option<u64>>,
    /// Counts requests to open a game, so that a slow one cannot replace a later one.
    openings: StoredValue<u32>,
    /// A solution, review or demonstration that has the table instead of the game.
    pub viewer: RwSignal<Option<Viewer>>,
    pub selected: RwSignal<Option<Card>>,
    pub request: RwSignal<Option<Request>>,
    pub findings: RwSignal<Findings>,
    /// The position on the analysis board.
    pub analysed: RwSignal<Option<Position>>,
    pub panel: RwSignal<Option<Panel>>,
    /// A line under the table, until the next move.
    pub note: RwSignal<Option<String>>,
    /// Trouble that stays on screen until it is dismissed.
    pub alerts: RwSignal<Vec<String>>,
    troubles_told: StoredValue<usize>,
    /// What a screen reader should say now.
    pub spoken: RwSignal<String>,
    pub shown: Memo<Position>,
    pub status: RwSignal<Status>,
    pub finish: Memo<Option<Vec<Move>>>,
    pub outlook: Memo<Outlook>,
    pub advice: Memo<Option<Advice>>,
}

fn with_shown<T>(
    sitting: RwSignal<Sitting>,
    viewer: RwSignal<Option<Viewer>>,
    read: impl FnOnce(&History) -> T,
) -> T {
    match &*viewer.read() {
        Some(viewer) => read(&viewer.history),
        None => read(&sitting.read().history),
    }
}

impl App {
    /// The game that it starts with is a stand-in, which `open_first` replaces unseen.
    pub fn new() -> App {
        let mut library = Library::new(Box::new(BrowserStorage::new()));
        let stand_in = Position::deal(Game::BritishCanister.rules(), DealNumber::MAX);
        let sitting = RwSignal::new(Sitting::new(History::new(stand_in), None, None));
        let viewer = RwSignal::new(None);
        let request = RwSignal::new(None);
        let findings = RwSignal::new(Findings::default());
        let shown = Memo::new(move |_| with_shown(sitting, viewer, |h| h.position().clone()));
        App {
            settings: RwSignal::new(library.settings()),
            library: StoredValue::new_local(library),
            stored: Trigger::new(),
            saving: RwSignal::new(true),
            sitting,
            seconds: RwSignal::new(0),
            running_since: StoredValue::new(None),
            openings: StoredValue::new(0),
            viewer,
            selected: RwSignal::new(None),
            request,
            findings,
            analysed: RwSignal::new(None),
            panel: RwSignal::new(None),
            note: RwSignal::new(None),
            alerts: RwSignal::new(Vec::new()),
            troubles_told: StoredValue::new(0),
            spoken: RwSignal::new(String::new()),
            shown,
            status: RwSignal::new(Status::Playing),
            finish: Memo::new(move |_| fairdeal_player::finish(&shown.read())),
            outlook: Memo::new(move |_| {
                with_shown(sitting, viewer, |history| {
                    findings.read().outlook_now(history)
                })
            }),
            advice: Memo::new(move |_| {
                let wanted = request.get() == Some(Request::Hint);
                wanted.then(|| Advice::at(&sitting.read().history, &findings.read()))?
            }),
        }
    }

    /// Reads the history that the table is showing: the viewer's, else the game's.
    pub fn with_history<T>(self, read: impl FnOnce(&History) -> T) -> T {
        with_shown(self.sitting, self.viewer, read)
    }

    pub fn game(self) -> Game {
        self.sitting.read().game()
    }

    pub fn has_stock(self) -> bool {
        self.shown.read().rules().layout() == Layout::Canfield
    }

    pub fn is_viewing(self) -> bool {
        self.viewer.read().is_some()
    }

    pub fn show(self, panel: Panel) {
        self.panel.set(Some(panel));
    }

    pub fn say(self, mut text: String) {
        // A live region is silent when its text stays the same.
        if *self.spoken.read_untracked() == text {
            text.push('\u{a0}');
        }
        self.spoken.set(text);
    }

    pub fn alert(self, text: String) {
        self.alerts.update(|alerts| {
            alerts.retain(|earlier| *earlier != text);
            alerts.push(text);
        });
    }

    fn sound(self, sound: Sound) {
        if self.settings.get_untracked().sounds {
            sound.play();
        }
    }
}
