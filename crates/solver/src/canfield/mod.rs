//! The Canfield search.
//!
//! It takes the most promising board that waits, dives from it depth first for a while, and puts
//! what the dive left open back to wait. Every board is searched once, so one search serves both
//! to find a win early and to prove a loss.

mod board;
mod cards;
mod explain;
mod frontier;
mod hope;
mod polish;
mod seen;
mod steps;

use fairdeal_engine::{Move, Position};

use self::board::{Board, Deal, Step};
use self::frontier::{Frontier, Id, START};
use self::seen::Seen;
use crate::memory::{Full, Meter};
use crate::search::{Outcome, Search};

/// Short dives choose well and long ones are cheap, so they lengthen as a win grows unlikely: a
/// dive takes `SHORTEST_DIVE` states, and one more for each `DIVE_GROWTH` searched so far.
const SHORTEST_DIVE: u64 = 8;
const DIVE_GROWTH: u64 = 4096;

/// A board that the dive has met and not yet searched.
struct Open {
    board: Board,
    step: Step,
    /// How many steps its parent is from the dive's origin.
    depth: u32,
}

pub(crate) struct Canfield {
    start: Position,
    deal: Deal,
    first: Board,
    seen: Seen,
    frontier: Frontier,
    meter: Meter,
    states: u64,
    polishes: bool,
    origin: Id,
    /// How many states had been visited when the dive began.
    dived_at: u64,
    path: Vec<Step>,
    open: Vec<Open>,
    steps: Vec<Step>,
}

impl Canfield {
    pub fn new(position: &Position, memory: u64) -> Canfield {
        Canfield {
            start: position.clone(),
            deal: Deal::new(position),
            first: Board::new(position),
            seen: Seen::default(),
            frontier: Frontier::default(),
            meter: Meter::new(memory),
            states: 0,
            polishes: true,
            origin: START,
            dived_at: 0,
            path: Vec::new(),
            open: Vec::new(),
            steps: Vec::new(),
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<Outcome>, Full> {
        while self.states < until {
            let Some(board) = self.next_board()? else {
                let cause = explain::cause(&self.deal, &self.first);
                return Ok(Some(Outcome::Lost(cause)));
            };
            self.states += 1;
            if board.is_won() {
                return Ok(Some(Outcome::Won(self.line())));
            }
            if hope::dead_end(&self.deal, &board).is_none() {
                self.expand(&board)?;
            }
        }
        Ok(None)
    }

    /// The moves to the board last visited, which is won.
    fn line(&self) -> Vec<Move> {
        let mut route: Vec<_> = self.frontier.steps_back(self.origin).collect();
        route.reverse();
        route.extend(&self.path);
        if self.polishes {
            route = polish::polish(&self.deal, &self.first, route);
        }
        explain::line(&self.start, &route)
    }

    fn next_board(&mut self) -> Result<Option<Board>, Full> {
        if self.states == 0 {
            return Ok(Some(self.first));
        }
        let spent = self.states - self.dived_at;
        if spent <= SHORTEST_DIVE + self.states / DIVE_GROWTH
            && let Some(open) = self.open.pop()
        {
            self.path.truncate(open.depth as usize);
            self.meter.push(&mut self.path, open.step)?;
            return Ok(Some(open.board));
        }
        self.end_dive()?;
        self.dived_at = self.states;
        let Some(origin) = self.frontier.next(spent) else {
            return Ok(None);
        };
        self.origin = origin;
        self.steps.clear();
        self.steps.extend(self.frontier.steps_back(origin));
        let mut board = self.first;
        for &step in self.steps.iter().rev() {
            board.play(&self.deal, step);
        }
        Ok(Some(board))
    }

    /// Hands the open boards to the frontier, with as much of the path as leads to them.
    fn end_dive(&mut self) -> Result<(), Full> {
        let (mut parent, mut depth) = (self.origin, 0);
        for open in self.open.drain(..) {
            for &step in &self.path[depth..open.depth as usize] {
                parent = self.frontier.record(parent, step, &mut self.meter)?;
            }
            depth = open.depth as usize;
            let id = self.frontier.record(parent, open.step, &mut self.meter)?;
            self.frontier.defer(id, &open.board, &mut self.meter)?;
        }
        self.path.clear();
        Ok(())
    }

    fn expand(&mut self, parent: &Board) -> Result<(), Full> {
        let last = self
            .path
            .last()
            .copied()
            .or_else(|| self.frontier.steps_back(self.origin).next());
        self.steps.clear();
        steps::list(&self.deal, parent, last, &mut self.steps);
        let depth = self.path.len() as u32;
        for &step in self.steps.iter().rev() {
            let mut board = *parent;
            board.play(&self.deal, step);
            if self.seen.insert(&self.deal, &board, &mut self.meter)? {
                self.meter
                    .push(&mut self.open, Open { board, step, depth })?;
            }
        }
        Ok(())
    }
}

impl Search for Canfield {
    fn run(&mut self, until: u64) -> Option<Outcome> {
        self.search(until).unwrap_or(Some(Outcome::OutOfMemory))
    }

    fn states(&self) -> u64 {
        self.states
    }

    fn bytes(&self) -> u64 {
        self.meter.held()
    }

    fn want_verdict_only(&mut self) {
        self.polishes = false;
    }
}
