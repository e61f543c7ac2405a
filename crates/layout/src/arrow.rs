//! The arrow that shows a move.

use fairdeal_engine::{Card, Pile};

use crate::geometry::Geometry;
use crate::shapes::Point;

/// The length of the head, in card widths. The rest of the arrow is in proportion to it.
const HEAD: f32 = 0.36;
/// The longest head, in pixels.
const LONGEST_HEAD: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Point,
    pub to: Point,
    head: f32,
}

impl Arrow {
    fn new(geometry: &Geometry, from: Point, to: Point) -> Arrow {
        let head = f32::min(geometry.card_width as f32 * HEAD, LONGEST_HEAD);
        Arrow { from, to, head }
    }

    /// From a card to the pile that it should go to. Both ends keep clear of the cards' indices.
    pub fn of_card(geometry: &Geometry, card: Card, to: Pile) -> Option<Arrow> {
        let placed = geometry.find(card)?;
        let mut from = placed.rect.centre();
        let next = geometry.area(placed.pile)?.cards.get(placed.depth + 1);
        if let Some(next) = next {
            from.y = from.y.min((placed.rect.y + next.rect.y) / 2);
        }
        Some(Arrow::new(geometry, from, middle_of_top(geometry, to)?))
    }

    /// From the stock to the waste, or back again if the stock is empty.
    pub fn of_draw(geometry: &Geometry) -> Option<Arrow> {
        let stock = geometry.area(Pile::Stock)?;
        let mut from = stock.rect.centre();
        let mut to = geometry.area(Pile::Waste)?.rect.corner() + (from - stock.rect.corner());
        // The waste's indices run down the left of its cards, as far as their middle.
        from.y += geometry.card_height / 6;
        to.y = from.y;
        if stock.is_empty() {
            std::mem::swap(&mut from, &mut to);
        }
        Some(Arrow::new(geometry, from, to))
    }

    /// Its corners, from the tail round by the tip.
    pub fn outline(&self) -> [Point; 7] {
        let across = (self.to.x - self.from.x) as f32;
        let down = (self.to.y - self.from.y) as f32;
        let length = f32::sqrt(across * across + down * down).max(1.0);
        let corner = |along: f32, aside: f32| {
            let x = (along * across - aside * down) / length;
            let y = (along * down + aside * across) / length;
            self.from + Point::new(x.round() as i32, y.round() as i32)
        };
        let neck = f32::max(length - self.head, 0.0);
        let shaft = self.head * 0.18;
        let barb = self.head * 0.52;
        [
            corner(0.0, shaft / 2.0),
            corner(neck, shaft),
            corner(neck, barb),
            self.to,
            corner(neck, -barb),
            corner(neck, -shaft),
            corner(0.0, -shaft / 2.0),
        ]
    }
}

/// The middle of a pile's top card, or of its empty place.
fn middle_of_top(geometry: &Geometry, pile: Pile) -> Option<Point> {
    let area = geometry.area(pile)?;
    let top = area.cards.last().map_or(area.rect, |placed| placed.rect);
    Some(top.corner() + Point::new(geometry.card_width / 2, geometry.card_height / 2))
}
