//! The Canfield search.

mod board;
mod cards;
mod steps;

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use fairdeal_engine::{Move, Position};

use self::board::{Board, Deal, FOUNDATION, Step, TALON};
use crate::Reason;
use crate::search::{Outcome, Search};

/// How many states the greedy search may spend before the exact one takes over.
const GREEDY_STATES: u64 = 300_000;

#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let wide = u128::from(self.0 ^ u64::from_le_bytes(*word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = wide as u64 ^ (wide >> 64) as u64;
        }
    }
}

struct Frame {
    board: Board,
    step: Step,
    first_step: usize,
}

pub(crate) struct Canfield {
    start: Position,
    deal: Deal,
    greedy: bool,
    seen: HashSet<[u64; 4], BuildHasherDefault<Mixer>>,
    path: Vec<Frame>,
    steps: Vec<Step>,
    states: u64,
    memory: u64,
}

impl Canfield {
    pub fn new(position: &Position, memory: u64) -> Canfield {
        let mut search = Canfield {
            start: position.clone(),
            deal: Deal::new(position),
            greedy: true,
            seen: HashSet::default(),
            path: Vec::new(),
            steps: Vec::new(),
            states: 0,
            memory,
        };
        search.restart(true);
        search
    }

    fn restart(&mut self, greedy: bool) {
        self.greedy = greedy;
        self.seen.clear();
        self.path.clear();
        self.steps.clear();
        let step = Step {
            card: 0,
            from: 0,
            to: 0,
        };
        self.enter(Board::new(&self.start), step);
    }

    fn enter(&mut self, board: Board, step: Step) {
        let bottoms = board.bottoms.iter().fold(0, |set, &c| set | cards::bit(c));
        let fresh = self.deal.rules.draw() == 1
            || board.waste.is_multiple_of(3)
            || board.waste == board.talon_size;
        let waste = if fresh { 0 } else { board.waste };
        let key = [
            board.talon | u64::from(waste) << 52,
            board.links[0] | u64::from(board.reserve) << 52,
            board.links[1],
            bottoms,
        ];
        let heights = |suit: u32| u64::from((board.up & cards::CLUBS << suit).count_ones());
        let key = [
            key[0] | heights(0) << 60,
            key[1] | heights(1) << 60,
            key[2] | heights(2) << 60,
            key[3] | heights(3) << 56,
        ];
        if self.seen.insert(key) {
            self.states += 1;
            let first_step = self.steps.len();
            steps::list(&self.deal, &board, self.greedy, &mut self.steps);
            self.path.push(Frame {
                board,
                step,
                first_step,
            });
        }
    }

    fn line(&self) -> Vec<Move> {
        let mut position = self.start.clone();
        let mut line = Vec::new();
        for Frame { step, .. } in &self.path[1..] {
            let card = cards::unpack(step.card, self.deal.base);
            while step.from == TALON && position.waste().last() != Some(&card) {
                position.apply(Move::Draw).expect("the talon has a card");
                line.push(Move::Draw);
            }
            let mv = match step.to {
                FOUNDATION => Move::ToFoundation(card),
                column => Move::ToColumn(card, column),
            };
            position.apply(mv).expect("the search plays by the rules");
            line.push(mv);
        }
        line
    }
}

impl Search for Canfield {
    fn run(&mut self, until: u64) -> Option<Outcome> {
        while self.states < until {
            if self.greedy && (self.path.is_empty() || self.states > GREEDY_STATES) {
                self.restart(false);
            }
            let Some(frame) = self.path.last() else {
                return Some(Outcome::Lost(Reason::exhausted()));
            };
            if frame.board.is_won() {
                return Some(Outcome::Won(self.line()));
            }
            if self.seen.len() == self.seen.capacity() && self.bytes() * 3 > self.memory {
                return Some(Outcome::OutOfMemory);
            }
            if self.steps.len() == frame.first_step {
                self.path.pop();
            } else if let Some(step) = self.steps.pop() {
                let mut board = frame.board;
                board.play(&self.deal, step);
                self.enter(board, step);
            }
        }
        None
    }

    fn states(&self) -> u64 {
        self.states
    }

    fn bytes(&self) -> u64 {
        self.seen.capacity() as u64 * 38
    }
}
