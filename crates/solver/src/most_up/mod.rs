//! The most cards that can go up. `docs/solver.md` has the method, and argues each shortcut.
//!
//! It shares no pruning with the searches for a win, since a rule that keeps a win need not keep
//! the best score.

mod board;
mod bound;
mod dive;
mod seen;
mod steps;
mod suits;
#[cfg(test)]
mod tests;

use fairdeal_engine::{Move, Position};

use self::dive::Dive;
use crate::shorten::shorten;
use crate::{Budget, Solver, Verdict};

/// The states that each search takes before the other has its turn.
const TURN: u64 = 4_096;

/// Switches for the shortcuts, so that tests can hold each one to account alone.
#[derive(Clone, Copy, Debug)]
struct Pruning {
    /// A card that nothing needs in a column goes up at once, and stays.
    safe_cards: bool,
    /// A board is skipped if draws lead to it from one met before.
    earlier_waste: bool,
    /// A board is dropped if the loose game cannot beat the best line.
    loose_game: bool,
    /// The loose game keeps to the draws and the redeals.
    talon_order: bool,
    /// The loose game counts the runs that its cards need.
    run_count: bool,
    /// From which turn the search for a win takes part.
    solver_from_turn: u64,
}

impl Pruning {
    const ALL: Pruning = Pruning {
        safe_cards: true,
        earlier_waste: true,
        loose_game: true,
        talon_order: true,
        run_count: true,
        solver_from_turn: 1,
    };
}

/// How many cards can go up from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The cards on the foundations after `moves`, counting those that were up already.
    pub cards_up: u8,
    /// It is proven that no line gets more up than this.
    pub at_most: u8,
    /// The best line found, each draw spelt out, which the engine has replayed.
    pub moves: Vec<Move>,
}

impl Score {
    /// Whether no line does better. If not, a limit was reached first.
    pub fn is_proven(&self) -> bool {
        self.cards_up == self.at_most
    }
}

/// A search for the most cards that can go up, with every card's place known. Like a [`Solver`],
/// it runs in slices.
///
/// ```
/// use fairdeal_engine::{DealNumber, Game, Position};
/// use fairdeal_solver::{Budget, MostUp};
///
/// let rules = Game::Canfield.rules().with("draw=1")?.with("redeals=0")?;
/// let deal = Position::deal(rules, "1".parse::<DealNumber>()?);
/// let mut search = MostUp::new(&deal, Budget::states(1_000_000));
/// let score = loop {
///     if let Some(score) = search.step(1_000) {
///         break score;
///     }
/// };
/// assert!(score.is_proven() && score.cards_up < 52);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MostUp {
    start: Position,
    budget: Budget,
    dive: Dive,
    dive_is_full: bool,
    /// The search for a win, which settles a winnable position far sooner than the dive.
    solver: Helper,
    solver_states: u64,
    win: Option<Vec<Move>>,
    score: Option<Score>,
}

enum Helper {
    /// It starts once the dive has taken so many states.
    Waiting(u64),
    Running(Box<Solver>),
    Finished,
}

impl MostUp {
    /// A search of `position` that has not started yet.
    pub fn new(position: &Position, budget: Budget) -> MostUp {
        MostUp::with(position, budget, Pruning::ALL)
    }

    fn with(position: &Position, budget: Budget, pruning: Pruning) -> MostUp {
        let mut search = MostUp {
            start: position.clone(),
            budget,
            dive: Dive::new(position, budget.memory / 2, pruning),
            dive_is_full: false,
            solver: Helper::Waiting(pruning.solver_from_turn.saturating_mul(TURN)),
            solver_states: 0,
            win: None,
            score: None,
        };
        if search.dive.ceiling < 52 {
            search.dismiss_solver();
        }
        search
    }

    /// Searches `states` more states, rounded up to a turn of a few thousand. `None` means paused;
    /// once there is a score, every call returns it. It does not depend on how the work is sliced.
    pub fn step(&mut self, states: u64) -> Option<Score> {
        let until = self.states().saturating_add(states);
        while !self.is_over() && self.states() < until {
            self.take_turn();
        }
        if self.is_over() && self.score.is_none() {
            self.score = Some(self.best());
        }
        self.score.clone()
    }

    /// The best line so far, for a caller that stops early.
    pub fn best(&self) -> Score {
        let found = self.win.clone();
        let found = found.or_else(|| self.dive.best_moves(&self.start));
        debug_assert!(found.is_some(), "the line is illegal\n{}", self.start);
        let mut moves = found.unwrap_or_default();
        let cards_up = self.cards_up_after(&moves);
        if let Some(short) = shorten(&self.start, &moves)
            && self.cards_up_after(&short) == cards_up
        {
            moves = short;
        }
        Score {
            cards_up: cards_up.unwrap_or(self.start.cards_up()),
            at_most: self.dive.ceiling,
            moves,
        }
    }

    /// How many states the search has visited so far.
    pub fn states(&self) -> u64 {
        self.dive.states + self.solver_states
    }

    fn is_over(&self) -> bool {
        self.win.is_some()
            || self.dive.best == self.dive.ceiling
            || self.states() >= self.budget.states
            || self.dive_is_full && matches!(self.solver, Helper::Finished)
    }

    fn take_turn(&mut self) {
        let turn = TURN.min(self.budget.states - self.states());
        match &mut self.solver {
            Helper::Waiting(states) if self.dive.states >= *states || self.dive_is_full => {
                let budget = Budget::states(u64::MAX).memory(self.budget.memory / 2);
                self.solver = Helper::Running(Box::new(Solver::new(&self.start, budget)));
            }
            Helper::Running(solver) if solver.states() < self.dive.states || self.dive_is_full => {
                let verdict = solver.step(turn);
                self.solver_states = solver.states();
                match verdict {
                    None => return,
                    Some(Verdict::Winnable(line)) => self.win = Some(line),
                    Some(Verdict::Unwinnable(_)) => self.dive.ceiling = 51,
                    Some(Verdict::Unknown) => {}
                }
                self.dismiss_solver();
            }
            _ => self.dive_is_full = self.dive.run(self.dive.states + turn).is_err(),
        }
    }

    /// Gives the solver's half of the memory to the dive.
    fn dismiss_solver(&mut self) {
        self.solver = Helper::Finished;
        self.dive.meter.allow(self.budget.memory);
    }

    fn cards_up_after(&self, line: &[Move]) -> Option<u8> {
        let mut position = self.start.clone();
        line.iter().try_for_each(|&mv| position.apply(mv).ok())?;
        Some(position.cards_up())
    }
}
