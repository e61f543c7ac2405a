//! Deal numbers, the shuffle, and how a deck is laid out.

use std::fmt;
use std::str::FromStr;

use crate::stack::Stack;
use crate::{Card, Layout, Position, Rank, Rules};

/// A number from 1 to 2^53 - 1, so that it survives JSON and JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u64);

impl DealNumber {
    pub const MAX: DealNumber = DealNumber((1 << 53) - 1);

    #[inline]
    pub fn new(number: u64) -> Option<DealNumber> {
        (1..=Self::MAX.0)
            .contains(&number)
            .then_some(DealNumber(number))
    }

    /// The deal that 64 random bits select.
    pub fn from_random(bits: u64) -> DealNumber {
        DealNumber(bits % Self::MAX.0 + 1)
    }

    #[inline]
    pub fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a deal number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal number is a whole number from 1 to {}", DealNumber::MAX)]
#[non_exhaustive]
pub struct BadDealNumber;

impl FromStr for DealNumber {
    type Err = BadDealNumber;

    fn from_str(text: &str) -> Result<DealNumber, BadDealNumber> {
        (text.parse().ok().and_then(DealNumber::new)).ok_or(BadDealNumber)
    }
}

/// The deck of a numbered deal, in dealing order.
pub fn shuffle(number: DealNumber) -> [Card; 52] {
    let mut state = number.0.wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let mut cards = Card::all();
    let mut deck = [(); 52].map(|()| cards.next().expect("a deck has 52 cards"));
    for last in (1..52).rev() {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        deck.swap(last, ((bits ^ (bits >> 31)) % (last as u64 + 1)) as usize);
    }
    deck
}

impl Position {
    /// A numbered deal. The cards depend on the number and the layout alone.
    pub fn deal(rules: Rules, number: DealNumber) -> Position {
        lay_out(rules, &shuffle(number))
    }

    /// Lays out a deck in dealing order, unless it repeats a card.
    ///
    /// A Canister takes its columns in turn, each bottom first. Canfield takes the reserve, the
    /// first foundation card, the four columns, then the stock.
    pub fn from_deck(rules: Rules, deck: &[Card; 52]) -> Option<Position> {
        let seen = deck.iter().fold(0u64, |seen, c| seen | 1 << c.index());
        (seen.count_ones() == 52).then(|| lay_out(rules, deck))
    }
}

fn lay_out(rules: Rules, deck: &[Card; 52]) -> Position {
    let mut position = Position::bare(rules, Rank::ACE);
    let (columns, rest) = (position.columns.iter_mut(), &deck[28..]);
    match rules.layout() {
        Layout::Canister => {
            for (column, cards) in columns.zip(deck[..28].chunks(7).chain(rest.chunks(6))) {
                *column = Stack::of(cards);
            }
        }
        Layout::Canfield => {
            for (column, &card) in columns.zip(&deck[14..18]) {
                column.push(card);
            }
            position.reserve = Stack::of(&deck[..13]);
            position.base = deck[13].rank();
            position.heights[deck[13].suit() as usize] = 1;
            position.stock = Stack::of(&deck[18..]);
        }
    }
    position
}
