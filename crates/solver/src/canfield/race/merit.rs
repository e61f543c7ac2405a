//! How promising a board is beside others of its moment. This only orders the search.
//!
//! The weights are rounded from a fit, on deals 1,000 to 70,000, that made a narrow beam win most.

use crate::canfield::board::{Board, Deal};
use crate::canfield::cards::{BASE_CARDS, CLUBS, DECK, climb};

const CARD_UP: i32 = 14;
const RESERVE_CARD: i32 = -22;
const TALON_CARD: i32 = -5;
const BURIED_BASE: i32 = -60;
const CARD_OVER_BASE: i32 = -10;
const BORROWED_CARD: i32 = -20;
/// Before the last pass: a talon card that comes before a lower one of its suit.
const EARLY_CARD: i32 = -6;
/// In the last pass: a card that cannot go up until one in the waste does.
const BLOCKED_CARD: i32 = -6;
/// In the last pass: each rank by which a waste card is above the lowest that it covers.
const RANK_OVER_LOWEST: i32 = -2;
/// In the last pass: for each waste card, each rank by which that lowest is below the highest rank.
const RANK_COVERED: i32 = -1;

pub fn merit(deal: &Deal, board: &Board, borrowed: u8) -> i32 {
    let mut merit = CARD_UP * count(climb(0, board.up))
        + RESERVE_CARD * i32::from(board.reserve)
        + TALON_CARD * i32::from(board.talon_size)
        + BORROWED_CARD * i32::from(borrowed);
    if board.laid(deal) & BASE_CARDS & !board.top_set() != 0 {
        merit += BURIED_BASE + CARD_OVER_BASE * board.burial() as i32;
    }
    merit
        + if board.redeals == Some(0) {
            of_waste(deal, board)
        } else {
            of_talon(deal, board)
        }
}

fn count(cards: u64) -> i32 {
    cards.count_ones() as i32
}

fn of_talon(deal: &Deal, board: &Board) -> i32 {
    let (mut passed, mut early) = (0, 0);
    for card in board.ordered(deal) {
        early |= passed & CLUBS << card;
        passed |= 1 << card;
    }
    EARLY_CARD * count(early)
}

fn of_waste(deal: &Deal, board: &Board) -> i32 {
    let (mut merit, mut lowest, mut higher, mut free) = (0, 12, 0, 0);
    for card in board.ordered(deal).take(board.waste.into()) {
        let rank = i32::from(card / 4);
        lowest = lowest.min(rank);
        merit += RANK_OVER_LOWEST * (rank - lowest) + RANK_COVERED * (12 - lowest);
        free |= 1 << card & !higher;
        higher |= CLUBS << card;
    }
    merit + BLOCKED_CARD * count(higher & DECK & !free)
}
