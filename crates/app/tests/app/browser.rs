//! Stands in for the browser: shared storage, a clock, tabs with their history, the site's files
//! and the worker.

mod reading;
mod storage;
mod tab;

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use fairdeal_app::HistoryEntry;
use fairdeal_bank::Date;
use fairdeal_engine::{Game, Move};
use fairdeal_player::{Attempt, Library, SavedAttempt};
use fairdeal_questions::{Job, Question, Report};
use fairdeal_words::Language;

pub use reading::{plain, widgets};
pub use storage::Entries;
use storage::{TabStorage, Write};
pub use tab::Tab;

/// Noon on 10 March 2026.
pub const START: u64 = 1_773_144_000_000;
pub const DAY: u64 = 86_400_000;

#[derive(Clone)]
pub struct Browser {
    pub entries: Rc<RefCell<Entries>>,
    /// How many bytes storage takes.
    pub quota: Rc<Cell<usize>>,
    pub now: Rc<Cell<u64>>,
    pub language: Rc<Cell<Option<Language>>>,
    pub has_share_sheet: bool,
    /// Every change to storage so far, for the other tabs to be told of.
    writes: Rc<RefCell<Vec<Write>>>,
    pages_loaded: Rc<Cell<u64>>,
}

impl Browser {
    pub fn new() -> Browser {
        Browser {
            entries: Rc::default(),
            quota: Rc::new(Cell::new(usize::MAX)),
            now: Rc::new(Cell::new(START)),
            language: Rc::default(),
            has_share_sheet: false,
            writes: Rc::default(),
            pages_loaded: Rc::default(),
        }
    }

    /// A tab at `address`, in which everything asked for is answered at once.
    pub fn tab(&self, address: &str) -> Tab {
        self.blank_tab(address).answered()
    }

    /// A tab that has been sent to `address`, and has had no answer from the network or the worker.
    /// The address may start with a game's own page, as in `canfield/#canfield/7`.
    pub fn blank_tab(&self, address: &str) -> Tab {
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let entry = HistoryEntry {
            page: path.strip_suffix('/').and_then(Game::from_id),
            fragment: fragment.into(),
            state: String::new(),
        };
        Tab::load(self, vec![entry], 0)
    }

    pub fn size(&self) -> usize {
        let entries = self.entries.borrow();
        entries
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }

    pub fn snapshot(&self) -> Entries {
        self.entries.borrow().clone()
    }

    pub fn wait(&self, millis: u64) {
        self.now.set(self.now.get() + millis);
    }

    pub fn today(&self) -> Date {
        let days = self.now.get() / DAY - START / DAY;
        Date::new(2026, 3, 10).unwrap().plus(days as i32)
    }

    /// What a new tab would find in storage.
    pub fn library(&self) -> Library {
        Library::new(Box::new(TabStorage::new(self, 0)), 0)
    }

    pub fn attempts(&self) -> Vec<Attempt> {
        let replay = |saved: &SavedAttempt| saved.replay().unwrap();
        self.library().attempts().iter().map(replay).collect()
    }

    /// Whether some saved attempt has just these moves played.
    pub fn keeps(&self, moves: &[Move]) -> bool {
        let attempts = self.attempts();
        attempts
            .iter()
            .any(|attempt| attempt.history().played() == moves)
    }

    /// Runs two actions as if at one instant: neither sees what the other stores, and the second's
    /// writes land last.
    pub fn at_once(&self, first: impl FnOnce(), second: impl FnOnce()) {
        let before = self.snapshot();
        first();
        let firsts = self.entries.replace(before.clone());
        second();
        let seconds = self.entries.replace(firsts);
        let mut entries = self.entries.borrow_mut();
        entries.retain(|key, _| seconds.contains_key(key) || !before.contains_key(key));
        entries.extend(
            seconds
                .into_iter()
                .filter(|(key, text)| before.get(key) != Some(text)),
        );
    }
}

pub fn asset(name: &str) -> Option<Vec<u8>> {
    let mut learning = fairdeal_learn::Asset::all().into_iter();
    if let Some(asset) = learning.find(|asset| asset.name() == name) {
        return Some(asset.text().into());
    }
    if let Some(language) = Language::all().find(|language| language.words_asset() == name) {
        return Some(language.table_source().into());
    }
    let lists = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bank/data");
    std::fs::read(lists.join(name)).ok()
}

/// The real coach's reply, carried both ways as the page carries it.
pub fn work(question: &Question) -> Report {
    Report::Done(Job::new(Question::from_bytes(&question.to_bytes()).unwrap()).finish())
}
