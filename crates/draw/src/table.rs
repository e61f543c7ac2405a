//! Every pile and card in pixels: a pure function of the position and the room there is.

use fairdeal_engine::{Card, Pile, Position};

use crate::grid::{CARD_HEIGHT, Grid, INDEX_HEIGHT, LEAST_GAP, caption_height};

const WIDEST_GAP: f32 = 0.22;
/// Where there is room, covered cards show this many pixels, to suit a fingertip.
const FINGERTIP: f32 = 28.0;
const WASTE_FAN: usize = 3;

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn overlap(self, other: Rect) -> i32 {
        let shared = |a: i32, a_size: i32, b: i32, b_size: i32| {
            ((a + a_size).min(b + b_size) - a.max(b)).max(0)
        };
        shared(self.x, self.width, other.x, other.width)
            * shared(self.y, self.height, other.y, other.height)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// A face-up card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub card: Card,
    pub rect: Rect,
    /// Wholly hidden by the cards on it.
    pub covered: bool,
}

/// A pile's part of the table, with its face-up cards bottom first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub pile: Pile,
    pub rect: Rect,
    pub cards: Vec<Placed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub card_width: i32,
    pub card_height: i32,
    pub areas: Vec<Area>,
    gap: i32,
}

/// The face-up cards of a pile, and how many of them are spread out.
fn face_up(position: &Position, pile: Pile) -> (Vec<Card>, usize) {
    match pile {
        Pile::Stock => (Vec::new(), 0),
        Pile::Reserve => (position.top(pile).into_iter().collect(), 1),
        Pile::Foundation(_) => (position.cards(pile), 1),
        Pile::Waste => (position.cards(pile), WASTE_FAN),
        Pile::Column(_) => (position.cards(pile), usize::MAX),
    }
}

impl Table {
    pub fn new(position: &Position, (width, height): Point, left_handed: bool) -> Table {
        let (width, height) = (width as f32, height as f32);
        let tallest = position.columns().map(<[Card]>::len).max().unwrap_or(0);
        let mut grid = Grid::choose(position.rules().layout(), tallest, width, height);
        if left_handed {
            grid.mirror();
        }
        let (card, across) = (grid.card_width, grid.slots_across);
        let card_height = (card * CARD_HEIGHT).round();
        let gap = ((width - across * card) / (across + 1.0)).min(card * WIDEST_GAP);
        let left = (width - across * (card + gap) + gap) / 2.0;
        let (caption, bottom) = (caption_height(card), height - card * LEAST_GAP);
        let widest_step = (card * INDEX_HEIGHT * 1.05).max(FINGERTIP.min(card * 0.65));

        let areas = grid.slots.iter().map(|slot| {
            let x = (left + slot.across * (card + gap)) as i32;
            let y = caption + slot.row * (card_height + caption);
            let rect_at = |y: f32, height: f32| Rect {
                x,
                y: y as i32,
                width: card as i32,
                height: height as i32,
            };
            let (cards, spread) = face_up(position, slot.pile);
            let hidden = cards.len().saturating_sub(spread);
            let steps = (cards.len() - hidden).saturating_sub(1).max(1) as f32;
            let step = widest_step.min((bottom - y - card_height) / steps);
            let reach = match slot.pile {
                Pile::Column(_) => bottom - y,
                Pile::Waste => (card_height + 2.0 * widest_step).min(bottom - y),
                _ => card_height,
            };
            let placed = cards.into_iter().enumerate().map(|(index, card)| Placed {
                card,
                rect: rect_at(y + index.saturating_sub(hidden) as f32 * step, card_height),
                covered: index < hidden,
            });
            Area {
                pile: slot.pile,
                rect: rect_at(y, reach),
                cards: placed.collect(),
            }
        });
        Table {
            card_width: card as i32,
            card_height: card_height as i32,
            areas: areas.collect(),
            gap: gap as i32,
        }
    }

    pub fn area(&self, pile: Pile) -> Option<&Area> {
        self.areas.iter().find(|area| area.pile == pile)
    }

    /// Where a face-up card is.
    pub fn find(&self, card: Card) -> Option<(Pile, Placed)> {
        self.areas.iter().find_map(|area| {
            let placed = area.cards.iter().find(|placed| placed.card == card)?;
            Some((area.pile, *placed))
        })
    }

    /// The pile at a point, and the card there. A near miss counts for the nearer pile.
    pub fn hit(&self, (x, y): Point) -> Option<(Pile, Option<Card>)> {
        self.areas.iter().find_map(|area| {
            let inside = (x.clamp(area.rect.x, area.rect.x + area.rect.width - 1), y);
            let near = (inside.0 - x).abs() <= self.gap / 2 + 1 && area.rect.contains(inside);
            let card = area
                .cards
                .iter()
                .rfind(|placed| placed.rect.contains(inside));
            near.then(|| (area.pile, card.map(|placed| placed.card)))
        })
    }

    /// The pile that `rect` overlaps most, of those that `accept` allows.
    pub fn drop_target(&self, rect: Rect, accept: impl Fn(Pile) -> bool) -> Option<Pile> {
        (self.areas.iter())
            .filter(|area| area.rect.overlap(rect) > 0 && accept(area.pile))
            .max_by_key(|area| area.rect.overlap(rect))
            .map(|area| area.pile)
    }
}
