//! Deal numbers are public and the bank is built on them, so none of these values may change.

use fairdeal_engine::{Card, DealNumber, Game, Position, shuffle};

/// Deal 43 is the first whose shuffle rejects a random word.
const GOLDEN: [(u64, &str); 4] = [
    (
        1,
        "9C JS 4C 9S TS JD TC TD QC 6C 2C 4H AD 5H KH 7H KS 3C 2D 3S 5C 6H QD AS 8C AH \
         4S 7S 9D 7C KC 5D AC 2S TH 7D KD 5S 8D JC QH JH 9H 6S QS 2H 3H 6D 4D 3D 8S 8H",
    ),
    (
        43,
        "QH 2C 2H AC 5H 3H 5S 8C 4D 6C 9C AS 4H TH KS JC TC JD KC 3D TD 2D 7S 8S 7C 5D \
         6D KD QS 7H TS 3S 6S AH AD QD 6H 7D QC KH 4S 3C 2S 8H 5C 9D 9H JS 9S 4C 8D JH",
    ),
    (
        4294967297,
        "AS 6D 7H 2C JS 5H 9H 3H 5C 4D 6H AC AH 9D 2H 5D 6S QS 9C 4H 2S KC 8D 7S 7D 3D \
         TS JD QD 3S 2D KD 4S 8S 7C TD QC 3C JC TH TC KS 9S JH 6C 8H 5S AD 4C QH KH 8C",
    ),
    (
        9007199254740991,
        "2H 7D 5C 6S 3D 7C 6D 6H TD 4C 5S AS 6C JH 4H TH KC JD 9H 2C TS KS 9S QH QS 8S \
         3H AC 7H 3S 8H TC QC QD 9D JS KH JC 3C 4S 2S 5D 4D 7S 8C AD 8D 9C 5H AH 2D KD",
    ),
];

fn deck(number: u64) -> [Card; 52] {
    shuffle(DealNumber::new(number).unwrap())
}

fn text(cards: &[Card]) -> String {
    let names: Vec<_> = cards.iter().map(Card::to_string).collect();
    names.join(" ")
}

#[test]
fn numbered_decks_never_change() {
    for (number, cards) in GOLDEN {
        assert_eq!(text(&deck(number)), cards, "deal {number}");
    }
    let digest = (1..=10_000).flat_map(deck).fold(0u64, |digest, card| {
        digest.wrapping_mul(53).wrapping_add(card.index().into())
    });
    assert_eq!(digest, 16_993_895_451_732_128_860);
}

#[test]
fn layouts_never_change() {
    let first = |game: Game| Position::deal(game.rules(), DealNumber::new(1).unwrap());
    let canister = first(Game::BritishCanister);
    assert_eq!(text(canister.column(0)), "9C JS 4C 9S TS JD TC");
    assert_eq!(text(canister.column(7)), "3H 6D 4D 3D 8S 8H");
    let canfield = first(Game::Canfield);
    assert_eq!(
        text(canfield.reserve()),
        "9C JS 4C 9S TS JD TC TD QC 6C 2C 4H AD"
    );
    assert_eq!(canfield.base().to_string(), "5");
    assert_eq!(text(canfield.column(0)), "KH");
    assert_eq!(text(&canfield.stock()[31..]), "3D 8S 8H");
}

/// Asserts that the 52 pairs drawn from each of many consecutive deals spread evenly over `cells`.
fn assert_uniform(cells: usize, pair: impl Fn(&[Card; 52], &[Card; 52], usize) -> [u8; 2]) {
    const DEALS: u64 = 40_000;
    for first in [1, DealNumber::MAX.get() - DEALS] {
        let mut counts = vec![0u32; 52 * 52];
        for number in first..first + DEALS {
            let (this, next) = (deck(number), deck(number + 1));
            for place in 0..52 {
                let [row, column] = pair(&this, &next, place).map(usize::from);
                counts[row * 52 + column] += 1;
            }
        }
        counts.retain(|&count| count > 0);
        assert_eq!(counts.len(), cells);
        let expected = (DEALS * 52) as f64 / cells as f64;
        let square = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
        let chi_squared: f64 = counts.iter().map(square).sum();
        let deviations = (chi_squared - cells as f64) / (2.0 * cells as f64).sqrt();
        assert!(deviations.abs() < 4.0, "{deviations} from deal {first}");
    }
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    assert_uniform(52 * 52, |deck, _, place| [place as u8, deck[place].index()]);
}

#[test]
fn every_card_is_as_likely_to_follow_every_other() {
    assert_uniform(52 * 51, |deck, _, place| {
        [deck[place], deck[(place + 1) % 52]].map(Card::index)
    });
}

#[test]
fn a_deal_says_nothing_of_the_next() {
    assert_uniform(52 * 52, |this, next, place| {
        [this[place], next[place]].map(Card::index)
    });
}
