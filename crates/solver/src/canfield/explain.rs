//! Puts the search's findings in the engine's and the player's terms.

use fairdeal_engine::{Move, Position};

use super::board::{Board, Deal, FOUNDATION, Step, TALON};
use super::cards::{BASE_CARDS, members, unpack};
use super::hope::dead_end;
use crate::Cause;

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
pub fn cause(deal: &Deal, board: &Board) -> Cause {
    let Some(reach) = dead_end(deal, board) else {
        return Cause::Exhausted;
    };
    if let Some(base) = members(BASE_CARDS & board.laid(deal) & !reach.exposed).next() {
        Cause::BuriedBase(unpack(base, deal.base))
    } else if reach.reserve == 0 {
        Cause::Exhausted
    } else if reach.reserve == board.reserve {
        Cause::StuckReserve(unpack(deal.reserve[usize::from(board.reserve)], deal.base))
    } else {
        Cause::ReserveNeverEmpties
    }
}
