//! How promising a board is beside others of its moment. This only orders the search.

use crate::canfield::board::{Board, Deal};
use crate::canfield::cards::{CLUBS, DECK, bit, climb};

/// What each thing adds to a board's merit.
pub struct Weights {
    card_up: i32,
    reserve_card: i32,
    talon_card: i32,
    buried_base: i32,
    card_over_base: i32,
    borrowed_card: i32,
    /// Before the last pass: a talon card that comes before a lower one of its suit.
    early_card: i32,
    /// In the last pass: a card that cannot go up until one in the waste does.
    blocked_card: i32,
    /// In the last pass: each rank by which a waste card is above the lowest that it covers.
    rank_over_lowest: i32,
    /// In the last pass: for each waste card, each rank that is higher than that lowest.
    rank_covered: i32,
}

impl Weights {
    /// Rounded from a fit that made a narrow beam win most, on deals under 100,000.
    pub fn fitted() -> Weights {
        Weights::scaled(|| 1)
    }

    /// The fitted weights, each made far greater or smaller as `seed` happens to say.
    pub fn varied(seed: u64) -> Weights {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut bits = mix(mix(seed));
        Weights::scaled(|| {
            bits = bits.rotate_left(3);
            [0, 1, 2, 3, 4, 6, 10, 16][bits as usize & 7]
        })
    }

    fn scaled(mut factor: impl FnMut() -> i32) -> Weights {
        Weights {
            card_up: 14 * factor(),
            reserve_card: -22 * factor(),
            talon_card: -5 * factor(),
            buried_base: -60 * factor(),
            card_over_base: -10 * factor(),
            borrowed_card: -20 * factor(),
            early_card: -6 * factor(),
            blocked_card: -6 * factor(),
            rank_over_lowest: -2 * factor(),
            rank_covered: -factor(),
        }
    }

    pub fn merit(&self, deal: &Deal, board: &Board, borrowed: u8) -> i32 {
        let mut merit = self.card_up * count(climb(0, board.up))
            + self.reserve_card * i32::from(board.reserve)
            + self.talon_card * i32::from(board.talon_size)
            + self.borrowed_card * i32::from(borrowed);
        if board.has_buried_base(deal) {
            merit += self.buried_base + self.card_over_base * board.burial() as i32;
        }
        match board.redeals {
            Some(0) => merit + self.of_waste(deal, board),
            _ => merit + self.of_talon(deal, board),
        }
    }

    fn of_talon(&self, deal: &Deal, board: &Board) -> i32 {
        let (mut passed, mut early) = (0, 0);
        for card in board.ordered(deal) {
            early |= passed & CLUBS << card;
            passed |= bit(card);
        }
        self.early_card * count(early)
    }

    fn of_waste(&self, deal: &Deal, board: &Board) -> i32 {
        let (mut merit, mut lowest, mut higher, mut free) = (0, 12, 0, 0);
        for card in board.ordered(deal).take(board.waste.into()) {
            let rank = i32::from(card / 4);
            lowest = lowest.min(rank);
            merit += self.rank_over_lowest * (rank - lowest) + self.rank_covered * (12 - lowest);
            free |= bit(card) & !higher;
            higher |= CLUBS << card;
        }
        merit + self.blocked_card * count(higher & DECK & !free)
    }
}

fn count(cards: u64) -> i32 {
    cards.count_ones() as i32
}
