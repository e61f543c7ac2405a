//! The positions that a search has met, and which goes next: the most promising, so that wins
//! are found soon and are short.

use super::board::{Board, Step};
use super::keys::Keys;
use super::list::PagedList;
use super::sets::DECK;
use crate::memory::{Full, Meter};

/// Nodes are numbered from 1, so that this can stand for the start, and for the end of a list.
const START: u32 = 0;
const COSTS: usize = 1024;
const CROWD_BITS: u32 = 10;

/// A position, as a step from an earlier one.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    step: Step,
    /// The next open node of the same cost.
    next: u32,
}

pub struct Frontier {
    seen: Keys,
    nodes: PagedList<Node>,
    /// The newest open node of each cost.
    open: [u32; COSTS],
    cheapest: usize,
    /// Roughly how many nodes there are for each state of the piles.
    crowds: [u8; 1 << CROWD_BITS],
    /// The node that the board shows, and how many steps lead to it.
    at: u32,
    depth: usize,
    descent: Vec<Step>,
}

impl Default for Frontier {
    fn default() -> Frontier {
        Frontier {
            seen: Keys::default(),
            nodes: PagedList::new(),
            open: [START; COSTS],
            cheapest: COSTS,
            crowds: [0; 1 << CROWD_BITS],
            at: START,
            depth: 0,
            descent: Vec::new(),
        }
    }
}

impl Frontier {
    /// Opens the position that `step` has just led to, and says whether it is new.
    #[inline]
    pub fn offer(&mut self, board: &Board, step: Step, meter: &mut Meter) -> Result<bool, Full> {
        if !self.seen.insert(board.key(), meter)? {
            return Ok(false);
        }
        let cost = (distance(board) + self.depth + self.crowding(board)).min(COSTS - 1);
        let (parent, next) = (self.at, self.open[cost]);
        self.open[cost] = self.nodes.push(Node { parent, step, next }, meter)?;
        self.cheapest = self.cheapest.min(cost);
        Ok(true)
    }

    /// Takes the board to the next open position, and gives the step that led there.
    #[inline]
    pub fn advance(&mut self, board: &mut Board) -> Option<Step> {
        self.cheapest += (self.open[self.cheapest..].iter()).position(|&node| node != START)?;
        let target = self.open[self.cheapest];
        let Node { next, step, .. } = self.node(target);
        self.open[self.cheapest] = next;
        self.go_to(target, board);
        Some(step)
    }

    pub fn release(self, meter: &mut Meter) {
        self.seen.release(meter);
        self.nodes.release(meter);
    }

    /// The steps from the start to the board.
    pub fn line(&self) -> Vec<Step> {
        let mut line = vec![Step::default(); self.depth];
        let mut at = self.at;
        for step in line.iter_mut().rev() {
            Node {
                parent: at,
                step: *step,
                ..
            } = self.node(at);
        }
        line
    }

    /// A growing cost for shuffling cards about without digging, which leads out of dead ends.
    /// Any-suit building has so many harmless moves that this would only mislead.
    #[inline]
    fn crowding(&mut self, board: &Board) -> usize {
        let hash = board.dug.freed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CROWD_BITS);
        let crowd = &mut self.crowds[hash as usize];
        *crowd = crowd.saturating_add(u8::from(!board.style.any_suit));
        usize::from(*crowd)
    }

    /// Climbs to the common ancestor, which works because a parent is older than its children.
    #[inline]
    fn go_to(&mut self, target: u32, board: &mut Board) {
        let (mut from, mut to) = (std::mem::replace(&mut self.at, target), target);
        while from != to {
            let node = self.node(from.max(to));
            if from > to {
                board.undo(node.step);
                self.depth -= 1;
                from = node.parent;
            } else {
                self.descent.push(node.step);
                to = node.parent;
            }
        }
        self.depth += self.descent.len();
        while let Some(step) = self.descent.pop() {
            board.play(step);
        }
    }

    #[inline]
    fn node(&self, number: u32) -> Node {
        self.nodes.get(number - 1)
    }
}

/// How far a position looks from a win, in steps, with a bias toward pressing on.
#[inline]
fn distance(board: &Board) -> usize {
    let buried = (DECK & !board.dug.freed).count_ones();
    let down = (DECK & !board.up).count_ones();
    let (bare, spaces) = match &board.places {
        Some(places) => (places.exposed, 8 - places.exposed.count_ones()),
        None => {
            let census = board.census();
            (census.bare(), census.spaces)
        }
    };
    let covered = (board.dug.tops & !bare).count_ones();
    (3 * (buried + covered) + 4 * down + 2 * (8 - spaces)) as usize
}
