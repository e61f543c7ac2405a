//! The boards that the hunt has met, and the best wastes that they were met with.

use super::board::{Board, Deal};
use super::store::Store;
use crate::memory::{Full, Meter};

/// A note has two fields, for wastes of 3n + 1 and 3n + 2 cards. Each holds `n + 1` for the
/// smallest such waste met, or `UNMET`.
const FIELD_BITS: u32 = 5;
const UNMET: u64 = (1 << FIELD_BITS) - 1;
const FIELDS: u64 = (1 << (2 * FIELD_BITS)) - 1;

/// What a board adds to those met before.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    None,
    /// The cards lie as they did in one of them, but the waste is better.
    Waste,
    All,
}

#[derive(Default)]
pub struct Seen(Store<{ 2 * FIELD_BITS }>);

impl Seen {
    /// Records `board`, and tells what is new in it.
    ///
    /// Nothing is if it was met before with the same waste or a better one. Draws are free, so a
    /// waste is as good as any that draws lead to: one larger by a multiple of three, the whole
    /// talon, or any multiple of three.
    #[inline]
    pub fn insert(&mut self, deal: &Deal, board: &Board, meter: &mut Meter) -> Result<News, Full> {
        let key = self.0.key(deal, board, 0);
        let noted = |old| with_waste(if old == 0 { FIELDS } else { old }, deal, board);
        Ok(match self.0.update(&key, meter, noted)? {
            0 => News::All,
            old if noted(old) == old => News::None,
            _ => News::Waste,
        })
    }
}

/// `note` with the waste of `board`, if that is better.
#[inline]
fn with_waste(note: u64, deal: &Deal, board: &Board) -> u64 {
    if board.waste_is_fresh(deal) {
        return note;
    }
    let (thirds, rest) = (u64::from(board.waste / 3), u32::from(board.waste % 3));
    let shift = (rest - 1) * FIELD_BITS;
    note - ((note >> shift & UNMET).saturating_sub(thirds + 1) << shift)
}
