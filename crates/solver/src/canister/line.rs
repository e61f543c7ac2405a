//! Turns a search's steps into the engine's moves.

use fairdeal_engine::{Card, Move, Pile, Position};

use super::board::{COLUMNS, FOUNDATION, Step};
use super::sets::{FLOOR, card_at};

/// The moves that make `steps`. Were a step impossible, the line would stop short of a win.
pub fn spell(start: &Position, steps: &[Step]) -> Vec<Move> {
    let mut line = Line {
        position: start.clone(),
        moves: Vec::with_capacity(2 * steps.len()),
    };
    for &step in steps {
        if line.step(step).is_none() {
            break;
        }
    }
    line.moves
}

struct Line {
    position: Position,
    moves: Vec<Move>,
}

impl Line {
    fn step(&mut self, step: Step) -> Option<()> {
        let card = card_at(step.card);
        match step.to {
            FOUNDATION => {
                if let Some(child) = self.child(card) {
                    self.put_anywhere(child)?;
                }
                self.play(Move::ToFoundation(card))
            }
            COLUMNS => self.put_anywhere(card),
            FLOOR => self.play(Move::ToColumn(card, self.topped_by(None)?)),
            parent => self.play(Move::ToColumn(card, self.topped_by(Some(card_at(parent)))?)),
        }
    }

    /// Moves `card` to a parent, or else to an empty column, which may have to be cleared first.
    fn put_anywhere(&mut self, card: Card) -> Option<()> {
        if let Some(column) = self
            .column_with_parent(card)
            .or_else(|| self.topped_by(None))
        {
            return self.play(Move::ToColumn(card, column));
        }
        let position = &self.position;
        let (column, clearing) = (0..).zip(position.columns()).find_map(|(column, cards)| {
            let whole = position.run_length(cards) == cards.len();
            let to = self.column_with_parent(cards[0]).filter(|_| whole)?;
            Some((column, Move::ToColumn(cards[0], to)))
        })?;
        self.play(clearing)?;
        self.play(Move::ToColumn(card, column))
    }

    fn child(&self, card: Card) -> Option<Card> {
        let (Pile::Column(column), index) = self.position.locate(card) else {
            return None;
        };
        self.position.column(column.into()).get(index + 1).copied()
    }

    fn column_with_parent(&self, card: Card) -> Option<u8> {
        self.column(|top| top.is_some_and(|top| self.position.builds_on(card, top)))
    }

    fn topped_by(&self, card: Option<Card>) -> Option<u8> {
        self.column(|top| top == card)
    }

    fn column(&self, suits: impl Fn(Option<Card>) -> bool) -> Option<u8> {
        (0..8).find(|&column| suits(self.position.top(Pile::Column(column))))
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.position.apply(mv).ok()?;
        self.moves.push(mv);
        Some(())
    }
}
