//! One browser's storage, and the things that a player does in its tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use fairdeal_bank::Date;
use fairdeal_engine::{DealNumber, Game, Move, Position};
use fairdeal_player::{Attempt, History, Library, Now, Origin, Statistics, Storage, Variant};
use fairdeal_solver::{Budget, Verdict, solve};

pub type Entries = BTreeMap<String, String>;

/// The clock never moves, so whatever depends on order cannot be leaning on it.
pub const NOW: Now = Now {
    millis: 1000,
    today: Date::FIRST_DAILY,
};

/// Each `tab` sees the same entries.
#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<Entries>>,
    pub most_entries: Rc<Cell<Option<usize>>>,
    tabs: Rc<Cell<u32>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut entries = self.entries.borrow_mut();
        let is_full = self
            .most_entries
            .get()
            .is_some_and(|most| entries.len() >= most);
        let fits = !is_full || entries.contains_key(key);
        if fits {
            entries.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let entries = self.entries.borrow();
        entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

impl Browser {
    pub fn tab(&self) -> Library {
        self.tabs.set(self.tabs.get() + 1);
        Library::new(Box::new(self.clone()), self.tabs.get())
    }

    pub fn snapshot(&self) -> Entries {
        self.entries.borrow().clone()
    }

    /// Canfield's statistics, as a new tab finds them.
    pub fn statistics(&self) -> Statistics {
        self.tab().figures().statistics(canfield())
    }

    /// Runs two actions as if at one instant: neither sees what the other stores.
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

pub fn canfield() -> Variant {
    Variant::of(Game::Canfield.rules())
}

pub fn deal(number: u64) -> Position {
    Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap())
}

/// Canfield deals that can be won.
pub fn winnable() -> impl Iterator<Item = Position> {
    (1..).map(deal).filter(|deal| solution(deal).is_some())
}

pub fn solution(position: &Position) -> Option<Vec<Move>> {
    match solve(position, Budget::states(20_000)) {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

pub fn open_link(
    tab: &mut Library,
    start: Position,
    origin: Option<Origin>,
    moves: &[Move],
) -> Attempt {
    let history = History::of(start, moves).unwrap();
    let mut attempt = tab.resumed(Attempt::new(history, origin, None));
    tab.open(&mut attempt, NOW);
    attempt
}

pub fn open(tab: &mut Library, start: Position) -> Attempt {
    open_link(tab, start, None, &[])
}

pub fn play(tab: &mut Library, attempt: &mut Attempt, moves: &[Move]) {
    for &mv in moves {
        attempt.add_time(1000);
        attempt.play(&[mv], false).unwrap();
        tab.save(attempt, NOW);
    }
}

/// Opens a deal, and draws once.
pub fn begin(tab: &mut Library, start: Position) -> Attempt {
    let mut attempt = open(tab, start);
    play(tab, &mut attempt, &[Move::Draw]);
    attempt
}

pub fn win(tab: &mut Library, attempt: &mut Attempt) {
    let line = solution(attempt.history().position()).unwrap();
    play(tab, attempt, &line);
}

pub fn open_and_win(tab: &mut Library, start: Position) -> Attempt {
    let mut attempt = open(tab, start);
    win(tab, &mut attempt);
    attempt
}
