//! The boards that wait to be searched, and which of them goes next.
//!
//! Boards are sorted into kinds by their progress. The kind that has got furthest goes first, but
//! loses ground each time that the work spent on it doubles, so that a dead end which looks good
//! cannot hold up a win that looks worse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::board::{Board, Step};
use super::cards::NONE;
use crate::memory::{Full, Meter};

/// A board, as its index in the tree of steps from the start.
pub type Id = u32;
pub const START: Id = Id::MAX;

/// What counts against a kind: each card in the reserve, each card not yet up, each degree of
/// burial of base cards, and each growth by √2 of the work spent on it.
const RESERVE_COST: u32 = 6;
const CARD_COST: u32 = 4;
const BURIAL_COST: u32 = 20;
const WORK_COST: u32 = 4;
/// What counts for it: each card still in the talon, since it keeps choices open.
const TALON_WORTH: u32 = 3;

/// What a kind takes in the map and the heap, at most.
const KIND_BYTES: u64 = 96;

struct Branch {
    parent: Id,
    /// The board of the same kind that waited before this one.
    older: Id,
    step: Step,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Kind {
    reserve: u8,
    left: u8,
    burial: u8,
    talon: u8,
}

impl Kind {
    fn of(board: &Board) -> Kind {
        // A space that is not refilled is as good as one card fewer in the reserve.
        let spaces = board.tops.iter().filter(|&&top| top == NONE).count();
        Kind {
            reserve: board.reserve.saturating_sub(spaces as u8),
            talon: board.talon.count_ones() as u8,
            left: 52 - board.up.count_ones() as u8,
            burial: [0, 1, 1, 2, 2, 3, 3, 3, 4][board.burial().min(8)],
        }
    }

    fn cost(self, spent: u64, allows_burial: bool) -> u32 {
        let burial = if allows_burial { 0 } else { self.burial };
        let distance = RESERVE_COST * u32::from(self.reserve) + CARD_COST * u32::from(self.left);
        distance
            + TALON_WORTH * u32::from(52 - self.talon)
            + BURIAL_COST * u32::from(burial)
            + WORK_COST * (spent + 1).saturating_pow(2).ilog2()
    }
}

struct Queue {
    newest: Id,
    spent: u64,
}

#[derive(Default)]
pub struct Frontier {
    tree: Vec<Branch>,
    queues: FxHashMap<Kind, Queue>,
    /// Each kind that has a board waiting, cheapest first.
    order: BinaryHeap<Reverse<(u32, Kind)>>,
    current: Option<Kind>,
    allows_burial: bool,
}

impl Frontier {
    /// Remembers the board that `step` leads to, as a parent for others.
    pub fn record(&mut self, parent: Id, step: Step, meter: &mut Meter) -> Result<Id, Full> {
        let id = Id::try_from(self.tree.len()).ok().filter(|&id| id != START);
        let older = START;
        meter.push(
            &mut self.tree,
            Branch {
                parent,
                older,
                step,
            },
        )?;
        id.ok_or(Full)
    }

    /// Makes `board`, recorded as `id`, wait its turn.
    pub fn defer(&mut self, id: Id, board: &Board, meter: &mut Meter) -> Result<(), Full> {
        let kind = Kind::of(board);
        if !self.queues.contains_key(&kind) {
            meter.exchange(0, KIND_BYTES)?;
        }
        let queue = self.queues.entry(kind).or_insert(Queue {
            newest: START,
            spent: 0,
        });
        if queue.newest == START && self.current != Some(kind) {
            self.order
                .push(Reverse((kind.cost(queue.spent, self.allows_burial), kind)));
        }
        self.tree[id as usize].older = std::mem::replace(&mut queue.newest, id);
        Ok(())
    }

    /// The next board to search, given how many states the last one took.
    pub fn next(&mut self, spent: u64) -> Option<Id> {
        if let Some(kind) = self.current.take() {
            let queue = self.queues.get_mut(&kind)?;
            queue.spent += spent;
            if queue.newest != START {
                self.order
                    .push(Reverse((kind.cost(queue.spent, self.allows_burial), kind)));
            }
        }
        let Reverse((_, kind)) = self.order.pop()?;
        self.current = Some(kind);
        let queue = self.queues.get_mut(&kind)?;
        let id = queue.newest;
        queue.newest = self.tree[id as usize].older;
        Some(id)
    }

    /// Stops counting burial against a kind.
    pub fn allow_burial(&mut self) {
        if !std::mem::replace(&mut self.allows_burial, true) {
            let recost = |Reverse((_, kind)): Reverse<(u32, Kind)>| {
                Reverse((kind.cost(self.queues[&kind].spent, true), kind))
            };
            self.order = std::mem::take(&mut self.order)
                .into_iter()
                .map(recost)
                .collect();
        }
    }

    /// The steps from the start to `id`, last first.
    pub fn steps_back(&self, id: Id) -> impl Iterator<Item = Step> {
        let branch = |id: Id| self.tree.get(id as usize);
        std::iter::successors(branch(id), move |child| branch(child.parent)).map(|b| b.step)
    }
}
