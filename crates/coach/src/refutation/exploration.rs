//! Visits every position that can follow a lost one, with no pruning, to learn what never happens.

use std::collections::VecDeque;

use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_solver::Cause;
use rustc_hash::FxHashSet;

use super::limits::{CardSet, Limits};
use super::replay::draw_to;
use crate::table::{drawable, looking_is_free, talon};

/// What it costs to try one move, in units of work.
const MOVE_WORK: u64 = 4;

/// How a position was first reached.
struct Arrival {
    from: usize,
    /// A card's move. The draws that it needs are left out.
    by: Move,
}

pub struct Exploration {
    start: Position,
    /// What the solver has proven, which is all that is known if there are too many positions.
    given: Limits,
    most_positions: usize,
    met: FxHashSet<Box<[u8]>>,
    /// Positions still to expand, each with its place among the arrivals. They are kept by the size
    /// of their reserves and the smallest go first, so that a search cut short has still got far.
    open: Vec<VecDeque<(Position, usize)>>,
    arrivals: Vec<Arrival>,
    played: CardSet,
    drawn: CardSet,
    up: CardSet,
    fewest_in_reserve: usize,
    /// The first arrival that left so few.
    furthest: usize,
}

impl Exploration {
    pub fn new(start: &Position, cause: &Cause, most_positions: usize) -> Exploration {
        let mut up = CardSet::default();
        for card in Card::all() {
            if matches!(start.locate(card).0, Pile::Foundation(_)) {
                up.insert(card);
            }
        }
        let mut open = vec![VecDeque::new(); start.reserve().len()];
        open.push(VecDeque::from([(start.clone(), 0)]));
        Exploration {
            start: start.clone(),
            given: Limits::of(start, cause),
            most_positions,
            met: FxHashSet::from_iter([key(start)]),
            open,
            arrivals: vec![Arrival {
                from: 0,
                by: Move::Draw,
            }],
            played: CardSet::default(),
            drawn: CardSet::default(),
            up,
            fewest_in_reserve: start.reserve().len(),
            furthest: 0,
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Does about `work` more, and gives what is proven once it has ended.
    pub fn step(&mut self, work: u64) -> Option<Limits> {
        let mut done = 0;
        while self.met.len() <= self.most_positions {
            if done > work {
                return None;
            }
            let Some((position, arrival)) = self.open.iter_mut().find_map(VecDeque::pop_front)
            else {
                return Some(Limits {
                    never_played: self.played.complement(),
                    never_drawn: self.drawn.complement(),
                    never_up: self.up.complement(),
                    reserve_floor: self.fewest_in_reserve,
                    best_reserve: self.fewest_in_reserve,
                });
            };
            done += MOVE_WORK * self.expand(position, arrival);
        }
        Some(Limits {
            best_reserve: self.fewest_in_reserve,
            ..self.given.clone()
        })
    }

    /// Once it has ended, whether it has visited every position.
    pub fn is_complete(&self) -> bool {
        self.met.len() <= self.most_positions
    }

    /// The line that has left the reserve smallest.
    pub fn furthest_line(&self) -> Vec<Move> {
        let mut plays = Vec::new();
        let mut at = self.furthest;
        while at > 0 {
            plays.push(self.arrivals[at].by);
            at = self.arrivals[at].from;
        }
        let mut position = self.start.clone();
        let mut line = Vec::new();
        for &mv in plays.iter().rev() {
            line.extend(draw_to(
                &mut position,
                mv.card().expect("an arrival is by a card"),
            ));
            position.apply(mv).expect("the move has been tried");
            line.push(mv);
        }
        line
    }

    /// Tries every card's move, with the draws that it needs, and says how many moves that took.
    fn expand(&mut self, mut position: Position, arrival: usize) -> u64 {
        let mut tried = self.try_moves(&position, arrival, None);
        let mut awaited = drawable(&position);
        for &card in &awaited {
            self.drawn.insert(card);
        }
        awaited.retain(|&card| position.top(Pile::Waste) != Some(card) && fits(&position, card));
        while !awaited.is_empty() && position.apply(Move::Draw).is_ok() {
            let top = position.top(Pile::Waste);
            if let Some(place) = awaited.iter().position(|&card| Some(card) == top) {
                awaited.swap_remove(place);
                tried += self.try_moves(&position, arrival, top);
            }
        }
        tried
    }

    /// Tries the moves of `only`, or else of every card.
    fn try_moves(&mut self, position: &Position, from: usize, only: Option<Card>) -> u64 {
        let mut tried = 1;
        for mv in position.legal_moves() {
            let Some(card) = mv.card() else { continue };
            if only.is_some_and(|only| only != card) {
                continue;
            }
            tried += 1;
            self.played.insert(card);
            if mv == Move::ToFoundation(card) {
                self.up.insert(card);
            }
            let next = position.play(mv).expect("the move is legal");
            if !self.met.insert(key(&next)) {
                continue;
            }
            let arrival = self.arrivals.len();
            self.arrivals.push(Arrival { from, by: mv });
            if next.reserve().len() < self.fewest_in_reserve {
                self.fewest_in_reserve = next.reserve().len();
                self.furthest = arrival;
            }
            self.open[next.reserve().len()].push_back((next, arrival));
        }
        tried
    }
}

/// Whether there may be a place for `card`, were it on top of the waste.
fn fits(position: &Position, card: Card) -> bool {
    let takes = |column: &[Card]| {
        column
            .last()
            .is_none_or(|&top| position.builds_on(card, top))
    };
    card.rank().above(position.base()) == position.height(card.suit())
        || position.columns().any(takes)
}

/// The same for positions that differ only in the order of their columns, or in free draws.
fn key(position: &Position) -> Box<[u8]> {
    let mut columns: Vec<&[Card]> = position.columns().collect();
    columns.sort_unstable();
    let mut key = Vec::with_capacity(64);
    for column in columns {
        key.extend(column.iter().map(|card| card.index()));
        key.push(u8::MAX);
    }
    key.extend(talon(position).map(Card::index));
    let turned = if looking_is_free(position) {
        0
    } else {
        position.waste().len()
    };
    key.extend([
        turned as u8,
        position.reserve().len() as u8,
        position.redeals_used(),
    ]);
    key.into()
}
