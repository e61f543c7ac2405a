//! A few bits of notes for each board, under exact keys of one word each.
//!
//! A board is split in two. Its *backdrop* (mainly the reserve and the column bottoms) changes
//! seldom and is stored once. The rest fits in a word of that backdrop's own small bucket, so a run
//! of talon moves stays in the cache, and growth never doubles the memory held.

use fairdeal_engine::Build;
use rustc_hash::FxHashMap;

use super::board::{Board, Deal};
use super::cards::{CLUBS, FIRST_TWINS, members};
use crate::memory::{Full, Meter};

type Backdrop = [u64; 3];

/// A word starts with the talon of a usual deal, and the low bits of the foundations' heights.
const PLACE_BITS: u32 = 34;
const HEIGHT_BITS: u32 = 3;
/// The rest is for links, and then the note.
const LINK_AND_NOTE_BITS: u32 = 64 - PLACE_BITS - 4 * HEIGHT_BITS;

/// What a backdrop costs in the map, spare room included, and what the allocator adds to its
/// bucket. They are fixed so that a budget means the same on every target.
const SETTING_BYTES: u64 = 65;
const BLOCK_BYTES: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    word: u64,
    backdrop: Backdrop,
}

const fn low(bits: u64, count: u32) -> u64 {
    bits & ((1 << count) - 1)
}

/// The links of `board` that say something which the cards in its columns do not, side by side.
#[inline]
fn packed_links(deal: &Deal, board: &Board) -> u64 {
    let laid = board.laid(deal);
    let (links, telling) = match deal.rules.build() {
        Build::AnySuit => (board.links[0], laid),
        // Twins that both lie on cards have equal links, so one bit serves the pair. It says
        // nothing unless both of their parents are in the columns.
        Build::Alternate => (
            board.links[0] | board.links[0] >> 1,
            deal.children(laid & laid >> 1 & FIRST_TWINS) & (laid | laid >> 1) & FIRST_TWINS,
        ),
    };
    members(telling).fold(0, |packed, card| packed << 1 | links >> card & 1)
}

/// Holds a note of `NOTE_BITS` for each board, which is never zero.
#[derive(Default)]
pub struct Store<const NOTE_BITS: u32> {
    buckets: FxHashMap<Backdrop, Bucket<NOTE_BITS>>,
    room: usize,
}

impl<const NOTE_BITS: u32> Store<NOTE_BITS> {
    /// Every bit that tells two boards apart, other than the waste and the order of the columns.
    /// Boards of different `phase`s, below 64, are told apart too.
    #[inline]
    pub fn key(&self, deal: &Deal, board: &Board, phase: u8) -> Key {
        let (links, link_bits) = (packed_links(deal, board), LINK_AND_NOTE_BITS - NOTE_BITS);
        let (mut word, mut tall) = (low(board.places, PLACE_BITS), 0);
        for suit in 0..4 {
            // The product adds up the suit's cards in its thirteenth digit.
            let height = low((board.up >> suit & CLUBS).wrapping_mul(CLUBS) >> 48, 4);
            word = word << HEIGHT_BITS | low(height, HEIGHT_BITS);
            tall = tall << 1 | height >> HEIGHT_BITS;
        }
        Key {
            word: (word << link_bits | low(links, link_bits)) << NOTE_BITS,
            backdrop: [
                board.bottom_set() | u64::from(board.reserve) << 52 | u64::from(phase) << 58,
                // There is a hand only where colours alternate, and then these links are zero.
                board.links[1] | deal.hand | tall << 52,
                links >> link_bits | board.places >> PLACE_BITS << 44,
            ],
        }
    }

    /// The note under `key`, or zero.
    #[inline]
    pub fn get(&self, key: &Key) -> u64 {
        let bucket = self.buckets.get(&key.backdrop);
        bucket.map_or(0, |bucket| {
            low(bucket.slots[bucket.find(key.word)], NOTE_BITS)
        })
    }

    /// Replaces the note under `key` by what `change` makes of it, and gives the old one.
    #[inline]
    pub fn update(
        &mut self,
        key: &Key,
        meter: &mut Meter,
        change: impl FnOnce(u64) -> u64,
    ) -> Result<u64, Full> {
        if self.buckets.len() == self.room {
            self.grow(meter)?;
        }
        let bucket = self.buckets.entry(key.backdrop).or_default();
        if (bucket.len + 1) * 6 > bucket.slots.len() * 5 {
            bucket.grow(meter)?;
        }
        let slot = &mut bucket.slots[bucket.find(key.word)];
        let old = low(*slot, NOTE_BITS);
        *slot = key.word | change(old);
        bucket.len += usize::from(old == 0);
        Ok(old)
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let room = (self.room * 2).max(49);
        meter.exchange(
            self.room as u64 * SETTING_BYTES,
            room as u64 * SETTING_BYTES,
        )?;
        self.buckets
            .try_reserve(room - self.room)
            .map_err(|_| Full)?;
        self.room = room;
        Ok(())
    }
}

/// Open addressing with linear probing.
#[derive(Default)]
struct Bucket<const NOTE_BITS: u32> {
    slots: Box<[u64]>,
    len: usize,
}

impl<const NOTE_BITS: u32> Bucket<NOTE_BITS> {
    /// The slot that holds `word`, or the empty one where it belongs.
    fn find(&self, word: u64) -> usize {
        let hash = (word ^ word >> 30).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let mut at = ((hash * self.slots.len() as u64) >> 32) as usize;
        while self.slots[at] != 0 && (self.slots[at] ^ word) >> NOTE_BITS != 0 {
            at = if at + 1 == self.slots.len() {
                0
            } else {
                at + 1
            };
        }
        at
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let size = self.slots.len() * 3 / 2 + 5;
        let bytes = |size: usize| size as u64 * 8 + if size > 0 { BLOCK_BYTES } else { 0 };
        meter.exchange(bytes(self.slots.len()), bytes(size))?;
        let mut slots = Vec::new();
        slots.try_reserve_exact(size).map_err(|_| Full)?;
        slots.resize(size, 0);
        let old = std::mem::replace(&mut self.slots, slots.into());
        for &slot in old.iter().filter(|&&slot| slot != 0) {
            self.slots[self.find(slot >> NOTE_BITS << NOTE_BITS)] = slot;
        }
        Ok(())
    }
}
