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
    /// How far up the waste the unseen cards reach. Only a text with `??` puts any there.
    buried: u8,
}

fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | 1 << card.index())
}

fn below_top(pile: &[Card]) -> &[Card] {
    &pile[..pile.len().saturating_sub(1)]
}

fn face_down_reserve(position: &Position) -> u64 {
    if position.rules().open_reserve() {
        return 0;
    }
    bits(below_top(position.reserve()))
}

impl Knowledge {
    /// What someone who comes to `position` sees: all but the stock and the reserve's face-down cards.
    pub fn at(position: &Position) -> Knowledge {
        Knowledge {
            unseen: face_down_reserve(position) | bits(position.stock()),
            buried: 0,
        }
    }

    /// Knowledge of all of `position` but the reserve's face-down cards, and those of `unseen`
    /// that are covered in the waste or lie in the stock. It undoes [`Knowledge::unseen`].
    pub fn without(position: &Position, unseen: &[Card]) -> Knowledge {
        let knowledge = Knowledge {
            unseen: face_down_reserve(position) | bits(unseen),
            buried: u8::MAX,
        };
        knowledge.after(position)
    }

    /// This knowledge once the game has reached `position`. Call it after every move.
    #[must_use]
    pub fn after(self, position: &Position) -> Knowledge {
        let covered = below_top(position.waste());
        let covered = &covered[..covered.len().min(self.buried.into())];
        let highest = covered.iter().rposition(|&card| !self.has_seen(card));
        Knowledge {
            unseen: self.unseen & (Knowledge::at(position).unseen | bits(covered)),
            buried: highest.map_or(0, |place| place as u8 + 1),
        }
    }

    /// Whether `cards` are the unseen cards, each once.
    pub(crate) fn has_unseen_exactly(self, cards: &[Card]) -> bool {
        bits(cards) == self.unseen && cards.len() == self.unseen.count_ones() as usize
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
