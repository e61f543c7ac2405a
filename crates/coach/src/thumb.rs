//! A player with no search and no memory, against which to measure the coach.

use fairdeal_engine::{Move, Pile, Position};

/// The first of these that can be made: a card up; the reserve's top to a column, unless on a
/// base card; a whole column on another; a column's top card, if that frees one to go up; the
/// waste's top to a column; a draw. Among equals, the first in the engine's order.
pub fn rule_of_thumb(position: &Position) -> Option<Move> {
    let ranked = |mv| Some((rank(position, mv)?, mv));
    let moves = position.legal_moves().into_iter().filter_map(ranked);
    moves.min_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
}

fn rank(position: &Position, mv: Move) -> Option<u8> {
    let card = match mv {
        Move::ToFoundation(_) => return Some(0),
        Move::Draw => return Some(5),
        Move::ToColumn(card, _) => card,
    };
    let parent = position.top(mv.destination());
    match position.locate(card) {
        (Pile::Reserve, _) => (parent.is_none_or(|on| on.rank() != position.base())).then_some(1),
        (Pile::Column(_), 0) => parent.map(|_| 2),
        (pile @ Pile::Column(column), index) => {
            let under = position.column(column.into())[index - 1];
            let is_due = under.rank().above(position.base()) == position.height(under.suit());
            (is_due && position.top(pile) == Some(card)).then_some(3)
        }
        (Pile::Waste, _) => Some(4),
        (Pile::Foundation(_) | Pile::Stock, _) => None,
    }
}
