//! The boards that the race has met, less those that another beats.
//!
//! A board beats one with the same columns and reserve if it is no later, and differs at most by
//! having more cards on loan up: it can follow any line of the other. Such boards share a key, a
//! hash of 100 bits, so among a billion the odds that two others do are under one in 10^12.

use super::moment;
use crate::canfield::board::{Board, Deal};
use crate::canfield::cards::CLUBS;
use crate::memory::{Full, Meter};

/// A *standing* has four bits for the cards on loan that are up in each suit, and eight for the
/// time that is left. The bit over each suit's is spare, for comparing them all at once.
const STANDING_BITS: u32 = 28;
const STANDING: u64 = (1 << STANDING_BITS) - 1;
const SPARE_BITS: u64 = 0b10000_10000_10000_10000;

/// A board's key, with its standing in the last bits. An empty slot is zero.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry(u64, u64);

impl Entry {
    /// `lent` are the cards that can be borrowed.
    #[inline]
    pub fn exact(deal: &Deal, board: &Board, lent: u64) -> Entry {
        let columns = [board.links[0], board.links[1], board.bottom_set()];
        Entry::new(deal, board, lent, columns)
    }

    /// One that leaves out which column each card is in, and so stands for other boards too.
    pub fn blurred(deal: &Deal, board: &Board) -> Entry {
        Entry::new(deal, board, 0, [0, board.top_set(), board.bottom_set()])
    }

    #[inline]
    fn new(deal: &Deal, board: &Board, lent: u64, columns: [u64; 3]) -> Entry {
        let kept = board.up & !lent | u64::from(board.reserve) << 52;
        let laid = board.laid(deal) | u64::from(phase(deal, board)) << 52;
        let words = [kept, laid, columns[0], columns[1], columns[2]];
        let hash = |factor: u64| {
            words.iter().fold(factor, |hash, word| {
                let product = u128::from(hash ^ word) * u128::from(factor);
                product as u64 ^ (product >> 64) as u64
            })
        };
        let standing = (0..4).fold(u64::from(!moment(board)), |standing, suit| {
            // The product adds up the suit's cards in its thirteenth digit.
            standing << 5 | ((board.up & lent) >> suit & CLUBS).wrapping_mul(CLUBS) >> 48 & 15
        });
        Entry(
            hash(0x9E37_79B9_7F4A_7C15),
            hash(0xD6E8_FEB8_6659_FD93) << STANDING_BITS | standing,
        )
    }

    fn is_empty(self) -> bool {
        self.1 == 0
    }

    /// Whether it beats `other`, or is the same.
    #[inline]
    fn covers(self, other: Entry) -> bool {
        let (own, others) = (self.1 & STANDING, other.1 & STANDING);
        self.0 == other.0
            && self.1 ^ own == other.1 ^ others
            && own >= others
            && ((own | SPARE_BITS) - others) & SPARE_BITS == SPARE_BITS
    }
}

/// Open addressing with linear probing.
#[derive(Default)]
pub struct Met {
    slots: Vec<Entry>,
    len: usize,
}

impl Met {
    /// Records `new` and gives `true`, unless it or a board that beats it was met.
    #[inline]
    pub fn insert(&mut self, new: Entry, meter: &mut Meter) -> Result<bool, Full> {
        if self.len * 2 >= self.slots.len() {
            self.grow(meter)?;
        }
        let at = self.find(new, |old| old.covers(new) || new.covers(old));
        let old = self.slots[at];
        if old.covers(new) {
            return Ok(false);
        }
        self.slots[at] = new;
        self.len += usize::from(old.is_empty());
        Ok(true)
    }

    /// Whether a board that beats `entry` was met.
    #[inline]
    pub fn beats(&self, entry: Entry) -> bool {
        let at = self.find(entry, |old| old.covers(entry) && old != entry);
        !self.slots[at].is_empty()
    }

    pub fn clear(&mut self) {
        self.slots.fill(Entry::default());
        self.len = 0;
    }

    /// The first slot where `entry` might be that is empty or `is_sought`.
    #[inline]
    fn find(&self, entry: Entry, is_sought: impl Fn(Entry) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = entry.0 as usize & mask;
        while !self.slots[at].is_empty() && !is_sought(self.slots[at]) {
            at = (at + 1) & mask;
        }
        at
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let size = (self.slots.len() * 2).max(256);
        let mut slots = meter.allocate(size)?;
        slots.resize(size, Entry::default());
        let old = std::mem::replace(&mut self.slots, slots);
        for &entry in old.iter().filter(|entry| !entry.is_empty()) {
            let at = self.find(entry, |_| false);
            self.slots[at] = entry;
        }
        meter.release(old);
        Ok(())
    }
}

/// Draws lead from a waste to each later one of the same phase. A waste that is out of step with a
/// fresh pass shares its phase only within its own pass.
fn phase(deal: &Deal, board: &Board) -> u8 {
    match board.redeals {
        Some(left) if deal.rules.draw() == 3 && !board.waste.is_multiple_of(3) => {
            left << 2 | (board.waste % 3)
        }
        _ => 0,
    }
}
