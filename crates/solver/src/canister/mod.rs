//! The exact search for the three Canisters.
//!
//! It plays three games, each closer to the real one, and a loss in any of them is a real loss:
//!
//! 1. The [`relaxed`] game knows only how deep each column has been dug. It proves nearly every
//!    loss, and prunes the other two.
//! 2. The counting game adds the foundations, and goes by a [`census`]. Where runs move together,
//!    it is the real game.
//! 3. The last one adds the [`places`] of the cards.

mod best_first;
mod blockage;
mod board;
mod census;
mod depth_first;
mod keys;
mod line;
mod order;
mod piles;
mod places;
mod relaxed;
mod sets;
pub(crate) mod sieve;

use fairdeal_engine::{Groups, Position};

use self::board::{Board, Step};
use self::depth_first::DepthFirst;
use self::keys::{Full, Room};
use self::order::Order;
use self::piles::Piles;
use self::places::Places;
use self::relaxed::Relaxed;
use self::sets::Style;
use crate::Reason;
use crate::search::{Outcome, Search};

pub(crate) struct Canister {
    start: Position,
    board: Board,
    relaxed: Relaxed,
    /// There is none until the relaxed game has been won from the start.
    order: Option<Order>,
    /// Whether the relaxed game is known to be won from the board.
    hopeful: bool,
    steps: Vec<Step>,
    states: u64,
    memory: u64,
    room: Room,
    /// The part of the memory in use that `order` holds.
    order_bytes: u64,
}

impl Canister {
    pub fn new(position: &Position, memory: u64) -> Canister {
        let style = Style::of(position.rules());
        Canister {
            start: position.clone(),
            board: Board::new(style, Piles::new(style, position.columns())),
            relaxed: Relaxed::default(),
            order: None,
            hopeful: false,
            steps: Vec::new(),
            states: 0,
            memory,
            room: Room(memory),
            order_bytes: 0,
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<Outcome>, Full> {
        while self.states < until {
            if !self.hopeful {
                let game = (self.board.style, &self.board.piles);
                let work = (&mut self.states, until);
                match (self.relaxed).wins(game, self.board.dug, work, &mut self.room)? {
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
        let order = self.order.get_or_insert_with(Order::new);
        let room_before = self.room.0;
        self.board.steps(&mut self.steps);
        for &step in &self.steps {
            self.board.play(step);
            self.states += u64::from(order.offer(&self.board, step, &mut self.room)?);
            self.board.undo(step);
        }
        self.order_bytes += room_before - self.room.0;
        Ok(())
    }

    /// Takes the board to the next position to look at, unless the search is over.
    fn advance(&mut self) -> Option<Outcome> {
        let Some(order) = &mut self.order else {
            let reason = blockage::reason(&self.start, &self.board.piles, self.relaxed.ever_freed);
            return Some(Outcome::Lost(reason));
        };
        if order.is_outgrown(self.order_bytes, self.memory) {
            self.restart(Order::Depth(DepthFirst::new()), self.board.places.is_some());
            return None;
        }
        let Some(step) = order.advance(&mut self.board) else {
            return Some(Outcome::Lost(Reason::exhausted()));
        };
        self.hopeful = !step.digs;
        if self.board.is_won() {
            if self.board.places.is_some() || self.board.style.groups == Groups::Run {
                return Some(Outcome::Won(line::spell(&self.start, &order.line())));
            }
            self.restart(Order::new(), true);
        }
        None
    }

    fn restart(&mut self, order: Order, with_places: bool) {
        self.board = Board::new(self.board.style, self.board.piles.clone());
        self.board.places = with_places.then(|| Places::new(&self.board.piles));
        self.order = Some(order);
        self.room.0 += std::mem::take(&mut self.order_bytes);
        self.hopeful = true;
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
        self.memory - self.room.0
    }
}
