//! Explains a loss by the cards that can never be moved.

use fairdeal_engine::{Card, Position};

use super::piles::Piles;
use super::sets::{Set, bit_of};
use crate::Reason;

/// Names the uppermost card of each column that is not among those `ever_freed`.
pub fn reason(start: &Position, piles: &Piles, ever_freed: Set) -> Reason {
    let mut dug = piles.start;
    while dug.tops & ever_freed != 0 {
        dug = piles.dig(dug, dug.tops & ever_freed);
    }
    let is_blocked = |card: &Card| dug.tops >> bit_of(card.index()) & 1 != 0;
    let blocked: Vec<Card> = (start.columns().flatten().copied())
        .filter(is_blocked)
        .collect();
    if blocked.is_empty() {
        return Reason::exhausted();
    }
    let mut words = String::with_capacity(200);
    for (index, card) in blocked.iter().enumerate() {
        let lead = match index {
            0 => "Whatever is played, the ",
            _ if index + 1 == blocked.len() => " and ",
            _ => ", ",
        };
        words.extend([lead, card.rank().name(), " of ", card.suit().name()]);
    }
    Reason::new(words + " can never be moved.", blocked)
}
