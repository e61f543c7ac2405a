//! The card moves of a line, each with where it starts and ends.

use fairdeal_engine::{Card, Move, Pile, Position};

use crate::explore::trail;
use fairdeal_coach::Landing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub card: Card,
    pub from: Pile,
    /// The card that it was properly built on, if it was.
    pub parent: Option<Card>,
    pub to: Landing,
}

impl Play {
    /// The plays of `line`, as far as it is legal.
    pub fn all(start: &Position, line: &[Move]) -> Vec<Play> {
        let trail = trail(start, line);
        let made = trail.iter().zip(line).take(trail.len() - 1);
        made.filter_map(|(now, &mv)| Play::of(now, mv)).collect()
    }

    fn of(position: &Position, mv: Move) -> Option<Play> {
        let card = mv.card()?;
        let (from, depth) = position.locate(card);
        let under = match (from, depth) {
            (Pile::Column(column), 1..) => Some(position.column(column.into())[depth - 1]),
            _ => None,
        };
        Some(Play {
            card,
            from,
            parent: under.filter(|&under| position.builds_on(card, under)),
            to: Landing::of(position, mv),
        })
    }

    /// The parent that it leaves for another, if it does.
    pub fn swaps_from(self) -> Option<Card> {
        self.to.parent().and(self.parent)
    }
}
