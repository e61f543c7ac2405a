//! The set of boards that the search has met, with exact keys of one word each.
//!
//! A board is split in two. Its *setting* (foundations, reserve, column bottoms) changes seldom
//! and is stored once. The rest fits in a word of that setting's own small table, so a run of
//! talon moves stays in the cache, and growth never doubles the memory held.

use fairdeal_engine::Build;
use rustc_hash::FxHashMap;

use super::board::{Board, Deal};
use super::cards::{FIRST_TWINS, bit};
use crate::memory::{Full, Meter};

type Setting = [u64; 4];

const PLACE_BITS: u32 = 34;
const LINK_BITS: u32 = 20;
/// A word ends with two fields, for wastes of 3n + 1 and 3n + 2 cards. Each holds `n + 1` for
/// the smallest such waste met, or `UNMET`. Under a limit on redeals they are one field, which holds
/// the earliest time met, counted from 1. So no word in use is zero.
const FIELD_BITS: u32 = 5;
const UNMET: u64 = (1 << FIELD_BITS) - 1;
const FIELDS: u64 = (1 << (2 * FIELD_BITS)) - 1;

const MOST_REDEALS: u8 = 2;

/// What a setting costs in the map, spare room included, and what the allocator adds to its
/// table. They are fixed so that a budget means the same on every target.
const SETTING_BYTES: u64 = 75;
const BLOCK_BYTES: u64 = 16;

/// What a board adds to those met before.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    None,
    /// The cards lie as they did in one of them, but the waste is better.
    Waste,
    All,
}

#[derive(Default)]
pub struct Seen {
    tables: FxHashMap<Setting, Table>,
    room: usize,
}

impl Seen {
    /// Records `board`, and tells what is new in it.
    ///
    /// Nothing is if it was met before with the same waste or a better one. Draws are free, so a
    /// waste is as good as any that draws lead to: one larger by a multiple of three, the whole
    /// talon, or any multiple of three. Under a limit on redeals, it is as good as any later one of
    /// the same [`phase`].
    #[inline]
    pub fn insert(&mut self, deal: &Deal, board: &Board, meter: &mut Meter) -> Result<News, Full> {
        if self.tables.len() == self.room {
            self.grow(meter)?;
        }
        let (setting, word) = split(deal, board);
        let table = self.tables.entry(setting).or_default();
        if table.len * 6 >= table.slots.len() * 5 {
            table.grow(meter)?;
        }
        let at = table.find(word);
        let slot = &mut table.slots[at];
        let is_new = *slot == 0;
        if is_new {
            *slot = word | FIELDS;
            table.len += 1;
        }
        let news = |gain: u64| match (is_new, gain) {
            (true, _) => News::All,
            (false, 0) => News::None,
            (false, _) => News::Waste,
        };
        if let Some(left) = board.redeals {
            let time = u64::from(MOST_REDEALS - left) << 6 | u64::from(board.waste);
            let gain = (*slot & FIELDS).saturating_sub(time + 1);
            *slot -= gain;
            return Ok(news(gain));
        }
        let (thirds, rest) = (u64::from(board.waste / 3), u32::from(board.waste % 3));
        if rest == 0 || board.waste == board.talon_size || deal.rules.draw() == 1 {
            return Ok(news(0));
        }
        let shift = (rest - 1) * FIELD_BITS;
        let gain = (*slot >> shift & UNMET).saturating_sub(thirds + 1);
        *slot -= gain << shift;
        Ok(news(gain))
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let room = (self.room * 2).max(49);
        meter.exchange(
            self.room as u64 * SETTING_BYTES,
            room as u64 * SETTING_BYTES,
        )?;
        self.tables
            .try_reserve(room - self.room)
            .map_err(|_| Full)?;
        self.room = room;
        Ok(())
    }
}

/// Under a limit on redeals, draws lead from a waste to each later one of the same phase. A waste
/// that is out of step with a fresh pass shares its phase only within its own pass.
fn phase(deal: &Deal, board: &Board) -> u64 {
    match board.redeals {
        Some(left) if deal.rules.draw() == 3 && !board.waste.is_multiple_of(3) => {
            u64::from(left << 2 | (board.waste % 3))
        }
        _ => 0,
    }
}

/// Every bit that tells two boards apart, other than the waste and the order of the columns.
fn split(deal: &Deal, board: &Board) -> (Setting, u64) {
    let links = match deal.rules.build() {
        Build::AnySuit => board.links[0],
        Build::Alternate => {
            // Twins that both lie on cards have equal links, so one bit serves the pair. It says
            // nothing unless both of their parents are in the columns.
            let laid = board.laid(deal);
            let choices = deal.children(laid & laid >> 1 & FIRST_TWINS);
            let pairs = (board.links[0] | board.links[0] >> 1) & FIRST_TWINS & choices;
            // Folded so that the lowest ranks, which leave the columns first, come last.
            let pairs = pairs >> 12 | pairs << 40;
            pairs & (bit(20) - 1) | pairs >> 19 & (bit(20) - 1) | (pairs >> 40 & 0x555) << 20
        }
    };
    let low = |bits: u64, count: u32| bits & ((1 << count) - 1);
    let setting = [
        board.up | u64::from(board.reserve) << 52,
        board.bottom_set() | phase(deal, board) << 52,
        board.links[1],
        board.places >> PLACE_BITS | links >> LINK_BITS << 32,
    ];
    let word = low(board.places, PLACE_BITS) << LINK_BITS | low(links, LINK_BITS);
    (setting, word << (2 * FIELD_BITS))
}

/// Open addressing with linear probing.
#[derive(Default)]
struct Table {
    slots: Box<[u64]>,
    len: usize,
}

impl Table {
    /// The slot that holds `word`, or the empty one where it belongs.
    fn find(&self, word: u64) -> usize {
        let hash = (word ^ word >> 30).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let mut at = ((hash * self.slots.len() as u64) >> 32) as usize;
        while self.slots[at] != 0 && self.slots[at] & !FIELDS != word {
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
            self.slots[self.find(slot & !FIELDS)] = slot;
        }
        Ok(())
    }
}
