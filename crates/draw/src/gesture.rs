//! Tells a tap from a drag, and finds the pile that a dropped card was meant for.

use fairdeal_engine::{Card, Pile};

use crate::{Area, Geometry, Point, Rect};

/// How far a press travels, in pixels, before the card follows it.
const FOLLOW: i32 = 4;
/// A press that never gets this far is a tap by an unsteady hand.
const SHAKY_TAP: i32 = 18;

/// One finger or button, held down on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub pile: Pile,
    pub card: Option<Card>,
    start: Point,
    travel: Point,
    farthest: i32,
}

/// What letting go means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    Tap,
    /// The card is meant for this pile, whether or not it may go there.
    Drop(Card, Pile),
    /// Whatever was lifted goes back.
    Nothing,
}

impl Press {
    pub fn new(start: Point, pile: Pile, card: Option<Card>) -> Press {
        Press {
            pile,
            card,
            start,
            travel: (0, 0),
            farthest: 0,
        }
    }

    /// Follows the pointer, and gives the card at the moment that the press becomes a drag of it.
    pub fn move_to(&mut self, (x, y): Point) -> Option<Card> {
        let was_drag = self.is_drag();
        self.travel = (x - self.start.0, y - self.start.1);
        self.farthest = self
            .farthest
            .max(self.travel.0.abs())
            .max(self.travel.1.abs());
        self.card.filter(|_| self.is_drag() && !was_drag)
    }

    pub fn is_drag(&self) -> bool {
        self.farthest >= SHAKY_TAP
    }

    /// How far from its place the card should be shown.
    pub fn offset(&self) -> Option<Point> {
        (self.farthest >= FOLLOW).then_some(self.travel)
    }

    pub fn release(&self, geometry: &Geometry, is_legal: &dyn Fn(Pile) -> bool) -> Release {
        let end = (self.start.0 + self.travel.0, self.start.1 + self.travel.1);
        let stayed_on_stock =
            self.pile == Pile::Stock && geometry.hit(end) == Some((Pile::Stock, None));
        if !self.is_drag() || stayed_on_stock {
            return Release::Tap;
        }
        let dropped = |card| Some(Release::Drop(card, self.landing(card, geometry, is_legal)?));
        self.card.and_then(dropped).unwrap_or(Release::Nothing)
    }

    /// The pile most under the card. If that cannot take it, and the card is not squarely on it,
    /// it was a near miss of the legal pile that it covers a fair part of.
    fn landing(
        &self,
        card: Card,
        geometry: &Geometry,
        is_legal: &dyn Fn(Pile) -> bool,
    ) -> Option<Pile> {
        let (home, placed) = geometry.find(card)?;
        let (x, y) = (placed.rect.x + self.travel.0, placed.rect.y + self.travel.1);
        let rect = Rect {
            x,
            y,
            ..placed.rect
        };
        let most_under = |accept: &dyn Fn(Pile) -> bool| {
            let areas = geometry.areas.iter().filter(|area| accept(area.pile));
            let share = |area: &Area| 100 * area.rect.overlap(rect) / (rect.width * rect.height);
            (areas.map(|area| (share(area), area.pile)))
                .filter(|hit| hit.0 > 0)
                .max_by_key(|hit| hit.0)
        };
        let (share, under) = most_under(&|_| true)?;
        match most_under(is_legal) {
            _ if under == home && share >= 34 => None,
            Some((part, legal)) if share < 67 && part >= 15 => Some(legal),
            _ => (under != home).then_some(under),
        }
    }
}
