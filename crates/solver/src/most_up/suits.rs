//! Sets of cards with a lane of sixteen bits for each suit, so that a foundation is a row of bits.
//!
//! A card is sixteen times its lane, plus its rank above the base. Lanes alternate in colour.

use fairdeal_engine::{Card, Rank, Suit};

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

/// Stands for the top or bottom of an empty pile. Its bit is outside [`DECK`].
pub const NONE: u8 = 63;
pub const BASE_CARDS: u64 = 0x0001_0001_0001_0001;
const LANE: u64 = (1 << 13) - 1;
pub const DECK: u64 = BASE_CARDS * LANE;

pub fn pack(card: Card, base: Rank) -> u8 {
    [0, 16, 48, 32][card.suit() as usize] + card.rank().above(base)
}

pub fn unpack(card: u8, base: Rank) -> Card {
    Card::new(base.up(card % 16), SUITS[usize::from(card / 16)])
}

pub const fn bit(card: u8) -> u64 {
    1 << (card & 63)
}

/// Removes the lowest member of `set`, and gives it.
pub fn take_lowest(set: &mut u64) -> Option<u8> {
    let lowest = (*set != 0).then(|| set.trailing_zeros() as u8)?;
    *set &= *set - 1;
    Some(lowest)
}

/// The cards that foundations holding `up` take next.
pub const fn wanted(up: u64) -> u64 {
    (up + BASE_CARDS) & DECK
}

/// Each suit of `set`, from its base card to its first gap.
pub const fn unbroken(set: u64) -> u64 {
    set & !(set + BASE_CARDS)
}

/// The fewest runs of alternating colours that hold all of `needed`, out of the cards in `usable`.
///
/// Going from child to parent visits all 26 pairs of twins in one ring, and a run is an arc of it.
/// A stretch between gaps takes one run, and one more for each part of it that needs both twins.
pub fn fewest_runs(needed: u64, usable: u64) -> u32 {
    let either = |set: u64| ring(set | set >> 32);
    let both = |set: u64| ring(set & set >> 32);
    stretches(either(needed), either(usable)) + stretches(both(needed), both(usable))
}

const RING: u64 = (1 << 26) - 1;

/// The first two lanes, in the order of the ring.
fn ring(pairs: u64) -> u64 {
    const EVEN: u64 = 0x1555;
    let (black, red) = (pairs & LANE, pairs >> 16 & LANE);
    (black & EVEN | red & !EVEN) | (red & EVEN | black & !EVEN) << 13
}

/// How many stretches of `usable` have some of `needed`, whose carries stop in the gap after each.
fn stretches(needed: u64, usable: u64) -> u32 {
    let sum = usable + needed;
    ((sum + (sum >> 26)) & !usable & RING).count_ones()
}
