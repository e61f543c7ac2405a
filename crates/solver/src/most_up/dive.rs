//! Goes depth first through every line that might beat the best one so far.

use fairdeal_engine::{Move, Position};

use super::board::{Board, Deal, FOUNDATION, Step, TALON};
use super::seen::Seen;
use super::suits::unpack;
use super::{Pruning, bound, steps};
use crate::memory::{Full, Meter};

/// A board on the way to the one being searched.
#[derive(Clone, Copy)]
struct Frame {
    board: Board,
    /// The step last taken from it.
    taken: Option<Step>,
    /// How many of the untried steps belong to the frames before it.
    floor: u32,
}

pub struct Dive {
    deal: Deal,
    /// The first board, until it is visited.
    start: Option<Board>,
    path: Vec<Frame>,
    /// The steps still to try, the next one last.
    untried: Vec<Step>,
    seen: Seen,
    best_line: Vec<Step>,
    pub best: u8,
    /// No line gets more cards up than this.
    pub ceiling: u8,
    pub states: u64,
    pub meter: Meter,
}

impl Dive {
    pub fn new(position: &Position, memory: u64, pruning: Pruning) -> Dive {
        let deal = Deal::new(position, pruning);
        let start = Board::new(position, &deal);
        Dive {
            best: start.cards_up(),
            ceiling: bound::most_up(&deal, &start, 52),
            deal,
            start: Some(start),
            path: Vec::new(),
            untried: Vec::new(),
            seen: Seen::default(),
            best_line: Vec::new(),
            states: 0,
            meter: Meter::new(memory),
        }
    }

    /// Searches until the best meets the ceiling, or `states` reaches `until`.
    pub fn run(&mut self, until: u64) -> Result<(), Full> {
        while self.best < self.ceiling && self.states < until {
            match self.start.take().or_else(|| self.next_board()) {
                Some(board) => self.visit(board)?,
                None => self.ceiling = self.best,
            }
        }
        Ok(())
    }

    fn next_board(&mut self) -> Option<Board> {
        while self.path.last()?.floor as usize == self.untried.len() {
            self.path.pop();
        }
        let (frame, step) = (self.path.last_mut()?, self.untried.pop()?);
        frame.taken = Some(step);
        let mut board = frame.board;
        board.play(&self.deal, step);
        Some(board)
    }

    fn visit(&mut self, board: Board) -> Result<(), Full> {
        self.states += 1;
        if !self.seen.insert(&self.deal, &board, &mut self.meter)? {
            return Ok(());
        }
        if board.cards_up() > self.best {
            let mut line = self.meter.allocate(self.path.len())?;
            line.extend(self.path.iter().filter_map(|frame| frame.taken));
            self.meter
                .release(std::mem::replace(&mut self.best_line, line));
            self.best = board.cards_up();
        }
        if bound::most_up(&self.deal, &board, self.best) <= self.best {
            return Ok(());
        }
        let floor = self.untried.len();
        let frame = Frame {
            board,
            taken: None,
            floor: u32::try_from(floor).map_err(|_| Full)?,
        };
        self.meter.push(&mut self.path, frame)?;
        let mut is_full = false;
        steps::list(&self.deal, &board, |step| {
            is_full |= self.meter.push(&mut self.untried, step).is_err();
        });
        self.untried[floor..].reverse();
        if is_full { Err(Full) } else { Ok(()) }
    }

    /// The best line, with its draws spelt out. `None` if the engine refuses it.
    pub fn best_moves(&self, start: &Position) -> Option<Vec<Move>> {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        for step in &self.best_line {
            let card = unpack(step.card, start.base());
            while step.from >= TALON && position.waste().last() != Some(&card) {
                position.apply(Move::Draw).ok()?;
                moves.push(Move::Draw);
            }
            let mv = match step.to {
                FOUNDATION => Move::ToFoundation(card),
                column => Move::ToColumn(card, column),
            };
            position.apply(mv).ok()?;
            moves.push(mv);
        }
        Some(moves)
    }
}
