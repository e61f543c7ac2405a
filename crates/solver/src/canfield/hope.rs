//! A far looser game, played out with no search. A board that loses even that game is lost.
//!
//! In it every talon card is always at hand, a card once exposed stays a parent for ever, and
//! using a card in one way never stops it from being used in another. What can be done then only
//! grows, so one fixed point covers everything that any real line could do.

use fairdeal_engine::{Build, Groups, Spaces};

use super::board::{Board, Deal};
use super::cards::{BASE_CARDS, DECK, bit, other_colour, twins};

/// An upper bound on what can ever happen.
#[derive(Clone, Copy, PartialEq)]
pub struct Reach {
    /// The cards that can go up.
    pub up: u64,
    /// The cards that can be the top of a column.
    pub exposed: u64,
    /// The cards that can be the bottom of a column.
    seats: u64,
    /// How few cards the reserve can be brought to.
    pub reserve: u8,
}

/// How far the loose game gets from `board`, if it is lost.
pub fn dead_end(deal: &Deal, board: &Board) -> Option<Reach> {
    let (laid, bottoms) = (board.laid(deal), board.bottom_set());
    let returning = if deal.rules.returns() { DECK } else { 0 };
    let rigid = deal.rules.build() == Build::Alternate && deal.rules.groups() != Groups::Run;
    let mut columns = board.tops.map(|top| Peeled { top, stranded: 0 });
    let mut reach = Reach {
        up: board.up,
        exposed: board.top_set(),
        seats: bottoms,
        reserve: board.reserve,
    };
    let in_reserve = deal.reserved(board.reserve);
    loop {
        let before = reach;
        let offered = in_reserve & !deal.reserved(reach.reserve.saturating_sub(1));
        let at_hand = board.talon | offered;
        reach.up = climb(reach.up, at_hand | reach.exposed);
        let placed = at_hand | reach.up & returning;
        let built = deal.children(descend(deal, reach.exposed, placed));
        reach.exposed |= built & placed;

        // A card with nowhere to go holds one of the four columns for good.
        let stuck = |cards: u64| cards & !(reach.up | built);
        let dug = in_reserve & !deal.reserved(reach.reserve);
        let mut held = stuck(bottoms | dug).count_ones();
        if held < 4 {
            reach.seats |= dug;
        }
        while reach.reserve > 0 {
            let card = bit(deal.reserve[usize::from(reach.reserve & 63)]);
            if held < 4 {
                reach.seats |= card;
            } else if stuck(card) != 0 {
                break;
            }
            held += u32::from(stuck(card) != 0);
            reach.reserve -= 1;
        }
        let buried = BASE_CARDS & laid & !reach.exposed != 0;
        if reach.reserve == 0 {
            // Columns descend, so only a covered base card can block the rest.
            if !buried {
                return None;
            }
            if held < 4 {
                if deal.rules.spaces() != Spaces::Waste {
                    return None;
                }
                reach.seats |= board.talon;
            }
        }
        reach.exposed |= reach.seats & !bottoms;

        // Taking columns apart is the slow part, and seldom needed unless a base card is buried.
        if reach != before && !buried {
            continue;
        }
        if rigid {
            for (column, bottom) in columns.iter_mut().zip(board.bottoms) {
                column.peel(board, bottom, &mut reach);
            }
        } else {
            // Any run may cross to another parent, so a card is as exposed as its like.
            let freed = deal.parents(reach.up & laid & !bottoms | deal.children(reach.exposed));
            reach.exposed |= freed & laid;
        }
        if reach == before {
            return Some(reach);
        }
    }
}

/// `up` with each suit continued for as long as its next card is in `free`.
fn climb(up: u64, mut free: u64) -> u64 {
    let mut up = up | free & BASE_CARDS;
    for shift in [4, 8, 16, 32] {
        up |= up << shift & free;
        free &= free << shift;
    }
    up
}

/// `tops` with cards that can be built down from them out of `free`. What this misses, such as a
/// wrap, the next round finds.
fn descend(deal: &Deal, tops: u64, free: u64) -> u64 {
    let pairs = |set: u64| set | twins(set);
    let free = pairs(free);
    let mut tops = pairs(tops);
    tops |= deal.children(tops) & free;
    let mut path = free & other_colour(free) >> 4;
    for shift in [8, 16, 32] {
        tops |= tops >> shift & path;
        path &= path >> shift;
    }
    tops
}

/// A column, less the cards that can leave its top one at a time.
struct Peeled {
    top: u8,
    /// The cards that left for another column rather than a foundation.
    stranded: u64,
}

impl Peeled {
    /// Precondition: alternating colours, and no move of part of a column but its top.
    ///
    /// A card then leaves its parent only for a foundation or for the parent's twin.
    fn peel(&mut self, board: &Board, bottom: u8, reach: &mut Reach) {
        while self.top != bottom {
            let parent = board.under(self.top);
            if reach.up & bit(self.top) == 0 {
                if reach.exposed & bit(parent ^ 1) == 0 || !self.can_cross(board, reach) {
                    return;
                }
                self.stranded |= bit(self.top);
            }
            self.top = parent;
            reach.exposed |= bit(parent);
            reach.up |= bit(parent) & (reach.up << 4 | BASE_CARDS);
        }
    }

    /// Whether the cards that crossed earlier can be out of the way when the top crosses.
    ///
    /// At that moment neither parent of the top bears anything else. So a card that crossed
    /// earlier and is not up hangs from a column bottom of a rank between the two, and as the
    /// cards of this column can never be bottoms, that is the twin of one of them.
    fn can_cross(&self, board: &Board, reach: &Reach) -> bool {
        let waiting = self.stranded & !reach.up;
        if waiting == 0 {
            return true;
        }
        // The nearest is the first below the top in rank, wrapping.
        let lower = waiting & (bit(self.top & !3) - 1);
        let mut card = (if lower != 0 { lower } else { waiting }).ilog2() as u8;
        while card != self.top {
            card = board.under(card);
            if reach.seats & bit(card ^ 1) != 0 {
                return true;
            }
        }
        false
    }
}
