//! What is proven never to happen in a lost game.

use fairdeal_engine::{Card, Pile, Position};
use fairdeal_solver::Cause;

#[derive(Clone, Copy, Debug, Default)]
pub struct CardSet(u64);

impl CardSet {
    pub fn insert(&mut self, card: Card) {
        self.0 |= 1 << card.index();
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    pub fn complement(self) -> CardSet {
        CardSet(!self.0)
    }
}

/// Whatever is not listed may or may not happen.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// Cards that are never played. One in a column stays on the card under it.
    pub never_played: CardSet,
    /// Cards of the stock and waste that never come to the top of the waste.
    pub never_drawn: CardSet,
    pub never_up: CardSet,
    /// At least so many cards stay in the reserve.
    pub reserve_floor: usize,
    /// The fewest that any line tried has left there.
    pub best_reserve: usize,
}

impl Limits {
    /// As much as the solver's `cause` says of `position`.
    pub fn of(position: &Position, cause: &Cause) -> Limits {
        let mut limits = Limits {
            best_reserve: position.reserve().len(),
            ..Limits::default()
        };
        match cause {
            Cause::Immovable(cards) => {
                for &card in cards {
                    let (pile, index) = position.locate(card);
                    for &pinned in &position.cards(pile)[..=index] {
                        limits.never_played.insert(pinned);
                    }
                }
            }
            Cause::BuriedBase(card) => {
                if let Some(cover) = card_over(position, *card) {
                    limits.never_played.insert(cover);
                }
            }
            Cause::StuckReserve(_) => limits.reserve_floor = position.reserve().len(),
            Cause::ReserveNeverEmpties => limits.reserve_floor = 1,
            _ => {}
        }
        limits
    }

    /// If `card` is covered for good in its column, the uppermost of the cards that are fixed on it.
    pub fn lid(&self, position: &Position, card: Card) -> Option<Card> {
        let (Pile::Column(column), index) = position.locate(card) else {
            return None;
        };
        let over = position.column(column.into())[index + 1..].iter().copied();
        over.take_while(|&card| self.never_played.contains(card))
            .last()
    }
}

/// The card that lies directly on `card`, in a column.
pub fn card_over(position: &Position, card: Card) -> Option<Card> {
    let (Pile::Column(column), index) = position.locate(card) else {
        return None;
    };
    position.column(column.into()).get(index + 1).copied()
}
