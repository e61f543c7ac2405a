//! Looks several cards ahead: the best choice for each card that may turn, averaged over them.
//!
//! A choice is made before the next card is known, so no line profits from hindsight. The tree
//! grows where its value is least sure, and the network values its leaves.

use super::board::{Board, Frame};
use super::quick::Quick;
use super::search::Ending;
use super::sets::each;

/// How many ways to turn a card each search adds to a choice.
const BREADTH: usize = 4;
/// How strongly a way that has had little study draws more.
const CURIOSITY: f32 = 0.25;
/// The budgets of a choice's first search: for ways to turn a card, or for a win.
const FIRST_BUDGET: u32 = 100;
const FIRST_WIN_BUDGET: u32 = 1_000;
/// A choice is searched again once the work below it is this many times what that would take.
const PATIENCE: u32 = 4;
/// By how much a choice's budget grows when it is searched again.
const WIDENING: u32 = 4;
const WIDEST: u32 = 16_000;
/// The worth of a board on which a search has found nothing, but has not tried everything.
pub const GLIMMER: f32 = 0.02;

/// A board on which a card is about to turn.
pub struct Turn {
    board: Board,
    pub chance: f32,
    visits: u32,
    /// One for each hidden card, or none yet.
    outcomes: Vec<Choice>,
    /// Whether more study can change nothing.
    pub settled: bool,
}

/// A board on which the player is to choose.
struct Choice {
    board: Board,
    chance: f32,
    visits: u32,
    ways: Vec<Turn>,
    /// The budget of the next search for ways, unless none can find more.
    budget: Option<u32>,
    /// The work done on this choice and all below it.
    work: u64,
    settled: bool,
}

impl Turn {
    pub fn new(board: Board, chance: f32) -> Turn {
        Turn {
            board,
            chance,
            visits: 0,
            outcomes: Vec::new(),
            settled: false,
        }
    }

    /// Grows the tree at one place.
    pub fn study(&mut self, frame: &Frame, quick: &mut Quick) {
        self.visits += 1;
        if self.outcomes.is_empty() {
            let outcome = |card| Choice::new(frame, self.board.turned(card), quick);
            self.outcomes = each(self.board.hidden).map(outcome).collect();
        } else {
            let need = |choice: &Choice| doubt(choice.chance) / (1 + choice.visits) as f32;
            let open = self.outcomes.iter_mut().filter(|choice| !choice.settled);
            if let Some(choice) = open.max_by(|a, b| need(a).total_cmp(&need(b))) {
                choice.study(frame, quick);
            }
        }
        let sum: f32 = self.outcomes.iter().map(|choice| choice.chance).sum();
        self.chance = sum / self.outcomes.len() as f32;
        self.settled = self.outcomes.iter().all(|choice| choice.settled);
    }
}

impl Choice {
    fn new(frame: &Frame, board: Board, quick: &mut Quick) -> Choice {
        let mut choice = Choice {
            board,
            chance: 0.0,
            visits: 0,
            ways: Vec::new(),
            budget: Some(if board.is_open() {
                FIRST_WIN_BUDGET
            } else {
                FIRST_BUDGET
            }),
            work: 0,
            settled: false,
        };
        choice.study(frame, quick);
        choice
    }

    fn study(&mut self, frame: &Frame, quick: &mut Quick) {
        let before = quick.search.work;
        self.visits += 1;
        let promise = |way: &Turn| {
            way.chance + CURIOSITY * doubt(way.chance) / ((1 + way.visits) as f32).sqrt()
        };
        let open = self.ways.iter_mut().filter(|way| !way.settled);
        let way = open.max_by(|a, b| promise(a).total_cmp(&promise(b)));
        match (way, self.budget) {
            (Some(way), budget) if budget.is_none_or(|b| self.work < u64::from(b * PATIENCE)) => {
                way.study(frame, quick);
            }
            (_, Some(budget)) => self.search(frame, quick, budget),
            _ => {}
        }
        self.work += quick.search.work - before;
        if self.chance < 1.0 || !self.board.is_open() {
            let least = if self.budget.is_some() { GLIMMER } else { 0.0 };
            self.chance = (self.ways.iter()).fold(least, |best, way| best.max(way.chance));
        }
        let all_tried = self.budget.is_none() && self.ways.iter().all(|way| way.settled);
        self.settled = all_tried || self.chance >= 1.0;
    }

    fn search(&mut self, frame: &Frame, quick: &mut Quick, budget: u32) {
        let complete = if self.board.is_open() {
            let ending = quick.search.win(frame, &self.board, budget);
            self.chance = f32::from(matches!(ending, Ending::Won(_)));
            ending != Ending::Undecided
        } else {
            let complete = quick.rank(frame, &self.board, budget);
            for &(chance, id) in quick.ranked.iter().take(BREADTH) {
                let board = quick.search.board(id);
                if self.ways.iter().all(|way| way.board != *board) {
                    self.ways.push(Turn::new(*board, chance));
                }
            }
            complete
        };
        self.budget = Some(budget * WIDENING).filter(|&next| !complete && next <= WIDEST);
    }
}

/// How far a guess of `chance` may be out: furthest when it is even.
fn doubt(chance: f32) -> f32 {
    2.0 * (chance * (1.0 - chance) + 0.002).sqrt()
}
