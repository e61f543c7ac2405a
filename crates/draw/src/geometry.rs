//! Every pile and card in pixels: a pure function of the piles and the room there is.

use fairdeal_engine::{Card, Layout, Pile};

use crate::grid::*;

const WIDEST_GAP: f32 = 0.2;
/// Where there is room, covered cards show this many pixels, to suit a fingertip.
const FINGERTIP: f32 = 34.0;
/// A step that shows the pip under a wide card's rank. Between this and the index, it is cropped.
const WHOLE_CORNER: f32 = 0.45;
/// A step that shows the second row of most layouts of pips.
const SECOND_ROW: f32 = 0.62;
const WASTE_FAN: usize = 3;

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub width: i32,
    pub height: i32,
    pub left_handed: bool,
    pub large_print: bool,
}

/// A pile's face-up cards, bottom first, and how many lie face down under them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    pub pile: Pile,
    pub cards: Vec<Card>,
    pub face_down: usize,
}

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub card_width: i32,
    pub card_height: i32,
    /// Whether the cards need their narrow faces.
    pub is_narrow: bool,
    /// In the order of the heaps.
    pub areas: Vec<Area>,
    gap: i32,
}

impl Geometry {
    pub fn new(layout: Layout, heaps: &[Heap], room: Room) -> Geometry {
        let grid = Grid::choose(layout, heaps, room);
        let (width, height) = (room.width as f32, room.height as f32);
        let (card, across) = (grid.card_width, grid.slots_across);
        let (card_height, is_narrow) = ((card * CARD_HEIGHT).round(), card < NARROW);
        let gap = ((width - across * card) / (across + 1.0)).min(card * WIDEST_GAP);
        let left = (width - across * (card + gap) + gap) / 2.0;
        let pixels = |(widths, pixels): (f32, f32)| widths * card + pixels;
        let bottom = |slot: &Slot| height - pixels(grid.foot(slot));

        let columns = grid
            .slots
            .iter()
            .filter(|slot| matches!(slot.pile, Pile::Column(_)));
        let reach = columns
            .map(|slot| bottom(slot) - pixels(grid.top(slot)))
            .fold(height, f32::min);
        let roomy = (reach - card_height) / (grid.usual_depth - 1) as f32;
        let usual_step = match is_narrow || room.large_print {
            true => roomy.min((card * WHOLE_CORNER).max(FINGERTIP.min(card * 0.75))),
            false if roomy >= card * SECOND_ROW => card * SECOND_ROW,
            false if roomy >= card * WHOLE_CORNER => card * WHOLE_CORNER,
            false => card * SMALL_INDEX,
        };

        let area = |heap: &Heap| {
            let slot = grid.slots.iter().find(|slot| slot.pile == heap.pile)?;
            let x = left + slot.across * (card + gap);
            let y = slot
                .row
                .map_or(bottom(slot) - card_height, |_| pixels(grid.top(slot)));
            let rect = |(right, down): (f32, f32), (wider, taller): (f32, f32)| Rect {
                x: (x + right) as i32,
                y: (y + down) as i32,
                width: (card + wider) as i32,
                height: (card_height + taller) as i32,
            };
            let (count, depth) = (heap.cards.len(), bottom(slot) - y - card_height);
            let step = usual_step.min(depth / count.saturating_sub(1).max(1) as f32);
            let thickness = (0.14 + 0.03 * heap.face_down as f32).min(THICKEST) * card;
            let sunk = if heap.face_down > 0 { thickness } else { 0.0 };
            // How many are spread out, how far apart, how far down they start, and the room kept.
            let (spread, apart, start, extent) = match heap.pile {
                Pile::Column(_) => (count, (0.0, step), 0.0, (0.0, depth)),
                Pile::Waste => (WASTE_FAN, (FAN * card, 0.0), 0.0, (2.0 * FAN * card, 0.0)),
                Pile::Reserve => (1, (0.0, 0.0), sunk, (0.0, sunk)),
                Pile::Stock | Pile::Foundation(_) => (1, (0.0, 0.0), 0.0, (0.0, 0.0)),
            };
            let hidden = count.saturating_sub(spread);
            let placed = heap.cards.iter().enumerate().map(|(index, &card)| {
                let along = index.saturating_sub(hidden) as f32;
                Placed {
                    card,
                    rect: rect((along * apart.0, start + along * apart.1), (0.0, 0.0)),
                    covered: index < hidden,
                }
            });
            Some(Area {
                pile: heap.pile,
                rect: rect((0.0, 0.0), extent),
                cards: placed.collect(),
            })
        };
        Geometry {
            card_width: card as i32,
            card_height: card_height as i32,
            is_narrow,
            areas: heaps.iter().filter_map(area).collect(),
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
            let card = match area.pile {
                // The backs under the reserve's top are part of the one thing to press.
                Pile::Reserve => area.cards.last(),
                _ => (area.cards.iter()).rfind(|placed| placed.rect.contains(inside)),
            };
            near.then(|| (area.pile, card.map(|placed| placed.card)))
        })
    }
}
