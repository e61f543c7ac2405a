//! The boards that the race has met, and the earliest moment at which it met each.
//!
//! A key is a hash of 120 bits, so among a billion boards the odds that two share one are under one
//! in 10^18.

use super::moment;
use crate::canfield::board::{Board, Deal};
use crate::memory::{Full, Meter};

/// A key, with a moment in the last byte. Earlier moments are greater, and an empty slot is zero.
type Slot = [u64; 2];

/// Open addressing with linear probing.
#[derive(Default)]
pub struct Met {
    slots: Vec<Slot>,
    len: usize,
}

impl Met {
    /// Records `board`, and tells whether it is new or earlier than before. If not, draws lead to
    /// it from one that was met.
    #[inline]
    pub fn insert(&mut self, deal: &Deal, board: &Board, meter: &mut Meter) -> Result<bool, Full> {
        if self.len * 3 >= self.slots.len() * 2 {
            self.grow(meter)?;
        }
        let new = slot(deal, board);
        let at = self.find(new);
        let old = self.slots[at][1];
        if new[1] > old {
            self.slots[at] = new;
            self.len += usize::from(old == 0);
        }
        Ok(new[1] > old)
    }

    /// Whether `board`, which was recorded, has since been met at an earlier moment.
    pub fn was_earlier(&self, deal: &Deal, board: &Board) -> bool {
        let own = slot(deal, board);
        self.slots[self.find(own)] != own
    }

    pub fn clear(&mut self) {
        self.slots.fill([0; 2]);
        self.len = 0;
    }

    /// The slot with the same key, or the empty one where it belongs.
    fn find(&self, [first, second]: Slot) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = first as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot[1] == 0 || slot[0] == first && slot[1] >> 8 == second >> 8 {
                return at;
            }
            at = (at + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let size = (self.slots.len() * 2).max(256);
        let mut slots = meter.allocate(size)?;
        slots.resize(size, [0; 2]);
        let old = std::mem::replace(&mut self.slots, slots);
        for &slot in old.iter().filter(|slot| slot[1] != 0) {
            let at = self.find(slot);
            self.slots[at] = slot;
        }
        meter.release(old);
        Ok(())
    }
}

#[inline]
fn slot(deal: &Deal, board: &Board) -> Slot {
    let ground =
        board.bottom_set() | u64::from(board.reserve) << 52 | u64::from(phase(deal, board)) << 58;
    let words = [
        board.up,
        board.talon,
        board.links[0],
        board.links[1],
        ground,
    ];
    let hash = |factor: u64| {
        words.iter().fold(factor, |hash, word| {
            let product = u128::from(hash ^ word) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        })
    };
    [
        hash(0x9E37_79B9_7F4A_7C15),
        hash(0xD6E8_FEB8_6659_FD93) << 8 | u64::from(!moment(board)),
    ]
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
