//! A far looser game, played out with no search. A board that loses even that game is lost.
//!
//! In it a card once exposed stays a parent for ever, a talon card once brought round stays at
//! hand, and using a card in one way never stops it from being used in another. What can be done
//! then only grows, so one fixed point covers everything that any real line could do.

use fairdeal_engine::{Build, Groups, Spaces};

use super::board::{Board, Deal, THIRDS};
use super::cards::{BASE_CARDS, DECK, bit, climb, other_colour, twins};
use super::runs::fewest_runs;

/// An upper bound on what can ever happen.
#[derive(Clone, Copy, PartialEq)]
pub struct Reach {
    /// The cards that the foundations can take.
    up: u64,
    /// The cards that can leave for a foundation: the same, or their alike twins.
    rising: u64,
    /// The cards that can be the top of a column.
    pub exposed: u64,
    /// The cards that can be the bottom of a column.
    seats: u64,
    /// The talon cards that can be brought round.
    drawn: u64,
    /// How few cards the reserve can be brought to.
    pub reserve: u8,
    /// How few it can be brought to by a card that enters an empty column.
    refilled: u8,
    /// Whether a column can be empty while the reserve lasts, as only `refill=no` allows.
    has_space: bool,
}

/// How far the loose game gets from `board`, if it is lost.
pub fn dead_end(deal: &Deal, board: &Board) -> Option<Reach> {
    if !deal.pruning.loose_game {
        return None;
    }
    let (laid, bottoms, alike) = (board.laid(deal), board.bottom_set(), board.alike(deal));
    let returning = if deal.rules.returns() { DECK } else { 0 };
    let alternate = deal.rules.build() == Build::Alternate;
    let rigid = alternate && deal.rules.groups() != Groups::Run;
    let mut columns = board.tops.map(|top| Peeled { top, stranded: 0 });
    let mut playable = (board.wanted() | deal.children(board.top_set())) & board.talon;
    let mut reach = Reach {
        up: board.up,
        rising: board.up,
        exposed: board.top_set(),
        seats: bottoms,
        drawn: drawn(deal, board, 0, playable),
        reserve: board.reserve,
        refilled: board.reserve,
        has_space: false,
    };
    let refills = deal.rules.refills();
    let entering = if refills { DECK } else { deal.entrants() };
    let in_reserve = deal.reserved(board.reserve);
    let dug = |left: u8| in_reserve & !deal.reserved(left);
    loop {
        let before = reach;
        let at_hand = reach.drawn | dug(reach.reserve.saturating_sub(1));
        let free = at_hand | reach.exposed;
        reach.up = climb(reach.up, free | twins(free & alike));
        reach.rising = reach.up & !alike | (reach.up | twins(reach.up)) & alike & free;
        let placed = at_hand | reach.up & returning;
        let built = deal.children(descend(deal, reach.exposed, placed));
        reach.exposed |= built & placed;
        if reach.drawn != board.talon {
            let wanted = reach.up << 4 | BASE_CARDS;
            let now = (wanted | built | reach.seats) & board.talon;
            if std::mem::replace(&mut playable, now) != now {
                reach.drawn = drawn(deal, board, reach.drawn, playable);
            }
        }

        // A card with nowhere to go holds one of the four columns for good, and so does each run
        // that cannot be joined to another.
        let stuck = |cards: u64| cards & !(reach.rising | built);
        let held_at = |left: u8| {
            let (down, spare) = (laid | dug(left), reach.exposed & !in_reserve);
            let runs = if alternate && deal.pruning.run_count {
                fewest_runs(down & !reach.rising, down | spare)
            } else {
                0
            };
            runs.max(stuck(bottoms | dug(left)).count_ones())
        };
        let (mut left, mut refilled) = (reach.refilled, reach.refilled);
        let mut held = held_at(left);
        while left > 0 {
            // A card adds at most one to the count, which need be exact only from four on.
            let card = bit(deal.reserve[usize::from(left & 63)]);
            let mut next = held + u32::from(card & !reach.rising != 0);
            if next >= 4 {
                next = held_at(left - 1);
            }
            reach.has_space |= held < 4 && !refills;
            if held < 4 && card & entering != 0 {
                refilled = left - 1;
            } else if next > 4 || stuck(card) != 0 {
                break;
            }
            left -= 1;
            held = next;
        }
        reach.reserve = reach.reserve.min(left);
        reach.refilled = refilled;
        reach.seats |= dug(refilled) & entering;
        // With no refill, a space takes whatever `spaces` allows long before the reserve is gone.
        // The settlers are the cards that can leave a column for it.
        let mut settlers = 0;
        if reach.has_space {
            settlers = entering & laid;
            reach.seats |= match deal.rules.spaces() {
                Spaces::Waste => reach.drawn,
                _ => entering & (placed | laid),
            };
        }

        let buried = BASE_CARDS & laid & !reach.exposed != 0;
        if left == 0 {
            // Columns descend, so only a covered base card or the talon can block the rest.
            if !buried && (held < 4 || reach.drawn == board.talon) {
                return None;
            }
            if held < 4 {
                if deal.rules.spaces() != Spaces::Waste {
                    return None;
                }
                reach.seats |= reach.drawn;
            }
        }
        reach.exposed |= reach.seats & !bottoms;

        // Taking columns apart is the slow part, and seldom needed unless a base card is buried.
        if reach != before && !buried {
            continue;
        }
        if rigid && settlers == 0 {
            for (column, bottom) in columns.iter_mut().zip(board.bottoms) {
                column.peel(board, bottom, &mut reach);
            }
        } else {
            // Any run may cross to another parent, so a card is as exposed as its like.
            let leaving =
                (reach.rising & laid | settlers) & !bottoms | deal.children(reach.exposed);
            reach.exposed |= deal.parents(leaving) & laid;
        }
        if reach == before {
            return Some(reach);
        }
    }
}

/// The talon cards that can be brought round: those `known` to, and those that taking out
/// `playable` ones leads to.
///
/// A card shows when a draw ends on it or when the card after it is played. Each card taken from
/// before it moves the draws on by one, so after two of those every card can show.
fn drawn(deal: &Deal, board: &Board, known: u64, playable: u64) -> u64 {
    if !deal.pruning.talon_order || deal.talon_is_open() {
        return board.talon;
    }
    let redeals = u32::from(board.redeals != Some(0));
    let mut showing = board.drawable(deal);
    // `covered` are the last hidden cards, which all come out if the next one does.
    let (mut hidden, mut covered, mut shifts, mut pending) = (0, 0, 0, 0);
    for (depth, card) in (0..).zip(board.ordered(deal)) {
        let shows = (showing >> depth | known >> card) & 1 != 0;
        match (shows, playable & bit(card) != 0) {
            (true, true) => {
                hidden &= !covered;
                shifts += (1 + pending) * redeals;
                if shifts >= 2 {
                    break;
                }
                showing |= if shifts == 1 { THIRDS } else { 0 };
                covered = 0;
                pending = 0;
            }
            (true, false) => {
                covered = 0;
                pending = 0;
            }
            (false, true) => (covered, pending) = (covered | bit(card), pending + 1),
            (false, false) => (covered, pending) = (bit(card), 0),
        }
        hidden |= u64::from(!shows) << card;
    }
    board.talon & !hidden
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
    /// Precondition: alternating colours, no move of part of a column but its top, and none from a
    /// column to an empty one.
    ///
    /// A card then leaves its parent only for a foundation or for the parent's twin.
    fn peel(&mut self, board: &Board, bottom: u8, reach: &mut Reach) {
        while self.top != bottom {
            let parent = board.under(self.top);
            if reach.rising & bit(self.top) == 0 {
                if reach.exposed & bit(parent ^ 1) == 0 || !self.can_cross(board, reach) {
                    return;
                }
                self.stranded |= bit(self.top);
            }
            self.top = parent;
            reach.exposed |= bit(parent);
            let rises = bit(parent) & (reach.up << 4 | BASE_CARDS);
            reach.up |= rises;
            reach.rising |= rises;
        }
    }

    /// Whether the cards that crossed earlier can be out of the way when the top crosses.
    ///
    /// At that moment neither parent of the top bears anything else. So a card that crossed
    /// earlier and is not up hangs from a column bottom of a rank between the two, and as the
    /// cards of this column can never be bottoms, that is the twin of one of them.
    fn can_cross(&self, board: &Board, reach: &Reach) -> bool {
        let waiting = self.stranded & !reach.rising;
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
