//! Exactly what lies on what, for the rules under which counting is not enough.

use fairdeal_engine::Groups;

use super::board::FOUNDATION;
use super::piles::Piles;
use super::sets::{FLOOR, Set, Style, bits};

/// The columns without their order, which no rule looks at.
#[derive(Clone)]
pub struct Places {
    /// What each card lies on: a card, the floor or its foundation.
    under: [u8; 64],
    /// The top card of each column.
    pub exposed: Set,
    bottoms: Set,
    /// A Zobrist hash of `under`. Two positions share one with odds of 1 in 2^64.
    pub hash: u64,
}

impl Places {
    pub fn new(piles: &Piles) -> Places {
        let mut under = piles.under;
        for card in bits(piles.start.freed) {
            under[usize::from(card)] = FOUNDATION;
        }
        Places {
            under,
            exposed: piles.start.tops,
            bottoms: piles.bottoms,
            hash: 0,
        }
    }

    #[inline]
    pub fn shift(&mut self, card: u8, from: u8, to: u8) {
        self.under[usize::from(card)] = to;
        self.hash ^= code(card, from) ^ code(card, to);
        for place in [from, to] {
            match place {
                FLOOR => self.bottoms ^= 1 << card,
                FOUNDATION => self.exposed ^= 1 << card,
                parent => self.exposed ^= 1 << parent,
            }
        }
    }

    #[inline]
    pub fn under(&self, card: u8) -> u8 {
        self.under[usize::from(card)]
    }

    /// Which of the cards `in_runs` may be picked up.
    #[inline]
    pub fn liftable(&self, groups: Groups, in_runs: Set) -> Set {
        match groups {
            Groups::Single => self.exposed,
            Groups::Run => in_runs,
            Groups::TopOrColumn => self.exposed | in_runs & self.bottoms,
            Groups::Column => in_runs & self.bottoms,
        }
    }

    /// Offers each of `cards` with each place in the columns that takes it.
    #[inline]
    pub fn landings(&self, style: Style, cards: Set, mut offer: impl FnMut(u8, u8)) {
        // Empty columns are alike, and a whole column gains nothing by moving to one.
        if self.exposed.count_ones() < 8 {
            for card in bits(cards & style.fillers & !self.bottoms) {
                offer(card, FLOOR);
            }
        }
        for card in bits(cards & style.children(self.exposed)) {
            for parent in bits(style.parents(1 << card) & self.exposed) {
                offer(card, parent);
            }
        }
    }
}

#[inline]
fn code(card: u8, place: u8) -> u64 {
    let pair = (u64::from(card) << 6 | u64::from(place)) + 1;
    let bits = pair.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
