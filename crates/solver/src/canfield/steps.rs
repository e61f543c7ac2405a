//! The moves worth trying from a board, most promising first.

use fairdeal_engine::{Groups, Rank, Spaces};

use super::board::{Board, Deal, FOUNDATION, Place, RESERVE, Step, TALON};
use super::cards::{CLUBS, DECK, NONE, bit, members};

/// The cards that the foundations want and that no card will need as a parent.
///
/// Precondition: `returns=no`. A card qualifies when each card that could lie on it is up or
/// qualifies itself, since a line that builds such a card on it can put that card up instead.
/// This holds when columns wrap, unlike a rule that only compares heights.
fn safe(deal: &Deal, board: &Board) -> u64 {
    if deal.rules.returns() {
        return 0;
    }
    let mut safe = 0;
    loop {
        let next = board.wanted() & !deal.parents(DECK & !(board.up | safe));
        if next == safe {
            return safe;
        }
        safe = next;
    }
}

/// A move of one of `cards` to its foundation that leaves the talon's threes as they are.
fn clearing_step(deal: &Deal, board: &Board, cards: u64) -> Option<Step> {
    let up = |card, from| Step {
        card,
        from,
        to: FOUNDATION,
    };
    let reserve = deal.reserve[usize::from(board.reserve)];
    let exposed = (board.tops.into_iter().zip(0..)).chain([(reserve, RESERVE)]);
    for (card, from) in exposed {
        if cards & bit(card) != 0 {
            return Some(up(card, from));
        }
    }
    let card = members(cards & board.talon).next()?;
    (deal.rules.draw() == 1).then(|| up(card, TALON))
}

/// Appends the steps from `board`.
pub fn list(deal: &Deal, board: &Board, steps: &mut Vec<Step>) {
    let wanted = board.wanted();
    let safe = safe(deal, board);
    if let Some(step) = clearing_step(deal, board, safe) {
        return steps.push(step);
    }
    let accepted = board.tops.map(|top| deal.children[usize::from(top & 63)]);
    let built = accepted.iter().fold(0, |all, cards| all | cards);
    let space = board.tops.iter().position(|&top| top == NONE);
    let fillers = match (space, deal.rules.spaces()) {
        (None, _) => 0,
        (_, Spaces::Any) => DECK,
        (_, Spaces::Kings) => 0xF << (4 * Rank::KING.above(deal.base)),
        (_, Spaces::Waste) => board.talon,
    };
    let mut offer = |card: u8, from: Place, allowed_up: u64, allowed_across: u64, fill: bool| {
        if allowed_up & bit(card) != 0 {
            steps.push(Step {
                card,
                from,
                to: FOUNDATION,
            });
        }
        if allowed_across & (built | fillers) & bit(card) == 0 {
            return;
        }
        for (cards, to) in accepted.into_iter().zip(0..) {
            if cards & bit(card) != 0 && to != from {
                steps.push(Step { card, from, to });
            }
        }
        if let Some(to) = space.filter(|_| fill && fillers & bit(card) != 0) {
            steps.push(Step {
                card,
                from,
                to: to as u8,
            });
        }
    };
    let groups = deal.rules.groups();
    offer(
        deal.reserve[usize::from(board.reserve)],
        RESERVE,
        wanted,
        DECK,
        true,
    );
    for from in 0..4 {
        let (top, bottom) = (board.tops[from], board.bottoms[from]);
        offer(top, from as u8, wanted, 0, false);
        if groups != Groups::Single || top == bottom {
            offer(bottom, from as u8, 0, DECK, false);
        }
    }
    let drawable = board.drawable(deal);
    for cards in [wanted, (built | fillers) & !wanted] {
        for card in members(cards & board.talon) {
            if drawable & bit(board.depth(deal, card)) != 0 {
                offer(card, TALON, wanted, !safe, true);
            }
        }
    }
    for from in 0..4 {
        let mut card = board.tops[from];
        while card != board.bottoms[from] && groups != Groups::Column {
            offer(card, from as u8, 0, DECK, true);
            if groups != Groups::Run {
                break;
            }
            card = board.under(card);
        }
    }
    if deal.rules.returns() {
        for suit in 0..4 {
            if let Some(card) = members(board.up & CLUBS << suit).last() {
                offer(card, FOUNDATION, 0, DECK, true);
            }
        }
    }
}
