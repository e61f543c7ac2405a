//! The search of the real game, when redeals are unlimited.
//!
//! It takes the most promising board that waits, dives from it depth first for a while, and puts
//! what the dive left back to wait. Every board is searched once, so one search serves both
//! to find a win early and to prove a loss.

use super::board::{Board, Deal, Step, TALON};
use super::cards::bit;
use super::frontier::{Frontier, Id, START};
use super::oracle::Oracle;
use super::seen::{News, Seen};
use super::{End, hope, steps};
use crate::memory::{Full, Meter};
use crate::search::Work;

/// Short dives choose well and long ones are cheap, so they lengthen as a win grows unlikely: a
/// dive takes `SHORTEST_DIVE` states, and one more for each `DIVE_GROWTH` searched so far.
const SHORTEST_DIVE: u64 = 8;
const DIVE_GROWTH: u64 = 4_096;
/// Easy wins seldom bury a base card, but those that are left after so many states often must.
const BURIAL_AFTER: u64 = 65_536;

/// A board that the dive has met and not yet searched.
struct Unsearched {
    board: Board,
    step: Step,
    /// How many steps its parent is from the dive's origin.
    depth: u32,
    news: News,
}

pub struct Hunt {
    /// How many states it has visited itself.
    states: u64,
    /// The board last visited, until the oracle has answered about it.
    in_question: Option<Board>,
    seen: Seen,
    frontier: Frontier,
    origin: Id,
    /// How many states had been visited when the dive began.
    dived_at: u64,
    path: Vec<Step>,
    unsearched: Vec<Unsearched>,
    steps: Vec<Step>,
}

impl Hunt {
    pub fn new() -> Hunt {
        Hunt {
            states: 0,
            in_question: None,
            seen: Seen::default(),
            frontier: Frontier::default(),
            origin: START,
            dived_at: 0,
            path: Vec::new(),
            unsearched: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Searches until it ends or the work runs out. A board that the `oracle` calls lost is
    /// dropped.
    pub fn run(
        &mut self,
        deal: &Deal,
        first: &Board,
        mut oracle: Option<&mut Oracle>,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<End>, Full> {
        loop {
            if let Some((board, oracle)) = self.in_question.zip(oracle.as_mut()) {
                match oracle.wins(&board, work, meter)? {
                    None => return Ok(None),
                    Some(true) => self.expand(deal, &board, meter)?,
                    Some(false) => {}
                }
                self.in_question = None;
            }
            if work.is_spent() {
                return Ok(None);
            }
            let Some((board, news)) = self.next_board(deal, first, work, meter)? else {
                return Ok(Some(End::Lost));
            };
            work.done += 1;
            self.states += 1;
            if board.is_won() {
                return Ok(Some(End::Won(self.route())));
            }
            // A revisit has few steps, and is cheaper to search than to test.
            let is_revisit = news == News::Waste && self.states > deal.pruning.revisits_after;
            self.list_steps(deal, &board, is_revisit);
            if self.steps.is_empty() || !is_revisit && hope::dead_end(deal, &board).is_some() {
                continue;
            }
            if oracle.is_some() && !is_revisit {
                self.in_question = Some(board);
            } else {
                self.expand(deal, &board, meter)?;
            }
        }
    }

    /// The steps to the board last visited.
    fn route(&self) -> Vec<Step> {
        let mut route: Vec<_> = self.frontier.steps_back(self.origin).collect();
        route.reverse();
        route.extend(&self.path);
        route
    }

    fn next_board(
        &mut self,
        deal: &Deal,
        first: &Board,
        work: &Work,
        meter: &mut Meter,
    ) -> Result<Option<(Board, News)>, Full> {
        if self.states == 0 {
            return Ok(Some((*first, News::All)));
        }
        let spent = self.states - self.dived_at;
        if spent <= SHORTEST_DIVE + self.states / DIVE_GROWTH
            && let Some(next) = self.unsearched.pop()
        {
            self.path.truncate(next.depth as usize);
            meter.push(&mut self.path, next.step)?;
            return Ok(Some((next.board, next.news)));
        }
        self.end_dive(meter)?;
        if work.done >= BURIAL_AFTER {
            self.frontier.allow_burial();
        }
        self.dived_at = self.states;
        let Some(origin) = self.frontier.next(spent) else {
            return Ok(None);
        };
        self.origin = origin;
        self.steps.clear();
        self.steps.extend(self.frontier.steps_back(origin));
        let mut board = *first;
        for &step in self.steps.iter().rev() {
            board.play(deal, step);
        }
        Ok(Some((board, News::All)))
    }

    /// Hands the unsearched boards to the frontier, with as much of the path as leads to them.
    fn end_dive(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let (mut parent, mut depth) = (self.origin, 0);
        for next in self.unsearched.drain(..) {
            for &step in &self.path[depth..next.depth as usize] {
                parent = self.frontier.record(parent, step, meter)?;
            }
            depth = next.depth as usize;
            let id = self.frontier.record(parent, next.step, meter)?;
            self.frontier.defer(id, &next.board, meter)?;
        }
        self.path.clear();
        Ok(())
    }

    fn list_steps(&mut self, deal: &Deal, parent: &Board, is_revisit: bool) {
        let last = self
            .path
            .last()
            .copied()
            .or_else(|| self.frontier.steps_back(self.origin).next());
        self.steps.clear();
        steps::list(deal, parent, last, &mut self.steps);
        if is_revisit {
            // The first visit plays every card that a fresh pass shows, with the same result.
            let fresh = parent.pass(deal, 0) << TALON;
            self.steps.retain(|step| fresh & bit(step.from) == 0);
        }
    }

    fn expand(&mut self, deal: &Deal, parent: &Board, meter: &mut Meter) -> Result<(), Full> {
        let depth = self.path.len() as u32;
        for &step in self.steps.iter().rev() {
            let mut board = *parent;
            board.play(deal, step);
            let news = self.seen.insert(deal, &board, meter)?;
            if news != News::None {
                meter.push(
                    &mut self.unsearched,
                    Unsearched {
                        board,
                        step,
                        depth,
                        news,
                    },
                )?;
            }
        }
        Ok(())
    }
}
