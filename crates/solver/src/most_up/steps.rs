//! The moves worth trying from a board, most promising first.

use fairdeal_engine::Groups;

use super::board::{Board, Deal, FOUNDATION, Place, RESERVE, Step, TALON};
use super::suits::{DECK, NONE, bit, take_lowest, wanted};

/// The cards, up or wanted next, that no line needs in a column.
///
/// Each card that could lie on one of them is safe too, or up for good, so a line that builds on
/// it can put that card up instead, and at every moment have as many up. Where cards come back,
/// the card under it on its foundation must be safe as well, since it would have to make way.
fn safe(deal: &Deal, board: &Board) -> u64 {
    if !deal.pruning.safe_cards {
        return 0;
    }
    let mut safe = board.up | wanted(board.up);
    loop {
        let others = DECK & !safe;
        let needed = if deal.rules.returns() {
            deal.parents(others) | others << 1
        } else {
            deal.parents(others) & !board.up
        };
        if safe & needed == 0 {
            return safe;
        }
        safe &= !needed;
    }
}

/// Calls `offer` with each step from `board`.
pub fn list(deal: &Deal, board: &Board, mut offer: impl FnMut(Step)) {
    let (safe, wanted) = (safe(deal, board), wanted(board.up));
    let tops = &board.tops[..deal.rules.column_count()];
    let reserve = deal.reserve_top(board.reserve);
    let exposed = || tops.iter().copied().zip(0..).chain([(reserve, RESERVE)]);
    let up = |(card, from)| Step {
        card,
        from,
        to: FOUNDATION,
    };
    if safe & wanted != 0
        && let Some(forced) = exposed().find(|&(card, _)| safe & bit(card) != 0)
    {
        return offer(up(forced));
    }
    for rising in exposed().filter(|&(card, _)| wanted & bit(card) != 0) {
        offer(up(rising));
    }

    let columns = Columns::new(deal, board, tops);
    columns.offer(reserve, RESERVE, &mut offer);
    let mut bottoms = board.grounded & columns.takers;
    while let Some(card) = take_lowest(&mut bottoms) {
        columns.offer_group(card, &mut offer);
    }

    let this_pass = board.pass(deal, board.waste);
    let next_pass = match board.redeals {
        Some(0) => 0,
        _ => board.pass(deal, 0) & !this_pass,
    };
    for mut shown in [this_pass, next_pass] {
        let mut places = board.places;
        while shown != 0
            && let Some(place) = take_lowest(&mut places)
        {
            let (card, from) = (deal.talon_card(place), TALON + place);
            if shown & 1 != 0 {
                if wanted & bit(card) != 0 {
                    offer(up((card, from)));
                }
                if safe & bit(card) == 0 {
                    columns.offer(card, from, &mut offer);
                }
            }
            shown >>= 1;
        }
    }

    let mut upper = board.laid & !board.grounded & (columns.takers | columns.space_takers);
    while let Some(card) = take_lowest(&mut upper) {
        columns.offer_group(card, &mut offer);
    }
    if deal.rules.returns() {
        let mut returning = board.up & !(board.up >> 1) & !safe;
        while let Some(card) = take_lowest(&mut returning) {
            columns.offer(card, FOUNDATION, &mut offer);
        }
    }
}

/// The columns, as places to move to.
struct Columns<'a> {
    deal: &'a Deal,
    board: &'a Board,
    tops: &'a [u8],
    /// The cards that some column's top takes.
    takers: u64,
    /// The first empty column, which is as good as any other.
    space: Option<Place>,
    /// The cards that it takes from anywhere but the waste.
    space_takers: u64,
}

impl<'a> Columns<'a> {
    fn new(deal: &'a Deal, board: &'a Board, tops: &'a [u8]) -> Columns<'a> {
        let space = tops.iter().position(|&top| top == NONE);
        Columns {
            deal,
            board,
            tops,
            takers: deal.children(board.top_set()),
            space: space.map(|column| column as Place),
            space_takers: space.map_or(0, |_| deal.other_space_fillers()),
        }
    }

    #[inline]
    fn offer(&self, card: u8, from: Place, offer: &mut impl FnMut(Step)) {
        if self.takers & bit(card) != 0 {
            let parents = self.deal.parents(bit(card));
            for (&top, to) in self.tops.iter().zip(0..) {
                if parents & bit(top) != 0 && to != from {
                    offer(Step { card, from, to });
                }
            }
        }
        let fillers = match from {
            TALON.. => self.deal.space_fillers,
            // A whole column gains nothing by moving to an empty one.
            _ => self.space_takers & !self.board.grounded,
        };
        if let Some(to) = self.space.filter(|_| fillers & bit(card) != 0) {
            offer(Step { card, from, to });
        }
    }

    /// Offers the moves of `card` of a column, if it may be lifted with those on it.
    fn offer_group(&self, card: u8, offer: &mut impl FnMut(Step)) {
        let Columns { deal, board, .. } = *self;
        let is_bottom = board.grounded & bit(card) != 0;
        let (may_be_top, may_be_covered) = match deal.rules.groups() {
            Groups::Single => (true, false),
            Groups::Run => (true, true),
            Groups::TopOrColumn => (true, is_bottom),
            Groups::Column => (is_bottom, is_bottom),
        };
        for (&top, from) in self.tops.iter().zip(0..) {
            let mut lifted = top;
            while may_be_covered && lifted != card && board.built & bit(lifted) != 0 {
                lifted = board.under(deal, lifted);
            }
            if lifted == card && may_be_top {
                return self.offer(card, from, offer);
            }
        }
    }
}
