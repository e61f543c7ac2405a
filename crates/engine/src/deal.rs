//! Deal numbers, the shuffle, and how a deck is laid out.

use std::fmt;
use std::str::FromStr;

use crate::position::add;
use crate::{Card, Layout, Position, Rank, Rules, Suit};

/// A number from 1 to 2^53 - 1, so that it survives JSON and JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u64);

impl DealNumber {
    /// The last deal.
    pub const MAX: DealNumber = DealNumber((1 << 53) - 1);

    /// The deal with this number, if it is in range.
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

    /// The number itself.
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
        let number = text.parse().ok().and_then(DealNumber::new);
        number.ok_or(BadDealNumber)
    }
}

/// The deck of a numbered deal, in dealing order. This never changes.
///
/// It is an inside-out Fisher-Yates shuffle of the cards in index order. Its 51 choices come from
/// four words of SplitMix64, seeded with the mixed number so that neighbours share nothing.
#[inline]
pub fn shuffle(number: DealNumber) -> [Card; 52] {
    let mut state = mix(number.0);
    let mut deck = [Card::new(Rank::ACE, Suit::Clubs); 52];
    shuffle_in::<1, 19>(&mut deck, &mut state);
    shuffle_in::<19, 31>(&mut deck, &mut state);
    shuffle_in::<31, 42>(&mut deck, &mut state);
    shuffle_in::<42, 52>(&mut deck, &mut state);
    deck
}

/// Shuffles the cards of index `FROM..TO` into those before them, with one random word.
///
/// The choices are the mixed-radix digits of `word * outcomes / 2^64`. Rejecting the few words
/// that would give some outcomes an extra chance makes all of them exactly as likely.
#[inline(always)]
fn shuffle_in<const FROM: u8, const TO: u8>(deck: &mut [Card; 52], state: &mut u64) {
    let outcomes = const { outcomes(FROM, TO) };
    let mut word = loop {
        *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = mix(*state);
        if word.wrapping_mul(outcomes) >= outcomes.wrapping_neg() % outcomes {
            break word;
        }
    };
    for index in FROM..TO {
        let product = u128::from(word) * u128::from(index + 1);
        let place = (product >> 64) as usize;
        word = product as u64;
        deck[usize::from(index)] = deck[place];
        deck[place] = Card::from_index(index).expect("a deck has 52 cards");
    }
}

/// In how many ways the cards of index `from..to` can be shuffled in.
const fn outcomes(from: u8, to: u8) -> u64 {
    if from == to {
        1
    } else {
        to as u64 * outcomes(from, to - 1)
    }
}

/// The output function of SplitMix64.
#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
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
    let columns = position.columns.iter_mut();
    match rules.layout() {
        Layout::Canister => {
            for (column, cards) in columns.zip(deck[..28].chunks(7).chain(deck[28..].chunks(6))) {
                add(column, cards);
            }
        }
        Layout::Canfield => {
            for (column, &card) in columns.zip(&deck[14..18]) {
                column.push(card);
            }
            add(&mut position.reserve, &deck[..13]);
            position.base = deck[13].rank();
            position.heights[deck[13].suit() as usize] = 1;
            add(&mut position.stock, &deck[18..]);
        }
    }
    position
}
