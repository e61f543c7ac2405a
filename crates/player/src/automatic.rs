//! The cards that a history may send up by itself.

use fairdeal_engine::{Build, Card, Layout, Move, Pile, Position, Suit};

fn foundation_moves(position: &Position) -> impl Iterator<Item = Card> {
    (position.legal_moves().into_iter()).filter_map(|mv| match mv {
        Move::ToFoundation(card) => Some(card),
        _ => None,
    })
}

/// Whether no winning line needs `card` as a parent, so that sending it up cannot lose the game.
fn is_safe(position: &Position, card: Card) -> bool {
    let rules = position.rules();
    let step = card.rank().above(position.base());
    if rules.layout() == Layout::Canfield {
        // Taking a card from the waste regroups the threes. Columns wrap, so a base card is the
        // parent of the last rank, and returned cards can build all the way round to it.
        let from_waste = position.locate(card).0 == Pile::Waste;
        if from_waste || (rules.build_on_base() && (step == 0 || rules.returns())) {
            return false;
        }
    }
    Suit::ALL.into_iter().all(|suit| {
        let holds_children = rules.build() == Build::AnySuit || suit.is_red() != card.is_red();
        let height = position.height(suit);
        if holds_children {
            height >= step
        } else {
            // A child could come back down to hold a card of this suit.
            !rules.returns() || height + 1 >= step
        }
    })
}

/// A foundation move that provably keeps a winnable game winnable.
pub(crate) fn safe_move(position: &Position, except: &[Card]) -> Option<Move> {
    foundation_moves(position)
        .find(|card| !except.contains(card) && is_safe(position, *card))
        .map(Move::ToFoundation)
}

/// Every card that is safe to send up, each in its turn, with those that it frees.
pub fn safe_moves(position: &Position) -> Vec<Move> {
    let mut position = position.clone();
    let mut moves = Vec::new();
    while let Some(mv) = safe_move(&position, &[]) {
        position.apply(mv).expect("a safe move is legal");
        moves.push(mv);
    }
    moves
}
