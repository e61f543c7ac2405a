//! Runs the search that suits a position, and checks its answer.

use fairdeal_engine::{Layout, Move, Position};

use crate::search::{Outcome, Search};
use crate::shorten::shorten;
use crate::{Budget, Reason, Verdict};

/// Decides `position` in one go.
pub fn solve(position: &Position, budget: Budget) -> Verdict {
    let verdict = Solver::new(position, budget).step(u64::MAX);
    verdict.unwrap_or(Verdict::Unknown)
}

/// A search that runs in slices, so that its caller can watch a clock or cancel it.
///
/// ```
/// use fairdeal_engine::{DealNumber, Game, Position};
/// use fairdeal_solver::{Budget, Solver, solve};
///
/// let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(2).unwrap());
/// let budget = Budget::states(50_000).memory(16 << 20);
/// let mut solver = Solver::new(&deal, budget);
/// let verdict = loop {
///     if let Some(verdict) = solver.step(1_000) {
///         break verdict;
///     }
/// };
/// assert_eq!(verdict, solve(&deal, budget));
/// ```
pub struct Solver {
    start: Position,
    limit: u64,
    shortens: bool,
    search: Box<dyn Search>,
    verdict: Option<Verdict>,
}

impl Solver {
    /// A search of `position` that has not started yet.
    pub fn new(position: &Position, budget: Budget) -> Solver {
        let search: Box<dyn Search> = match position.rules().layout() {
            Layout::Canister => Box::new(crate::canister::Canister::new(position, budget.memory)),
            Layout::Canfield => Box::new(crate::canfield::Canfield::new(position, budget.memory)),
        };
        Solver {
            start: position.clone(),
            limit: budget.states,
            shortens: true,
            search,
            verdict: position.is_won().then(|| Verdict::Winnable(Vec::new())),
        }
    }

    /// Leaves a winning line as the search found it, and spends no more work on the cause of a
    /// loss, which is quicker when only the verdict matters. The engine still replays the line.
    #[must_use]
    pub fn without_shortening(mut self) -> Solver {
        self.shortens = false;
        self.search.want_verdict_only();
        self
    }

    /// Searches about `states` more states. `None` means paused; once there is a verdict, every
    /// call returns it. The verdict does not depend on how the work is sliced.
    pub fn step(&mut self, states: u64) -> Option<Verdict> {
        if self.verdict.is_none() {
            let until = self.states().saturating_add(states).min(self.limit);
            self.verdict = match self.search.run(until) {
                Some(Outcome::Won(line)) => Some(self.confirm(line)),
                Some(Outcome::Lost(cause)) => Some(Verdict::Unwinnable(Reason(cause))),
                Some(Outcome::OutOfMemory) => Some(Verdict::Unknown),
                None => (self.states() >= self.limit).then_some(Verdict::Unknown),
            };
        }
        self.verdict.clone()
    }

    /// How many states the search has visited so far.
    pub fn states(&self) -> u64 {
        self.search.states()
    }

    /// How many bytes the search holds now.
    pub fn bytes(&self) -> u64 {
        self.search.bytes()
    }

    /// The engine has the last word: a line that it refuses is never shown as a win.
    fn confirm(&self, line: Vec<Move>) -> Verdict {
        let short = self.shortens.then(|| shorten(&self.start, &line)).flatten();
        let wins = |line: &Vec<Move>| self.wins(line);
        let line = short.into_iter().chain([line]).find(wins);
        debug_assert!(line.is_some(), "the line does not win\n{}", self.start);
        line.map_or(Verdict::Unknown, Verdict::Winnable)
    }

    fn wins(&self, line: &[Move]) -> bool {
        let mut position = self.start.clone();
        line.iter().all(|&mv| position.apply(mv).is_ok()) && position.is_won()
    }
}
