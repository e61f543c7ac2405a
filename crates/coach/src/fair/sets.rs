//! Cards numbered from the base, and sets of them as the bits of a word.
//!
//! A card's number is four times its rank above the base, plus its suit in C D H S order.

use fairdeal_engine::{Card, Rank, Suit};

pub type Set = u64;

/// Stands for no card. No set of cards holds it.
pub const NOTHING: u8 = 60;
pub const ALL: Set = (1 << 52) - 1;
pub const BASES: Set = 0b1111;
/// The first suit of every rank.
pub const SUIT: Set = ALL / 15;
/// One of the two families of cards that alternating columns keep apart, short of a wrap.
pub const FAMILY: Set = 0x0009_6969_6969_6969;

pub fn number(card: Card, base: Rank) -> u8 {
    card.rank().above(base) * 4 + card.suit() as u8
}

pub fn card(number: u8, base: Rank) -> Card {
    Card::new(base.up(number / 4), Suit::ALL[usize::from(number % 4)])
}

#[inline]
pub fn only(card: u8) -> Set {
    1 << (card % 64)
}

#[inline]
pub fn has(set: Set, card: u8) -> bool {
    set & only(card) != 0
}

#[inline]
pub fn set_of(cards: impl IntoIterator<Item = u8>) -> Set {
    cards.into_iter().fold(0, |set, card| set | only(card)) & ALL
}

/// The cards of a set, lowest first.
#[inline]
pub fn each(set: Set) -> impl Iterator<Item = u8> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    (rests.take_while(|&rest| rest != 0)).map(|rest| rest.trailing_zeros() as u8)
}

/// The cards of the same rank as a member of `set` and of the other colour.
#[inline]
pub fn opposites(set: Set) -> Set {
    let black = (set | set >> 3) & SUIT;
    let red = (set >> 1 | set >> 2) & SUIT;
    (black * 0b0110) | (red * 0b1001)
}

/// The cards of the same rank as a member of `set`.
#[inline]
pub fn ranks(set: Set) -> Set {
    let pairs = set | set >> 2;
    ((pairs | pairs >> 1) & SUIT) * 15
}

/// The members of `set`, and the cards of their suits that go up after them.
#[inline]
pub fn and_later(mut set: Set) -> Set {
    set |= set << 4;
    set |= set << 8;
    set |= set << 16;
    (set | set << 32) & ALL
}
