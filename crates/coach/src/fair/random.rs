//! Seeded orders of cards, from the engine's shuffle, which is the same on every machine.

use fairdeal_engine::{Card, DealNumber, PlayerView, Position, shuffle};

/// The coach's own shuffles start here, far beyond any that it is measured on.
const FIRST: u64 = 1 << 52;

pub fn deal_number(seed: u64) -> DealNumber {
    DealNumber::from_random(FIRST + seed % (FIRST / 2))
}

/// The position of `view` with its unseen cards in the order that `seed` selects.
pub fn arrangement(view: &PlayerView, seed: u64) -> Position {
    let deck = shuffle(deal_number(seed)).into_iter();
    let order: Vec<Card> = deck.filter(|&c| !view.knowledge().has_seen(c)).collect();
    view.arranged(&order).expect("those are the unseen cards")
}
