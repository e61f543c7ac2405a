//! Where the arrow keys lead.

use fairdeal_engine::Pile;

use crate::geometry::{Area, Geometry, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Geometry {
    /// A pile's top card, or the pile itself if it shows none.
    pub fn top_of(&self, pile: Pile) -> Spot {
        let top = self.area(pile).and_then(|area| area.cards.last());
        Spot {
            pile,
            card: top.map(|placed| placed.card),
        }
    }

    /// Left and right go through the piles in reading order, and wrap round. Up and down go
    /// through a pile's cards, and then to the nearest pile that way.
    pub fn step(&self, from: Spot, direction: Direction) -> Option<Spot> {
        let here = self.area(from.pile)?;
        let pile = match direction {
            Direction::Left | Direction::Right => self.beside(here, direction),
            Direction::Up | Direction::Down => {
                if let Some(spot) = within(here, from, direction) {
                    return Some(spot);
                }
                self.beyond(here, direction)
            }
        };
        Some(self.top_of(pile?))
    }

    fn beside(&self, here: &Area, direction: Direction) -> Option<Pile> {
        let sign = if direction == Direction::Right { 1 } else { -1 };
        let reading_order = |area: &&Area| {
            let offset = area.rect.corner() - here.rect.corner();
            let ahead = (sign * offset.y, sign * offset.x);
            let has_to_wrap = ahead <= (0, 0);
            (has_to_wrap, ahead)
        };
        Some(self.areas.iter().min_by_key(reading_order)?.pile)
    }

    fn beyond(&self, here: &Area, direction: Direction) -> Option<Pile> {
        let sign = if direction == Direction::Down { 1 } else { -1 };
        let offset = |area: &Area| area.rect.corner() - here.rect.corner();
        let that_way = self.areas.iter().filter(|area| sign * offset(area).y > 0);
        let nearest = that_way.min_by_key(|area| (offset(area).x.abs(), offset(area).y.abs()))?;
        Some(nearest.pile)
    }
}

/// The next card on show in the same pile.
fn within(area: &Area, from: Spot, direction: Direction) -> Option<Spot> {
    let card = from.card?;
    let depth = area.on_show().find(|placed| placed.card == card)?.depth;
    let wanted = match direction {
        Direction::Down => depth + 1,
        _ => depth.checked_sub(1)?,
    };
    let next = area.on_show().find(|placed| placed.depth == wanted)?;
    Some(Spot {
        pile: area.pile,
        card: Some(next.card),
    })
}
