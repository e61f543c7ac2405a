//! The reference for differential tests: every legal move of the engine, and no pruning.

use std::collections::HashSet;

use fairdeal_engine::{Card, Position};

/// Whether `start` can be won, or `None` if that takes more than `limit` positions.
pub fn winnable(start: &Position, limit: usize) -> Option<bool> {
    most_up(start, limit).map(|most| most == 52)
}

/// The most cards that can go up from `start`, with the same `limit`.
pub fn most_up(start: &Position, limit: usize) -> Option<u8> {
    let mut most = 0;
    let mut seen = HashSet::from([key(start)]);
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        most = most.max(position.cards_up());
        if position.is_won() {
            break;
        }
        if seen.len() > limit {
            return None;
        }
        let first = open.len();
        for mv in position.legal_moves() {
            let next = position.play(mv).expect("a listed move is legal");
            if seen.insert(key(&next)) {
                open.push(next);
            }
        }
        open[first..].sort_by_key(Position::cards_up);
    }
    Some(most)
}

/// Every card that is not on a foundation, pile by pile, and the redeals used. No rule tells one
/// column from another, so they are sorted.
fn key(position: &Position) -> Vec<u8> {
    let mut piles: Vec<&[Card]> = position.columns().collect();
    piles.sort_unstable();
    piles.extend([position.reserve(), position.stock(), position.waste()]);
    let mut key = Vec::with_capacity(64);
    for pile in piles {
        key.extend(pile.iter().map(|card| card.index()));
        key.push(u8::MAX);
    }
    key.push(position.redeals_used());
    key
}
