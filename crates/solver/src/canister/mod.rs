//! The exact search for the three Canisters.
//!
//! It plays three games, each closer to the real one, and a loss in any of them is a real loss:
//!
//! 1. The [`relaxed`] game knows only how deep each column has been dug. It proves nearly every
//!    loss, and prunes the other two.
//! 2. The counting game adds the foundations, and goes by a [`census`]. Where runs move together,
//!    it is the real game.
//! 3. The last one adds the [`places`] of the cards.

mod blockage;
mod board;
mod census;
mod frontier;
mod keys;
mod line;
mod list;
mod piles;
mod places;
mod relaxed;
mod sets;
pub(crate) mod sieve;

use fairdeal_engine::{Groups, Position};

use self::board::{Board, Step};
use self::frontier::Frontier;
use self::piles::Piles;
use self::places::Places;
use self::relaxed::Relaxed;
use self::sets::Style;
use crate::Cause;
use crate::memory::{Full, Meter};
use crate::search::{Outcome, Search};

pub(crate) struct Canister {
    start: Position,
    board: Board,
    relaxed: Relaxed,
    /// There is none until the relaxed game has been won from the start.
    frontier: Option<Box<Frontier>>,
    /// Whether the relaxed game is known to be won from the board.
    hopeful: bool,
    explains: bool,
    steps: Vec<Step>,
    states: u64,
    meter: Meter,
}

impl Canister {
    pub fn new(position: &Position, memory: u64) -> Canister {
        let style = Style::of(position.rules());
        Canister {
            start: position.clone(),
            board: Board::new(style, Piles::new(style, position.columns())),
            relaxed: Relaxed::default(),
            frontier: None,
            hopeful: false,
            explains: true,
            steps: Vec::new(),
            states: 0,
            meter: Meter::new(memory),
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<Outcome>, Full> {
        while self.states < until {
            if !self.hopeful {
                let game = (self.board.style, &self.board.piles);
                let work = (&mut self.states, until);
                match (self.relaxed).wins(game, self.board.dug, work, &mut self.meter)? {
                    Some(wins) => self.hopeful = wins,
                    None => break,
                }
            }
            if self.hopeful {
                self.expand()?;
            }
            if let Some(outcome) = self.advance() {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// Opens every new position that is one step from the board.
    fn expand(&mut self) -> Result<(), Full> {
        let frontier = self.frontier.get_or_insert_default();
        self.board.steps(&mut self.steps);
        for &step in &self.steps {
            self.board.play(step);
            self.states += u64::from(frontier.offer(&self.board, step, &mut self.meter)?);
            self.board.undo(step);
        }
        Ok(())
    }

    /// Takes the board to the next position to look at, unless the search is over.
    fn advance(&mut self) -> Option<Outcome> {
        let Some(frontier) = &mut self.frontier else {
            let cause =
                blockage::immovable(&self.start, &self.board.piles, self.relaxed.ever_freed);
            return Some(Outcome::Lost(cause.unwrap_or(Cause::Exhausted)));
        };
        let Some(step) = frontier.advance(&mut self.board) else {
            return Some(Outcome::Lost(self.play_out().unwrap_or(Cause::Exhausted)));
        };
        self.hopeful = !step.digs;
        if self.board.is_won() {
            if self.board.places.is_some() || self.board.style.groups == Groups::Run {
                return Some(Outcome::Won(line::spell(&self.start, &frontier.line())));
            }
            self.play_for_real();
        }
        None
    }

    /// Starts again, with the last of the three games.
    fn play_for_real(&mut self) {
        self.board = Board::new(self.board.style, self.board.piles.clone());
        self.board.places = Some(Places::new(&self.board.piles));
        if let Some(frontier) = self.frontier.take() {
            frontier.release(&mut self.meter);
        }
        self.hopeful = true;
    }

    /// Looks for the cause of a loss that the relaxed game missed, in the game that was lost.
    fn play_out(&mut self) -> Option<Cause> {
        if !self.explains {
            return None;
        }
        self.frontier.take()?.release(&mut self.meter);
        let mut board = Board::new(self.board.style, self.board.piles.clone());
        board.places = (self.board.places.is_some()).then(|| Places::new(&board.piles));
        blockage::play_out(&self.start, board, &mut self.meter)
    }
}

impl Search for Canister {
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
        self.explains = false;
    }
}
