//! A position as its player knows it.

use crate::{Card, Knowledge, Position};

/// A position with nothing in it that its player has not seen. Its text has `??` for each unseen card.
///
/// Two positions that differ only in where the unseen cards lie give equal views.
///
/// ```
/// use fairdeal_engine::{Card, DealNumber, Game, Knowledge, PlayerView, Position};
///
/// let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
/// let view = PlayerView::new(&deal, Knowledge::at(&deal));
/// assert_eq!(view.to_string().matches("??").count(), 46);
/// assert_eq!(view.to_string().parse(), Ok(view.clone()));
///
/// let mut order: Vec<Card> = view.knowledge().unseen().collect();
/// order.reverse();
/// let sample = view.arranged(&order).unwrap();
/// assert_eq!(PlayerView::new(&sample, view.knowledge()), view);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerView {
    position: Position,
    knowledge: Knowledge,
}

impl PlayerView {
    /// What a player with `knowledge` knows once the game has reached `position`.
    pub fn new(position: &Position, knowledge: Knowledge) -> PlayerView {
        let knowledge = knowledge.after(position);
        PlayerView {
            position: fill(position, knowledge, knowledge.unseen()),
            knowledge,
        }
    }

    /// One position that fits the view: the one with the unseen cards arranged in index order.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which cards have been seen. It holds for every arrangement of the others.
    pub fn knowledge(&self) -> Knowledge {
        self.knowledge
    }

    /// The position with `order` in the unseen places, unless that is not each unseen card once.
    ///
    /// The places run through the reserve, the stock and the waste, each bottom first, as the
    /// `??` do in the text. Nothing is allocated.
    pub fn arranged(&self, order: &[Card]) -> Option<Position> {
        if !self.knowledge.has_unseen_exactly(order) {
            return None;
        }
        Some(fill(&self.position, self.knowledge, order.iter().copied()))
    }
}

fn fill(position: &Position, knowledge: Knowledge, order: impl Iterator<Item = Card>) -> Position {
    let mut filled = position.clone();
    let piles = [&mut filled.reserve, &mut filled.stock, &mut filled.waste];
    let places = piles.into_iter().flat_map(|pile| pile.iter_mut());
    for (place, card) in places.filter(|c| !knowledge.has_seen(**c)).zip(order) {
        *place = card;
    }
    filled
}
