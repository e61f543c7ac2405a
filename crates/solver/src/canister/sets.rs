//! Sets of cards as bit masks, and the rules as operations on them.
//!
//! Each suit has a lane of 16 bits, in the order clubs, diamonds, spades, hearts, with its Ace
//! lowest. Colours therefore alternate from lane to lane.
//!
//! A card's *parents* are the cards that it may be built on, and it is their *child*. Cards with
//! the same parents form a *class*: two of a rank and colour, or all four of a rank in any-suit
//! building.

use fairdeal_engine::{Build, Card, Groups, Rank, Rules, Spaces, Suit};

pub type Set = u64;

pub const ACES: Set = 0x0001_0001_0001_0001;
pub const KINGS: Set = ACES << 12;
pub const DECK: Set = ACES * 0x1FFF;

/// Stands for the table under a column. Its bit is in no set of cards.
pub const FLOOR: u8 = 63;

/// The bit that stands for the card with this [`Card::index`].
#[inline]
pub fn bit_of(index: u8) -> u8 {
    let suit = index % 4;
    (suit ^ (suit >> 1)) * 16 + index / 4
}

pub fn card_at(bit: u8) -> Card {
    use Suit::*;
    let suit = [Clubs, Diamonds, Spades, Hearts][usize::from(bit / 16)];
    Card::new(Rank::ACE.up(bit % 16), suit)
}

#[inline]
pub fn bits(mut set: Set) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let bit = set.trailing_zeros() as u8;
        set &= set - 1;
        Some(bit)
    })
}

/// The cards of `set` that follow on from their Ace without a gap.
#[inline]
pub fn from_aces(set: Set) -> Set {
    set & !(set + ACES)
}

/// The card that each foundation needs next, when `up` is on them.
#[inline]
pub fn next_up(up: Set) -> Set {
    (up + ACES) & DECK
}

/// The house rules, in the form that the searches use.
#[derive(Clone, Copy)]
pub struct Style {
    pub any_suit: bool,
    pub groups: Groups,
    /// The cards that may enter an empty column.
    pub fillers: Set,
    pub returns: bool,
}

impl Style {
    #[inline]
    pub fn of(rules: Rules) -> Style {
        Style {
            any_suit: rules.build() == Build::AnySuit,
            groups: rules.groups(),
            fillers: match rules.spaces() {
                Spaces::Kings => KINGS,
                _ => DECK,
            },
            returns: rules.returns(),
        }
    }

    /// Every class that has a card in `set`.
    #[inline]
    pub fn classes(self, set: Set) -> Set {
        let colours = set | set.rotate_left(32);
        if self.any_suit {
            colours | colours.rotate_left(16)
        } else {
            colours
        }
    }

    #[inline]
    pub fn parents(self, set: Set) -> Set {
        self.classes(set).rotate_left(17) & DECK
    }

    #[inline]
    pub fn children(self, set: Set) -> Set {
        self.classes(set).rotate_right(17) & DECK
    }

    /// Counts each class in unary, by sliding its cards into its first lanes. So
    /// `tally(a) & !tally(b)` has a bit for each card that `a` has more than `b` in a class.
    #[inline]
    pub fn tally(self, set: Set) -> Set {
        let (low, high) = (set & 0xFFFF_FFFF, set >> 32);
        let (one, two) = (low | high, low & high);
        if !self.any_suit {
            return one | two << 32;
        }
        let either = |colours: Set| (colours | colours >> 16) & 0xFFFF;
        let both = |colours: Set| colours & colours >> 16;
        let (second, third) = (both(one) | either(two), both(one) & either(two));
        either(one) | second << 16 | third << 32 | both(two) << 48
    }
}
