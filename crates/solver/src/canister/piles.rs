//! The cards that still lie where the search found them.

use fairdeal_engine::Card;

use super::sets::{DECK, FLOOR, Set, Style, bit_of, bits};

/// The columns at the start of a search. They only ever lose cards.
#[derive(Clone)]
pub struct Piles {
    /// What lies under each card: a card, or the floor.
    pub under: [u8; 64],
    /// Cards that lie where they could have been played: on a parent, or filling a space.
    pub placed: Set,
    /// Cards at the bottom of a column.
    pub bottoms: Set,
    pub start: Dug,
}

/// How far the piles have been dug into.
#[derive(Clone, Copy, Default)]
pub struct Dug {
    /// Cards that have left the piles, for a foundation or for a legal place in a column.
    pub freed: Set,
    /// The top card of each pile that has any left.
    pub tops: Set,
}

impl Piles {
    #[inline(always)]
    pub fn new<'a>(style: Style, columns: impl Iterator<Item = &'a [Card]>) -> Piles {
        let mut under = [FLOOR; 64];
        let (mut laid, mut placed, mut bottoms, mut tops) = (0, 0, 0, 0);
        for column in columns {
            let mut below = FLOOR;
            let mut welcome = style.fillers;
            for &card in column {
                let bit = bit_of(card.index());
                under[usize::from(bit)] = below;
                laid |= 1 << bit;
                placed |= 1 << bit & welcome;
                below = bit;
                welcome = style.children(1 << bit);
            }
            bottoms |= column.first().map_or(0, |&card| 1 << bit_of(card.index()));
            tops |= 1 << below & DECK;
        }
        let freed = DECK & !laid;
        Piles {
            under,
            placed,
            bottoms,
            start: Dug { freed, tops },
        }
    }

    /// Takes `cards`, which are tops, off their piles.
    #[inline]
    pub fn dig(&self, dug: Dug, cards: Set) -> Dug {
        let below = bits(cards).fold(0, |set, bit| set | 1 << self.under[usize::from(bit)]);
        Dug {
            freed: dug.freed | cards,
            tops: dug.tops ^ cards | below & DECK,
        }
    }

    /// Counts the run on top of each pile as freed, apart from the card that bears it.
    #[inline]
    pub fn without_runs(&self, mut dug: Dug) -> Dug {
        while dug.tops & self.placed != 0 {
            dug = self.dig(dug, dug.tops & self.placed);
        }
        dug
    }
}
