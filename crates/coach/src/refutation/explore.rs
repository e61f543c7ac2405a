//! Visits every position that can follow a lost one, with no pruning, to learn what never happens.

use fairdeal_engine::{Card, Move, Pile, Position, Suit};
use rustc_hash::FxHashSet;

use crate::table::drawable;

/// Past so many positions, it gives up.
const MOST: usize = 20_000;
/// What it costs to try one move, in units of work.
const MOVE_WORK: u64 = 6;

/// The furthest that any line has got.
pub struct Reach {
    pub heights: [u8; 4],
    /// The fewest cards in the reserve.
    pub reserve: usize,
    moved: u64,
}

impl Reach {
    /// Whether some line takes `card` from its place, alone or in a group.
    pub fn has_moved(&self, card: Card) -> bool {
        self.moved >> card.index() & 1 == 1
    }
}

pub struct Exploration {
    met: FxHashSet<Box<[u8]>>,
    open: Vec<Position>,
    pub reach: Reach,
}

impl Exploration {
    pub fn new(start: &Position) -> Exploration {
        Exploration {
            met: FxHashSet::from_iter([key(start)]),
            open: vec![start.clone()],
            reach: Reach {
                heights: Suit::ALL.map(|suit| start.height(suit)),
                reserve: start.reserve().len(),
                moved: 0,
            },
        }
    }

    /// Does about `work` more. Once it has ended, says whether it visited everything.
    pub fn step(&mut self, work: u64) -> Option<bool> {
        let mut done = 0;
        while self.met.len() <= MOST {
            if done > work {
                return None;
            }
            let Some(position) = self.open.pop() else {
                return Some(true);
            };
            done += MOVE_WORK * self.expand(position);
        }
        Some(false)
    }

    /// Tries every card's move, with the draws that it needs, and says how many moves that took.
    fn expand(&mut self, mut position: Position) -> u64 {
        let mut tried = self.try_moves(&position, |_| true);
        let mut awaited = drawable(&position);
        awaited.retain(|&card| position.top(Pile::Waste) != Some(card));
        while !awaited.is_empty() && position.apply(Move::Draw).is_ok() {
            let top = position.top(Pile::Waste);
            if awaited.iter().any(|&card| Some(card) == top) {
                awaited.retain(|&card| Some(card) != top);
                tried += self.try_moves(&position, |card| Some(card) == top);
            }
        }
        tried
    }

    fn try_moves(&mut self, position: &Position, wanted: impl Fn(Card) -> bool) -> u64 {
        let mut tried = 1;
        for mv in position.legal_moves() {
            let Some(card) = mv.card().filter(|&card| wanted(card)) else {
                continue;
            };
            let next = position.play(mv).expect("the move is legal");
            if let (Pile::Column(column), index) = position.locate(card) {
                for card in &position.column(column.into())[index..] {
                    self.reach.moved |= 1 << card.index();
                }
            }
            let height = &mut self.reach.heights[card.suit() as usize];
            *height = next.height(card.suit()).max(*height);
            self.reach.reserve = self.reach.reserve.min(next.reserve().len());
            if self.met.insert(key(&next)) {
                self.open.push(next);
            }
            tried += 1;
        }
        tried
    }
}

/// The same for positions that differ only in the order of their columns.
fn key(position: &Position) -> Box<[u8]> {
    let mut piles: Vec<&[Card]> = position.columns().collect();
    piles.sort_unstable();
    piles.extend([position.reserve(), position.stock(), position.waste()]);
    let listed = piles
        .iter()
        .flat_map(|pile| pile.iter().map(|card| card.index()).chain([u8::MAX]));
    listed.chain([position.redeals_used()]).collect()
}
