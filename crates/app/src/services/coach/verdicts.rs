//! What the solver has said about positions, and what follows from it along a game.

use fairdeal_engine::{Move, Position};
use fairdeal_player::{History, fingerprint};
use fairdeal_questions::{DeadEnd, Decide, Decision, Question};
use rustc_hash::FxHashMap;

use crate::scene::Outlook;

/// The search for a game's losing move stops after this many undecided positions.
const MOST_UNDECIDED: usize = 6;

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
enum Known {
    /// The next move of a win that is `distance` moves away.
    Winnable {
        next: Move,
        distance: usize,
    },
    Unwinnable(Box<DeadEnd>),
    Unknown,
}

/// The solver's answers so far.
#[derive(Debug, Default)]
pub struct Verdicts(FxHashMap<u64, Known>);

impl Verdicts {
    pub fn learn(&mut self, position: &Position, decision: Decision) {
        let key = fingerprint(position);
        match decision {
            Decision::Winnable { line } => self.learn_line(position, &line),
            Decision::Unwinnable { cause } => {
                self.0.insert(key, Known::Unwinnable(Box::new(cause)));
            }
            Decision::Unknown => {}
        }
        self.0.entry(key).or_insert(Known::Unknown);
    }

    /// The question that decides `position`, unless it has been answered.
    pub fn question(&self, position: &Position) -> Option<Question> {
        if self.outlook(position) != Outlook::Thinking {
            return None;
        }
        let position = position.clone();
        Some(Decide { position }.into())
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
                Some(&Known::Winnable {
                    distance: known, ..
                }) if known <= distance => {
                    distance = known;
                }
                _ => {
                    self.0.insert(key, Known::Winnable { next, distance });
                }
            }
        }
    }

    fn outlook_of(&self, key: u64) -> Outlook {
        match self.0.get(&key) {
            None => Outlook::Thinking,
            Some(Known::Winnable { .. }) => Outlook::Winnable,
            Some(Known::Unwinnable(_)) => Outlook::Unwinnable,
            Some(Known::Unknown) => Outlook::Unknown,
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
        while let Some(&Known::Winnable { next, .. }) = self.0.get(&fingerprint(&position)) {
            position.apply(next).ok()?;
            line.push(next);
        }
        position.is_won().then_some(line)
    }

    /// Why the game is lost, if that has been found for the position at its cursor.
    pub fn loss(&self, history: &History) -> Option<&DeadEnd> {
        match self.0.get(&history.fingerprint_at(history.cursor()))? {
            Known::Unwinnable(cause) => Some(cause),
            _ => None,
        }
    }

    /// The fewest moves in which the deal is known to be won, by any part of `history` or none.
    pub fn shortest_win(&self, history: &History) -> Option<usize> {
        let via = |(count, key)| match self.0.get(&key) {
            Some(Known::Winnable { distance, .. }) => Some(count + distance),
            _ => None,
        };
        history.fingerprints().enumerate().filter_map(via).min()
    }

    /// The outlook at the start and after each move. Whatever leads to a winnable position is
    /// winnable, and whatever follows a lost one is lost.
    pub fn timeline(&self, history: &History) -> Vec<Outlook> {
        let mut outlooks: Vec<_> = history.fingerprints().map(|k| self.outlook_of(k)).collect();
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
        let mut so_far = history.fingerprints().take(history.cursor());
        match self.outlook(history.position()) {
            Outlook::Winnable => Outlook::Winnable,
            _ if so_far.any(|key| self.outlook_of(key) == Outlook::Unwinnable) => {
                Outlook::Unwinnable
            }
            own => own,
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
