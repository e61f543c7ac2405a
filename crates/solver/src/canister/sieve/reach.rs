//! The first test: suppose that a card, once uncovered, could take any number of children for ever.
//! If even then some card cannot be reached, the deal is lost.
//!
//! Nothing here branches on a card, so several deals run side by side in vector registers.

use super::deck::{BRITISH, COLUMNS, Deck};
use crate::canister::sets::{DECK, FLOOR, KINGS, from_aces};

pub const LANES: usize = 4;

/// For each deck, whether every card can be reached.
#[inline(always)]
pub fn all_cards(decks: &[Deck; LANES]) -> [bool; LANES] {
    let mut columns = [
        packed::<0>(decks),
        packed::<1>(decks),
        packed::<2>(decks),
        packed::<3>(decks),
        packed::<4>(decks),
        packed::<5>(decks),
        packed::<6>(decks),
        packed::<7>(decks),
    ];
    let (mut seen, mut movable) = ([0u64; LANES], [0; LANES]);
    loop {
        let mut changes = 0;
        for lane in 0..LANES {
            let mut now = seen[lane];
            for column in &mut columns {
                let cards = &mut column[lane];
                *cards >>= movable[lane] >> (*cards & 63) & 8;
                now |= 1 << (*cards & 63);
            }
            let kings = (now >> FLOOR).wrapping_neg() & KINGS;
            changes |= now ^ seen[lane];
            seen[lane] = now;
            // Kept three bits up, so that a movable top yields the 8 bits to shift it out by.
            movable[lane] = (BRITISH.children(now & DECK) | from_aces(now & DECK) | kings) << 3;
        }
        if changes == 0 {
            return seen.map(|seen| seen & DECK == DECK);
        }
    }
}

/// A column of each deck: a byte for each card from the top down, then the floor.
#[inline(always)]
fn packed<const COLUMN: usize>(decks: &[Deck; LANES]) -> [u64; LANES] {
    let (end, bits) = const {
        (
            COLUMNS[COLUMN].end,
            8 * (COLUMNS[COLUMN].end - COLUMNS[COLUMN].start),
        )
    };
    let start = end.saturating_sub(8);
    let mut column = [0; LANES];
    for (cards, deck) in column.iter_mut().zip(decks) {
        let bytes = *deck[start..]
            .first_chunk()
            .expect("a column is within the deck");
        let top_first = u64::from_be_bytes(bytes) >> (8 * (start + 8 - end));
        *cards = top_first & !(u64::MAX << bits) | u64::from(FLOOR) << bits;
    }
    column
}
