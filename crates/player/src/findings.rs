//! What the solver has said about positions, and what follows from it along a game.

use fairdeal_engine::{Card, Move, Position};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::History;
use crate::history::fingerprint;
use crate::text::spaced;

/// The search for a game's losing move stops after this many undecided positions.
const MOST_UNDECIDED: usize = 6;

/// The solver's reply, as it crosses from the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Winnable(#[serde(with = "spaced")] Vec<Move>),
    /// The reason, and the cards that are blocked.
    Unwinnable(String, #[serde(with = "spaced")] Vec<Card>),
    Unknown,
}

/// Whether a position can still be won, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Thinking,
    Winnable,
    Unwinnable,
    Unknown,
}

impl Outlook {
    pub fn id(self) -> &'static str {
        match self {
            Outlook::Thinking => "thinking",
            Outlook::Winnable => "winnable",
            Outlook::Unwinnable => "unwinnable",
            Outlook::Unknown => "unknown",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Outlook::Thinking => "Thinking…",
            Outlook::Winnable => "Still winnable",
            Outlook::Unwinnable => "No longer winnable",
            Outlook::Unknown => "Can't tell",
        }
    }
}

/// Where a game was last winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// The solver has first to decide the position after this many moves.
    Ask(usize),
    /// After `count` moves it could be won. If `exact`, the next move is proven to lose.
    Found {
        count: usize,
        exact: bool,
    },
    /// The start itself cannot be won.
    NeverWinnable,
    Unknown,
}

#[derive(Clone, Debug)]
enum Finding {
    /// The next move of a win that is `distance` moves away.
    Winnable {
        next: Move,
        distance: usize,
    },
    Unwinnable {
        reason: String,
        blocked: Vec<Card>,
    },
    Unknown,
}

/// The solver's answers so far.
#[derive(Debug, Default)]
pub struct Findings(FxHashMap<u64, Finding>);

impl Findings {
    pub fn learn(&mut self, position: &Position, answer: Answer) {
        let key = fingerprint(position);
        match answer {
            Answer::Winnable(line) => self.learn_line(position, &line),
            Answer::Unwinnable(reason, blocked) => {
                self.0.insert(key, Finding::Unwinnable { reason, blocked });
            }
            Answer::Unknown => {}
        }
        self.0.entry(key).or_insert(Finding::Unknown);
    }

    /// Bounds the memory that a long visit takes. Call it between games.
    pub fn forget_if_full(&mut self) {
        if self.0.len() > 50_000 {
            self.0.clear();
        }
    }

    /// A position keeps the shortest win known, so that each hint leaves the win strictly
    /// nearer, and hints cannot go in a circle.
    fn learn_line(&mut self, position: &Position, line: &[Move]) {
        let played = History::of(position.clone(), line).ok();
        let Some(played) = played.filter(|played| played.position().is_won()) else {
            return;
        };
        let keys: Vec<u64> = played.fingerprints().collect();
        let mut distance = 0;
        for (&key, &next) in keys.iter().zip(line).rev() {
            distance += 1;
            match self.0.get(&key) {
                Some(&Finding::Winnable {
                    distance: known, ..
                }) if known <= distance => {
                    distance = known;
                }
                _ => drop(self.0.insert(key, Finding::Winnable { next, distance })),
            }
        }
    }

    fn outlook_of(&self, key: u64) -> Outlook {
        match self.0.get(&key) {
            None => Outlook::Thinking,
            Some(Finding::Winnable { .. }) => Outlook::Winnable,
            Some(Finding::Unwinnable { .. }) => Outlook::Unwinnable,
            Some(Finding::Unknown) => Outlook::Unknown,
        }
    }

    /// What the solver has said about this very position.
    pub fn outlook(&self, position: &Position) -> Outlook {
        if position.is_won() {
            return Outlook::Winnable;
        }
        self.outlook_of(fingerprint(position))
    }

    /// The winning line known from `position`.
    pub fn line(&self, position: &Position) -> Option<Vec<Move>> {
        let mut position = position.clone();
        let mut line = Vec::new();
        while let Some(&Finding::Winnable { next, .. }) = self.0.get(&fingerprint(&position)) {
            position.apply(next).ok()?;
            line.push(next);
        }
        position.is_won().then_some(line)
    }

    /// Why `position` is lost, and the cards that are blocked.
    pub fn loss(&self, position: &Position) -> Option<(&str, &[Card])> {
        match self.0.get(&fingerprint(position))? {
            Finding::Unwinnable { reason, blocked } => Some((reason, blocked)),
            _ => None,
        }
    }

    /// The outlook at the start and after each move. Whatever leads to a winnable position is
    /// winnable, and whatever follows a lost one is lost.
    pub fn timeline(&self, history: &History) -> Vec<Outlook> {
        let mut outlooks: Vec<_> = (history.fingerprints().map(|k| self.outlook_of(k))).collect();
        outlooks[history.len()] = self.outlook(history.at(history.len()));
        if let Some(last) = outlooks.iter().rposition(|&o| o == Outlook::Winnable) {
            outlooks[..last].fill(Outlook::Winnable);
        }
        if let Some(first) = outlooks.iter().position(|&o| o == Outlook::Unwinnable) {
            outlooks[first..].fill(Outlook::Unwinnable);
        }
        outlooks
    }

    /// The outlook at the cursor. A winnable one comes with its line.
    pub fn outlook_now(&self, history: &History) -> Outlook {
        match self.timeline(history)[history.cursor()] {
            Outlook::Unwinnable => Outlook::Unwinnable,
            _ => self.outlook(history.position()),
        }
    }

    /// Bisects the first `count` moves for the last position that could be won.
    pub fn way_back(&self, history: &History, count: usize) -> WayBack {
        let outlooks = &self.timeline(history)[..=count];
        let with = |wanted| (0..=count).filter(move |&index| outlooks[index] == wanted);
        let open: Vec<usize> = with(Outlook::Thinking).collect();
        if open.last() == Some(&count) {
            return WayBack::Ask(count);
        }
        if !open.is_empty() && with(Outlook::Unknown).count() < MOST_UNDECIDED {
            return WayBack::Ask(open[open.len() / 2]);
        }
        match with(Outlook::Winnable).next_back() {
            Some(count) => WayBack::Found {
                count,
                exact: outlooks.get(count + 1) == Some(&Outlook::Unwinnable),
            },
            None if outlooks[0] == Outlook::Unwinnable => WayBack::NeverWinnable,
            None => WayBack::Unknown,
        }
    }
}
