//! The boards that the real game's search has met, and the best wastes that they were met with.

use super::board::{Board, Deal};
use super::store::Store;
use crate::memory::{Full, Meter};

/// A note has two fields, for wastes of 3n + 1 and 3n + 2 cards. Each holds `n + 1` for the
/// smallest such waste met, or `UNMET`. Under a limit on redeals they are one field, which holds
/// the earliest time met, counted from 1.
const FIELD_BITS: u32 = 5;
const UNMET: u64 = (1 << FIELD_BITS) - 1;
const FIELDS: u64 = (1 << (2 * FIELD_BITS)) - 1;

const MOST_REDEALS: u8 = 2;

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
    /// talon, or any multiple of three. Under a limit on redeals, it is as good as any later one of
    /// the same [`phase`].
    #[inline]
    pub fn insert(&mut self, deal: &Deal, board: &Board, meter: &mut Meter) -> Result<News, Full> {
        let key = self.0.key(deal, board, phase(deal, board));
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
    if let Some(left) = board.redeals {
        let time = u64::from(MOST_REDEALS - left) << 6 | u64::from(board.waste);
        return note.min(time + 1);
    }
    if board.waste_is_fresh(deal) {
        return note;
    }
    let (thirds, rest) = (u64::from(board.waste / 3), u32::from(board.waste % 3));
    let shift = (rest - 1) * FIELD_BITS;
    note - ((note >> shift & UNMET).saturating_sub(thirds + 1) << shift)
}

/// Under a limit on redeals, draws lead from a waste to each later one of the same phase. A waste
/// that is out of step with a fresh pass shares its phase only within its own pass.
fn phase(deal: &Deal, board: &Board) -> u8 {
    match board.redeals {
        Some(left) if deal.rules.draw() == 3 && !board.waste.is_multiple_of(3) => {
            left << 2 | (board.waste % 3)
        }
        _ => 0,
    }
}
