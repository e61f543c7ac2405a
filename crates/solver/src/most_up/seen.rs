//! The boards met so far, under exact keys, with the earliest wastes that they were met with.

use super::board::{Board, Deal};
use crate::memory::{Full, Meter};

/// Tables grow one at a time, so that growing never doubles the memory held.
const TABLES: usize = 16;
/// A note has a field for each count of redeals left, and each remainder of the waste by the draw.
/// It holds 64 less the smallest such waste met, or zero.
const FIELD_BITS: u8 = 7;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: [u64; 3],
    /// Zero in an empty slot.
    note: u64,
}

/// Open addressing with linear probing.
#[derive(Default)]
struct Table {
    slots: Vec<Entry>,
    len: usize,
}

#[derive(Default)]
pub struct Seen([Table; TABLES]);

impl Seen {
    /// Records `board`, and tells whether it is new: draws do not lead to it from one met before.
    pub fn insert(&mut self, deal: &Deal, board: &Board, meter: &mut Meter) -> Result<bool, Full> {
        let mut key = board.key();
        if !deal.pruning.earlier_waste {
            // Each lane has three bits to spare.
            let redeals = board.redeals.unwrap_or(0);
            for (word, extra) in key
                .iter_mut()
                .zip([board.waste & 7, board.waste >> 3, redeals])
            {
                *word |= u64::from(extra) << 13;
            }
        }
        let table = &mut self.0[(hash(&key) >> 28) as usize % TABLES];
        if (table.len + 1) * 5 > table.slots.len() * 4 {
            table.grow(meter)?;
        }
        let at = table.find(&key);
        let old = table.slots[at].note;
        let Some(note) = with_waste(old, deal, board) else {
            return Ok(false);
        };
        table.slots[at] = Entry { key, note };
        table.len += usize::from(old == 0);
        Ok(true)
    }
}

/// `note` with the waste of `board`, unless one that it holds is as good.
///
/// A waste is as good as a later one in step with it, given as many redeals. With a redeal to
/// spare, any waste is as good as one that a fresh pass comes to.
fn with_waste(note: u64, deal: &Deal, board: &Board) -> Option<u64> {
    let remainder = match deal.rules.draw() {
        1 => 0,
        _ => board.waste % 3,
    };
    let left = board.redeals.unwrap_or(0);
    let shift = |left: u8, remainder: u8| (left * 3 + remainder) * FIELD_BITS;
    let field = |left: u8| note >> shift(left, remainder) & ((1 << FIELD_BITS) - 1);
    let earliness = u64::from(64 - board.waste);
    let with_redeal_to_spare = match board.redeals {
        Some(left) => note >> shift(left + 1, 0),
        None => note,
    };
    let is_fresh = remainder == 0 || board.waste == board.talon_size();
    if is_fresh && with_redeal_to_spare != 0 || (left..3).any(|left| field(left) >= earliness) {
        return None;
    }
    Some(note + ((earliness - field(left)) << shift(left, remainder)))
}

fn hash(key: &[u64; 3]) -> u64 {
    let mix =
        |hash: u64, word: &u64| (hash ^ hash >> 32 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(key.iter().fold(0, mix), &0)
}

impl Table {
    /// The slot that holds `key`, or the empty one where it belongs.
    fn find(&self, key: &[u64; 3]) -> usize {
        let last = self.slots.len() - 1;
        let mut at = (hash(key) >> 32) as usize & last;
        while self.slots[at].note != 0 && self.slots[at].key != *key {
            at = (at + 1) & last;
        }
        at
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let size = (self.slots.len() * 2).max(32);
        let mut slots = meter.allocate(size)?;
        slots.resize(size, Entry::default());
        let old = std::mem::replace(&mut self.slots, slots);
        for entry in old.iter().filter(|entry| entry.note != 0) {
            let at = self.find(&entry.key);
            self.slots[at] = *entry;
        }
        meter.release(old);
        Ok(())
    }
}
