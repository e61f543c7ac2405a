//! What pointing at a pile means, by finger, mouse, key or menu alike.

use fairdeal_engine::{Card, Move, Pile, Position, Suit};

/// The outcome of a tap.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    Play(Move),
    /// The selection from now on, and why the tap did not do what was asked, if it did not.
    Select(Option<Card>, Option<String>),
}

impl Tap {
    /// A tap in `pile`, on the card `hit` if there is one, while `selected` is held.
    pub fn on(position: &Position, selected: Option<Card>, pile: Pile, hit: Option<Card>) -> Tap {
        if pile == Pile::Stock {
            return Tap::Play(Move::Draw);
        }
        let lifted = hit.map(|card| position.can_lift(card).map(|()| card));
        let (pick, refusal) = match lifted.transpose() {
            Ok(pick) => (pick, None),
            Err(why) => (None, Some(why.to_string())),
        };
        match selected {
            Some(card) if hit == Some(card) => {
                let home = move_to(position, card, Pile::Foundation(card.suit()));
                home.map_or(Tap::Select(None, None), Tap::Play)
            }
            Some(card) if position.locate(card).0 != pile => move_to(position, card, pile)
                .map_or_else(|why| Tap::Select(pick, Some(why)), Tap::Play),
            _ => Tap::Select(pick, refusal),
        }
    }
}

/// The legal move that takes `card` to `pile`, or why there is none.
pub fn move_to(position: &Position, card: Card, pile: Pile) -> Result<Move, String> {
    let mv = match pile {
        Pile::Column(column) => Move::ToColumn(card, column),
        Pile::Foundation(suit) if suit == card.suit() => Move::ToFoundation(card),
        Pile::Foundation(suit) => {
            return Err(format!("Only {} go on that foundation", suit.name()));
        }
        _ => return Err(format!("No card can be put on {}", pile.name())),
    };
    (position.play(mv).map(|_| mv)).map_err(|why| why.to_string())
}

/// Where one tap sends `card`: its foundation, else another card, else an empty column.
pub fn best_move(position: &Position, card: Card) -> Option<Move> {
    let heads_column = matches!(position.locate(card), (Pile::Column(_), 0));
    (position.legal_moves().into_iter())
        .filter(|mv| mv.card() == Some(card))
        .filter_map(|mv| match (mv, position.top(mv.destination())) {
            (Move::ToFoundation(_), _) => Some((0, mv)),
            (_, Some(_)) => Some((1, mv)),
            (_, None) => (!heads_column).then_some((2, mv)),
        })
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, mv)| mv)
}

/// Every card that can be picked up, whether or not it has somewhere to go.
pub fn sources(position: &Position) -> Vec<Card> {
    let in_columns = position
        .columns()
        .flat_map(|cards| cards.iter().rev().copied());
    let others = [Pile::Reserve, Pile::Waste].into_iter();
    let tops = (others.chain(Suit::ALL.map(Pile::Foundation))).filter_map(|p| position.top(p));
    (in_columns.chain(tops))
        .filter(|&card| position.can_lift(card).is_ok())
        .collect()
}
