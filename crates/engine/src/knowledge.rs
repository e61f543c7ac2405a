//! What a player has seen.

use crate::{Card, Position};

/// The cards that a player has seen: those that have been face up, in this pass or an earlier one.
///
/// ```
/// use fairdeal_engine::{DealNumber, Game, Knowledge, Move, Position};
///
/// let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(1).unwrap());
/// let drawn = deal.play(Move::Draw)?;
/// let known = Knowledge::at(&deal);
/// assert_eq!(known.unseen().count(), 46);
/// assert_eq!(known.after(&drawn).unseen().count(), 43);
/// # Ok::<(), fairdeal_engine::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge {
    unseen: u64,
}

impl Knowledge {
    /// What someone who comes to `position` sees: all but the stock and the reserve below its top.
    pub fn at(position: &Position) -> Knowledge {
        let covered = position.reserve().iter().rev().skip(1);
        let face_down = covered.chain(position.stock());
        Knowledge {
            unseen: face_down.fold(0, |bits, card| bits | 1 << card.index()),
        }
    }

    /// This knowledge once the game has reached `position`.
    #[must_use]
    pub fn after(self, position: &Position) -> Knowledge {
        Knowledge {
            unseen: self.unseen & Knowledge::at(position).unseen,
        }
    }

    /// Whether `card` has been face up.
    pub fn has_seen(self, card: Card) -> bool {
        self.unseen >> card.index() & 1 == 0
    }

    /// The cards that have never been face up, in index order.
    pub fn unseen(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&card| !self.has_seen(card))
    }
}
