//! Puts the search's findings in the engine's and the player's terms.

use fairdeal_engine::{Move, Position};

use super::board::{Board, Deal, FOUNDATION, Step, TALON};
use super::cards::{BASE_CARDS, members, unpack};
use super::hope::dead_end;
use crate::Reason;

/// The moves that `steps` stand for, each draw spelt out.
pub fn line(start: &Position, steps: &[Step]) -> Vec<Move> {
    let mut position = start.clone();
    let mut line = Vec::new();
    for step in steps {
        let card = unpack(step.card, start.base());
        while step.from >= TALON && position.waste().last() != Some(&card) {
            position.apply(Move::Draw).expect("the talon has a card");
            line.push(Move::Draw);
        }
        let mv = match step.to {
            FOUNDATION => Move::ToFoundation(card),
            column => Move::ToColumn(card, column),
        };
        position.apply(mv).expect("the search plays by the rules");
        line.push(mv);
    }
    line
}

/// Why `board`, which is lost, is lost. Only cards that lie face up are named.
pub fn reason(deal: &Deal, board: &Board) -> Reason {
    let Some(reach) = dead_end(deal, board) else {
        return Reason::exhausted();
    };
    let blame = |card: u8, fate: &str| {
        let card = unpack(card, deal.base);
        Reason::new(format!("The {} {fate}.", card.name()), vec![card])
    };
    if let Some(base) = members(BASE_CARDS & board.laid(deal) & !reach.exposed).next() {
        blame(
            base,
            "can never be uncovered, so its foundation can never start",
        )
    } else if reach.reserve == 0 {
        Reason::exhausted()
    } else if reach.reserve == board.reserve {
        blame(
            deal.reserve[usize::from(board.reserve)],
            "can never leave the reserve",
        )
    } else {
        Reason::new("The reserve can never be emptied.", Vec::new())
    }
}
