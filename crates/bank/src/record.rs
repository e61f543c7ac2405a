//! One deal as it is stored.

use fairdeal_engine::{Card, DealNumber, Game, Position, Rules};

const NUMBER_BYTES: usize = 5;
/// 52! is just under 2^226.
const DECK_BYTES: usize = 29;

/// A stored deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Shuffled(DealNumber),
    /// A deck in dealing order.
    Composed([Card; 52]),
}

impl Record {
    pub(crate) fn size(composed: bool) -> usize {
        if composed { DECK_BYTES } else { NUMBER_BYTES }
    }

    pub fn number(self) -> Option<DealNumber> {
        match self {
            Record::Shuffled(number) => Some(number),
            Record::Composed(_) => None,
        }
    }

    /// The deal laid out for `game`, unless the deck repeats a card.
    pub fn position(self, game: Game) -> Option<Position> {
        self.position_under(game.rules())
    }

    /// As [`Record::position`], under house rules.
    pub fn position_under(self, rules: Rules) -> Option<Position> {
        match self {
            Record::Shuffled(number) => Some(Position::deal(rules, number)),
            Record::Composed(deck) => Position::from_deck(rules, &deck),
        }
    }

    /// The bytes to append to a list, unless the number needs over 40 bits or a card repeats.
    pub fn to_bytes(self) -> Option<Vec<u8>> {
        match self {
            Record::Shuffled(number) => {
                let bytes = number.get().to_le_bytes();
                let (kept, rest) = bytes.split_at(NUMBER_BYTES);
                rest.iter().all(|&byte| byte == 0).then(|| kept.to_vec())
            }
            Record::Composed(deck) => pack(&deck),
        }
    }

    /// Reads one record, whose kind its size tells.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Record> {
        if let Ok(packed) = bytes.try_into() {
            return unpack(packed).map(Record::Composed);
        }
        let number = bytes
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | u64::from(byte));
        DealNumber::new(number).map(Record::Shuffled)
    }
}

/// The deck's Lehmer code as a little-endian integer, with the first card in the lowest digit.
fn pack(deck: &[Card; 52]) -> Option<Vec<u8>> {
    let mut code = vec![0; DECK_BYTES];
    let mut later = 0u64;
    for (card, radix) in deck.iter().rev().zip(1..) {
        let bit = 1 << card.index();
        let mut carry = (later & (bit - 1)).count_ones();
        later |= bit;
        for byte in &mut code {
            carry += u32::from(*byte) * radix;
            *byte = carry as u8;
            carry >>= 8;
        }
    }
    (later.count_ones() == 52).then_some(code)
}

fn unpack(mut code: [u8; DECK_BYTES]) -> Option<[Card; 52]> {
    let mut deck = [Card::from_index(0)?; 52];
    for (place, card) in deck.iter_mut().zip(Card::all()) {
        *place = card;
    }
    for place in 0..52 {
        let radix = 52 - place;
        let mut digit = 0;
        for byte in code.iter_mut().rev() {
            digit = digit << 8 | usize::from(*byte);
            *byte = (digit / radix) as u8;
            digit %= radix;
        }
        deck[place..=place + digit].rotate_right(1);
    }
    (code == [0; DECK_BYTES]).then_some(deck)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_survive_storage() {
        for number in (1..2000).map(|n| DealNumber::new(n * 549_755_813).unwrap()) {
            let deck = fairdeal_engine::shuffle(number);
            for record in [Record::Shuffled(number), Record::Composed(deck)] {
                let bytes = record.to_bytes().unwrap();
                assert_eq!(Record::from_bytes(&bytes), Some(record));
            }
        }
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        assert_eq!(Record::Shuffled(DealNumber::MAX).to_bytes(), None);
        let aces = [Card::from_index(0).unwrap(); 52];
        assert_eq!(Record::Composed(aces).to_bytes(), None);
        assert_eq!(Record::from_bytes(&[0; NUMBER_BYTES]), None);
        assert_eq!(Record::from_bytes(&[0xFF; DECK_BYTES]), None);
    }
}
