//! A set of 64-bit keys that takes 9 to 11 bytes a key once it is large, even while it grows.

use crate::memory::{Full, Meter};

const FIRST_SLOTS: usize = 128;
/// A set starts as one shard that is kept half empty for speed, and doubles up to this size.
const ROOMY_SLOTS: usize = 1 << 13;
/// Then it is split into this many, which are kept fuller and grow one at a time, by a fifth.
const SHARDS: usize = 32;

/// Zero is not a key.
#[derive(Default)]
pub struct Keys {
    shards: Vec<Shard>,
}

/// Open addressing with linear probing. Zero marks a free slot.
struct Shard {
    slots: Vec<u64>,
    vacancies: usize,
}

impl Keys {
    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        let shard = self.shards.get(self.shard_index(key));
        shard.is_some_and(|shard| shard.slots[shard.slot(key)] == key)
    }

    /// Adds `key`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64, meter: &mut Meter) -> Result<bool, Full> {
        loop {
            let index = self.shard_index(key);
            match self.shards.get_mut(index) {
                Some(shard) if shard.vacancies > 0 => return Ok(shard.insert(key)),
                _ => self.grow(index, meter)?,
            }
        }
    }

    pub fn release(self, meter: &mut Meter) {
        for shard in self.shards {
            meter.release(shard.slots);
        }
    }

    #[inline]
    fn shard_index(&self, key: u64) -> usize {
        (hash(key) >> 27) as usize & self.shards.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self, index: usize, meter: &mut Meter) -> Result<(), Full> {
        let Some(size) = self.shards.get(index).map(|shard| shard.slots.len()) else {
            self.shards.push(Shard::new(FIRST_SLOTS, 4, meter)?);
            return Ok(());
        };
        let larger = if self.shards.len() == SHARDS {
            Shard::new(size + size / 5, 7, meter)?
        } else if size < ROOMY_SLOTS {
            Shard::new(size * 2, 4, meter)?
        } else {
            for _ in 1..SHARDS {
                self.shards.push(Shard::new(size / SHARDS, 7, meter)?);
            }
            Shard::new(size / SHARDS, 7, meter)?
        };
        let old = std::mem::replace(&mut self.shards[index], larger).slots;
        for &key in old.iter().filter(|&&key| key != 0) {
            self.insert(key, meter)?;
        }
        meter.release(old);
        Ok(())
    }
}

impl Shard {
    /// A shard of which so many `eighths` may be filled.
    fn new(size: usize, eighths: usize, meter: &mut Meter) -> Result<Shard, Full> {
        let mut slots = meter.allocate(size)?;
        slots.resize(size, 0);
        let vacancies = size / 8 * eighths;
        Ok(Shard { slots, vacancies })
    }

    #[inline]
    fn insert(&mut self, key: u64) -> bool {
        let slot = self.slot(key);
        let new = std::mem::replace(&mut self.slots[slot], key) == 0;
        self.vacancies -= usize::from(new);
        new
    }

    /// Where `key` is, or else belongs.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mut slot = (((hash(key) >> 32) * self.slots.len() as u64) >> 32) as usize;
        while self.slots[slot] != 0 && self.slots[slot] != key {
            slot = if slot == 0 { self.slots.len() } else { slot } - 1;
        }
        slot
    }
}

#[inline]
fn hash(key: u64) -> u64 {
    (key ^ key >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_set_keeps_every_key_in_under_twelve_bytes() {
        let (mut keys, meter) = (Keys::default(), &mut Meter::new(12 * 100_000));
        for expected in [true, false] {
            assert!((1..=100_000).all(|key| keys.insert(key << 9, meter).ok() == Some(expected)));
        }
        assert!(keys.contains(1 << 9) && !keys.contains(1));
        keys.release(meter);
        assert_eq!(meter.held(), 0);
    }
}
