//! Cards as the search numbers them, and sets of them as bits.
//!
//! A card is four times its rank above the base, plus 2 if it is red, plus 1 for spades and
//! hearts. So `card ^ 1` is its *twin*, of the same rank and colour, and `card + 4` follows it on
//! its foundation.

use fairdeal_engine::{Card, Rank, Suit};

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

/// Stands for the top or bottom of an empty pile. Its bit is outside [`DECK`].
pub const NONE: u8 = 63;
pub const DECK: u64 = (1 << 52) - 1;
pub const BASE_CARDS: u64 = 0xF;
/// The first of each pair of twins.
pub const FIRST_TWINS: u64 = DECK / 3;
pub const CLUBS: u64 = DECK / 15;

pub fn pack(card: Card, base: Rank) -> u8 {
    card.rank().above(base) * 4 + [0, 2, 3, 1][card.suit() as usize]
}

pub fn unpack(card: u8, base: Rank) -> Card {
    Card::new(base.up(card / 4), SUITS[usize::from(card % 4)])
}

pub const fn bit(card: u8) -> u64 {
    1 << (card & 63)
}

/// The members of a set, lowest first.
pub fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub const fn twins(set: u64) -> u64 {
    (set & FIRST_TWINS) << 1 | (set >> 1) & FIRST_TWINS
}

pub const fn other_colour(set: u64) -> u64 {
    (set & (CLUBS * 3)) << 2 | (set >> 2) & (CLUBS * 3)
}

/// Each card's neighbour in suit one rank higher, wrapping.
pub const fn rank_up(set: u64) -> u64 {
    (set << 4 | set >> 48) & DECK
}

/// Each card's neighbour in suit one rank lower, wrapping.
pub const fn rank_down(set: u64) -> u64 {
    (set >> 4 | set << 48) & DECK
}

/// The cards that are higher in their suit than some member of `set`.
pub fn above(set: u64) -> u64 {
    [4, 8, 16, 32]
        .iter()
        .fold(set << 4, |all, by| all | all << by)
        & DECK
}

/// The cards that are lower in their suit than some member of `set`.
pub fn below(set: u64) -> u64 {
    [4, 8, 16, 32]
        .iter()
        .fold(set >> 4, |all, by| all | all >> by)
}

/// `up` with each suit continued for as long as its next card is in `free`.
pub fn climb(up: u64, mut free: u64) -> u64 {
    let mut up = up | free & BASE_CARDS;
    for shift in [4, 8, 16, 32] {
        up |= up << shift & free;
        free &= free << shift;
    }
    up
}
