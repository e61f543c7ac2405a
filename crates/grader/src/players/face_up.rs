//! A position as a person at the table sees it.

use fairdeal_engine::{Card, Move, Pile, Position};

/// The face-up part of a position. Players are handed this, so they cannot peek.
#[derive(Clone, Copy)]
pub(crate) struct FaceUp<'a>(&'a Position);

/// Where a card that can move lies.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Reserve,
    Waste,
    Foundation,
    /// With the cards that would stay behind, bottom first.
    Column(&'a [Card]),
}

impl<'a> FaceUp<'a> {
    pub fn source(self, card: Card) -> Source<'a> {
        match self.0.locate(card) {
            (Pile::Column(index), below) => Source::Column(&self.column(index)[..below]),
            (Pile::Reserve, _) => Source::Reserve,
            (Pile::Foundation(_), _) => Source::Foundation,
            (Pile::Waste | Pile::Stock, _) => Source::Waste,
        }
    }

    pub fn column(self, index: u8) -> &'a [Card] {
        self.0.column(index.into())
    }

    pub fn columns(self) -> impl Iterator<Item = &'a [Card]> {
        self.0.columns()
    }

    pub fn reserve_top(self) -> Option<Card> {
        self.0.top(Pile::Reserve)
    }

    pub fn builds_on(self, card: Card, parent: Card) -> bool {
        self.0.builds_on(card, parent)
    }

    /// The card's place in its foundation, from 0 for the base rank.
    pub fn step(self, card: Card) -> u8 {
        card.rank().above(self.0.base())
    }

    /// How many cards of its suit must go up before this one can.
    pub fn wait(self, card: Card) -> u8 {
        self.step(card).saturating_sub(self.0.height(card.suit()))
    }
}

/// Plays by `choose` until the game is won, the player gives up, or three passes through the
/// stock bring no move.
pub(crate) fn wins(
    deal: &Position,
    mut choose: impl FnMut(FaceUp, &[Move]) -> Option<Move>,
) -> bool {
    const LONGEST_GAME: usize = 1000;
    let mut position = deal.clone();
    let mut idle_redeals = 0;
    for _ in 0..LONGEST_GAME {
        let Some(mv) = choose(FaceUp(&position), &position.legal_moves()) else {
            break;
        };
        match mv {
            Move::Draw => idle_redeals += u8::from(position.stock().is_empty()),
            _ => idle_redeals = 0,
        }
        if idle_redeals == 3 || position.apply(mv).is_err() || position.is_won() {
            break;
        }
    }
    position.is_won()
}
