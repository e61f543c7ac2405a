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

/// SplitMix64, for where a whole shuffle would take too long.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(seed.wrapping_mul(0xD6E8_FEB8_6659_FD93))
    }

    /// A number below `count`, each as likely as the next to one part in 2^24.
    #[inline]
    pub fn below(&mut self, count: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * u64::from(count)) >> 32) as u8
    }
}
