//! The search under a limit on redeals, where every draw costs time.
//!
//! Boards wait by the *moment* of the game that they have come to. A round goes through the moments
//! in order and searches the best few boards of each, and each round takes more than the last. So
//! the early rounds are a narrow beam, which finds most wins, and the late ones search every board
//! once, at the earliest moment that any line reaches it.
//!
//! Under `draw=1` it starts with an easier game, which has [`leaps::Loans`]. A win that borrows a
//! card may not be real, so that card is lent no more and the search starts again.

mod adviser;
mod leaps;
mod merit;
mod met;
mod scouts;

use std::collections::BinaryHeap;

use fairdeal_engine::Build;

use self::adviser::Adviser;
use self::leaps::{Leap, Loans, NEVER_LENT};
use self::merit::Weights;
use self::met::{Entry, Met};
pub use self::scouts::Scouts;
use super::End;
use super::board::{Board, Deal, Step};
use super::hope::Loose;
use super::oracle::Oracle;
use crate::memory::{Full, Meter};
use crate::search::Work;

/// A pass has a moment for each size of the stock, and there are at most three passes.
const PASS: u8 = 53;
const MOST_REDEALS: u8 = 2;
const MOMENTS: usize = (PASS * (MOST_REDEALS + 1)) as usize;

/// How many boards of each moment the first round searches.
const FIRST_WIDTH: u64 = 4;

fn moment(board: &Board) -> u8 {
    let passes = MOST_REDEALS - board.redeals.unwrap_or(0) + 1;
    passes * PASS - 1 - (board.talon_size - board.waste)
}

/// A board, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// Its parent's place among the searched boards. The first board has none, and no leap.
    parent: u32,
    leap: Option<Leap>,
    /// Whether the leap was a single step.
    is_plain: bool,
    /// How many cards were borrowed on the way.
    borrowed: u8,
}

/// Of boards with equal merit, the newest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    merit: i32,
    parent: u32,
    leap: Leap,
}

/// Where a round has got to.
struct Round {
    width: u64,
    moment: usize,
    /// How many boards of this moment have counted against the width.
    taken: u64,
    last_merit: i32,
}

impl Round {
    fn new(width: u64, moment: usize) -> Round {
        Round {
            width,
            moment,
            taken: 0,
            last_merit: i32::MAX,
        }
    }

    /// Takes the next board to search out of `waiting`, in this round or a later one.
    fn pick(&mut self, waiting: &mut [BinaryHeap<Waiting>]) -> Option<Waiting> {
        loop {
            let Some(heap) = waiting.get_mut(self.moment) else {
                let earliest = waiting.iter().position(|heap| !heap.is_empty())?;
                *self = Round::new(self.width + self.width / 2, earliest);
                continue;
            };
            if heap.peek().is_some_and(|best| self.takes(best.merit)) {
                return heap.pop();
            }
            *self = Round::new(self.width, self.moment + 1);
        }
    }

    /// A board that is better than the last is free, so that a run of good moves is not cut short.
    fn takes(&mut self, merit: i32) -> bool {
        self.taken += u64::from(merit <= self.last_merit);
        self.last_merit = merit;
        self.taken <= self.width
    }
}

pub struct Race {
    loans: Loans,
    /// A scout keeps only one of the boards whose columns have the same ends.
    is_scout: bool,
    weights: Weights,
    first_width: u64,
    /// `None` until the first board has been visited.
    round: Option<Round>,
    met: Met,
    searched: Vec<Node>,
    waiting: Vec<BinaryHeap<Waiting>>,
    /// The board last visited, until the oracle has answered about it.
    in_question: Option<Node>,
    adviser: Adviser,
    steps: Vec<Step>,
    leaps: Vec<Leap>,
}

impl Race {
    pub fn new(deal: &Deal, first: &Board) -> Race {
        let rules = deal.rules;
        let may_lend = deal.pruning.loans && rules.draw() == 1 && !rules.returns();
        // Under `build=any-suit` the bridges are more than the choices that they save.
        let lends = may_lend && rules.build() == Build::Alternate;
        Race {
            loans: Loans(if lends { first.talon & !NEVER_LENT } else { 0 }),
            is_scout: false,
            weights: Weights::fitted(),
            first_width: FIRST_WIDTH,
            round: None,
            met: Met::default(),
            searched: Vec::new(),
            waiting: vec![BinaryHeap::new(); MOMENTS],
            in_question: None,
            adviser: Adviser::default(),
            steps: Vec::new(),
            leaps: Vec::new(),
        }
    }

    fn scout(deal: &Deal, first: &Board) -> Race {
        Race {
            loans: Loans(0),
            is_scout: true,
            ..Race::new(deal, first)
        }
    }

    /// Searches until it ends or the work runs out.
    pub fn run(
        &mut self,
        deal: &Deal,
        first: &Board,
        mut oracle: Option<&mut Oracle>,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<End>, Full> {
        loop {
            if let Some((node, oracle)) = self.in_question.zip(oracle.as_mut()) {
                let lent = self.loans.ever(&node.board) & node.board.up;
                match (self.adviser).has_hope(oracle, deal, &node.board, lent, work, meter)? {
                    None => return Ok(None),
                    Some(true) => self.expand(deal, node, meter)?,
                    Some(false) => {}
                }
                self.in_question = None;
            }
            if work.is_spent() {
                return Ok(None);
            }
            let Some(node) = self.next(deal, first) else {
                return Ok(Some(End::Lost));
            };
            work.done += 1;
            if node.board.is_won() {
                match self.route(deal, first, node) {
                    Ok(route) => return Ok(Some(End::Won(route))),
                    Err(borrowed) => self.restart_without(borrowed),
                }
                continue;
            }
            let last = node.leap.filter(|_| node.is_plain).map(|leap| leap.step);
            let (steps, leaps) = (&mut self.steps, &mut self.leaps);
            if let Err(bridge) = self.loans.list(deal, &node.board, last, steps, leaps) {
                self.restart_without(bridge);
            } else if self.leaps.is_empty() || self.is_dead_end(deal, &node.board) {
                continue;
            } else if oracle.is_some() {
                self.in_question = Some(node);
            } else {
                self.expand(deal, node, meter)?;
            }
        }
    }

    fn is_dead_end(&self, deal: &Deal, board: &Board) -> bool {
        if !deal.pruning.loose_game {
            return false;
        }
        let loose = Loose::new(deal, board).lending(self.loans.ever(board));
        if deal.pruning.last_pass && board.redeals == Some(0) {
            loose.loses_last_pass()
        } else {
            loose.dead_end().is_some()
        }
    }

    fn entry(&self, deal: &Deal, board: &Board) -> Entry {
        if self.is_scout {
            Entry::blurred(deal, board)
        } else if deal.pruning.more_up {
            Entry::exact(deal, board, self.loans.ever(board))
        } else {
            Entry::exact(deal, board, 0)
        }
    }

    fn next(&mut self, deal: &Deal, first: &Board) -> Option<Node> {
        if self.round.is_none() {
            self.round = Some(Round::new(self.first_width, 0));
            return Some(Node {
                board: *first,
                parent: 0,
                leap: None,
                is_plain: false,
                borrowed: 0,
            });
        }
        loop {
            let Waiting { parent, leap, .. } = self.round.as_mut()?.pick(&mut self.waiting)?;
            let before = &self.searched[parent as usize];
            let (mut board, mut steps) = (before.board, 0);
            self.loans.play(deal, &mut board, leap, |_| steps += 1);
            if !self.met.beats(self.entry(deal, &board)) {
                return Some(Node {
                    board,
                    parent,
                    leap: Some(leap),
                    is_plain: steps == 1,
                    borrowed: before.borrowed.saturating_add(leap.borrowed()),
                });
            }
        }
    }

    fn expand(&mut self, deal: &Deal, node: Node, meter: &mut Meter) -> Result<(), Full> {
        let parent = u32::try_from(self.searched.len()).map_err(|_| Full)?;
        meter.push(&mut self.searched, node)?;
        for &leap in &self.leaps {
            let mut board = node.board;
            self.loans.play(deal, &mut board, leap, |_| ());
            if self.met.insert(self.entry(deal, &board), meter)? {
                let borrowed = node.borrowed.saturating_add(leap.borrowed());
                let merit = self.weights.merit(deal, &board, borrowed);
                let heap = &mut self.waiting[usize::from(moment(&board))];
                meter.push_on_heap(
                    heap,
                    Waiting {
                        merit,
                        parent,
                        leap,
                    },
                )?;
            }
        }
        Ok(())
    }

    /// The steps to `end`, or the cards that they borrow if there are any.
    fn route(&self, deal: &Deal, first: &Board, end: Node) -> Result<Vec<Step>, u64> {
        let nodes =
            std::iter::successors(Some(&end), |node| self.searched.get(node.parent as usize));
        let leaps: Vec<Leap> = nodes.map_while(|node| node.leap).collect();
        let (mut board, mut route, mut borrowed) = (*first, Vec::new(), 0);
        for &leap in leaps.iter().rev() {
            borrowed |= leap.bridge;
            self.loans
                .play(deal, &mut board, leap, |step| route.push(step));
        }
        if borrowed == 0 {
            Ok(route)
        } else {
            Err(borrowed)
        }
    }

    #[cfg(test)]
    pub fn on_loan(&self) -> u64 {
        self.loans.0
    }

    fn restart_without(&mut self, cards: u64) {
        self.loans.0 &= !cards;
        self.round = None;
        self.met.clear();
        self.searched.clear();
        self.waiting.iter_mut().for_each(BinaryHeap::clear);
    }
}
