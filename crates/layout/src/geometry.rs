//! Every pile and card in pixels: a pure function of the piles and the room there is.

use fairdeal_engine::{Card, Layout, Pile};

use crate::grid::{CARD_HEIGHT, FAN, FULL_RESERVE, Grid, NARROW, SMALL_INDEX, Slot, THICKEST};
use crate::room::{Heap, Room};
use crate::shapes::{Point, Rect};

const WIDEST_GAP: f32 = 0.2;
/// Where there is room, covered cards show this many pixels, to suit a fingertip.
const FINGERTIP: f32 = 34.0;
/// A step that shows the pip under a wide card's rank. Between this and the index, it is cropped.
const WHOLE_CORNER: f32 = 0.45;
/// A step that shows the second row of most layouts of pips.
const SECOND_ROW: f32 = 0.62;
const WASTE_FAN: usize = 3;

/// A pile, and a card in it unless the pile as a whole is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pile: Pile,
    pub card: Option<Card>,
}

impl Spot {
    pub fn whole(pile: Pile) -> Spot {
        Spot { pile, card: None }
    }
}

/// A face-up card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub card: Card,
    pub pile: Pile,
    /// How many face-up cards lie under it.
    pub depth: usize,
    pub rect: Rect,
    /// Wholly hidden by the cards on it.
    pub covered: bool,
}

/// A pile's part of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub pile: Pile,
    pub rect: Rect,
    /// Its face-up cards, bottom first.
    pub cards: Vec<Placed>,
    pub face_down: usize,
}

impl Area {
    /// The cards of which some part can be seen, bottom first.
    pub fn on_show(&self) -> impl Iterator<Item = &Placed> {
        self.cards.iter().filter(|placed| !placed.covered)
    }

    /// The part of one of its cards that the next card leaves bare.
    pub fn bare_part(&self, placed: &Placed) -> Rect {
        let mut bare = placed.rect;
        if let Some(next) = self.cards.get(placed.depth + 1) {
            let step = next.rect.corner() - placed.rect.corner();
            if step.y > 0 {
                bare.height = step.y;
            } else if step.x > 0 {
                bare.width = step.x;
            }
        }
        bare
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.face_down == 0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub room: Room,
    pub card_width: i32,
    pub card_height: i32,
    /// Whether the cards need their narrow faces.
    pub is_narrow: bool,
    /// In the order of the heaps.
    pub areas: Vec<Area>,
    gap: i32,
}

/// How the cards of one pile are spread out, in pixels.
#[derive(Default)]
struct Spread {
    /// How many of the topmost cards show.
    shown: usize,
    step_across: f32,
    step_down: f32,
    /// How far below the pile's place its cards start.
    sunk: f32,
    /// The room that the pile keeps beyond one card's.
    wider: f32,
    taller: f32,
}

/// A grid, turned into pixels.
struct Ruler {
    grid: Grid,
    room: Room,
    card_width: f32,
    card_height: f32,
    gap: f32,
    left: f32,
}

impl Ruler {
    fn new(grid: Grid, room: Room) -> Ruler {
        let width = room.width as f32;
        let card_width = grid.card_width;
        let spare = width - grid.slots_across * card_width;
        let gap = f32::min(spare / (grid.slots_across + 1.0), card_width * WIDEST_GAP);
        Ruler {
            room,
            card_width,
            card_height: f32::round(card_width * CARD_HEIGHT),
            gap,
            left: (width - grid.slots_across * (card_width + gap) + gap) / 2.0,
            grid,
        }
    }

    fn top(&self, slot: &Slot) -> f32 {
        match slot.row {
            Some(_) => self.grid.top(slot).in_pixels(self.card_width),
            None => self.bottom(slot) - self.card_height,
        }
    }

    fn bottom(&self, slot: &Slot) -> f32 {
        self.room.height as f32 - self.grid.foot(slot).in_pixels(self.card_width)
    }

    /// How much of a covered card shows in a column that is not short of room.
    fn usual_step(&self) -> f32 {
        let card = self.card_width;
        let shortest_column = self
            .grid
            .slots
            .iter()
            .filter(|slot| matches!(slot.pile, Pile::Column(_)))
            .map(|slot| self.bottom(slot) - self.top(slot))
            .fold(self.room.height as f32, f32::min);
        let roomy = (shortest_column - self.card_height) / (self.grid.usual_depth - 1) as f32;
        if card < NARROW || self.room.large_print {
            let for_a_finger = FINGERTIP.min(card * 0.75).max(card * WHOLE_CORNER);
            roomy.min(for_a_finger)
        } else if roomy >= card * SECOND_ROW {
            card * SECOND_ROW
        } else if roomy >= card * WHOLE_CORNER {
            card * WHOLE_CORNER
        } else {
            card * SMALL_INDEX
        }
    }

    fn spread(&self, heap: &Heap, slot: &Slot) -> Spread {
        let squared_up = Spread {
            shown: 1,
            ..Spread::default()
        };
        let count = heap.cards.len();
        let downwards = |places: usize| {
            let below = self.bottom(slot) - self.top(slot) - self.card_height;
            Spread {
                shown: count,
                step_down: self.usual_step().min(below / (places - 1) as f32),
                taller: below,
                ..Spread::default()
            }
        };
        match heap.pile {
            Pile::Column(_) => downwards(count.max(2)),
            Pile::Reserve if heap.is_open_reserve => downwards(count.max(FULL_RESERVE)),
            Pile::Waste => Spread {
                shown: WASTE_FAN,
                step_across: FAN * self.card_width,
                wider: 2.0 * FAN * self.card_width,
                ..squared_up
            },
            Pile::Reserve if heap.face_down > 0 => {
                let thickness = f32::min(0.14 + 0.03 * heap.face_down as f32, THICKEST);
                Spread {
                    sunk: thickness * self.card_width,
                    taller: thickness * self.card_width,
                    ..squared_up
                }
            }
            Pile::Reserve | Pile::Stock | Pile::Foundation(_) => squared_up,
        }
    }

    fn area(&self, heap: &Heap) -> Option<Area> {
        let slot = self.grid.slots.iter().find(|slot| slot.pile == heap.pile)?;
        let x = self.left + slot.across * (self.card_width + self.gap);
        let y = self.top(slot);
        let spread = self.spread(heap, slot);
        let hidden = heap.cards.len().saturating_sub(spread.shown);
        let mut cards = Vec::with_capacity(heap.cards.len());
        for (depth, &card) in heap.cards.iter().enumerate() {
            let steps = depth.saturating_sub(hidden) as f32;
            let rect = Rect {
                x: (x + steps * spread.step_across) as i32,
                y: (y + spread.sunk + steps * spread.step_down) as i32,
                width: self.card_width as i32,
                height: self.card_height as i32,
            };
            cards.push(Placed {
                card,
                pile: heap.pile,
                depth,
                rect,
                covered: depth < hidden,
            });
        }
        Some(Area {
            pile: heap.pile,
            rect: Rect {
                x: x as i32,
                y: y as i32,
                width: (self.card_width + spread.wider) as i32,
                height: (self.card_height + spread.taller) as i32,
            },
            cards,
            face_down: heap.face_down,
        })
    }
}

impl Geometry {
    pub fn new(layout: Layout, heaps: &[Heap], room: Room) -> Geometry {
        let ruler = Ruler::new(Grid::choose(layout, heaps, room), room);
        Geometry {
            room,
            card_width: ruler.card_width as i32,
            card_height: ruler.card_height as i32,
            is_narrow: ruler.card_width < NARROW,
            areas: heaps.iter().filter_map(|heap| ruler.area(heap)).collect(),
            gap: ruler.gap as i32,
        }
    }

    pub fn area(&self, pile: Pile) -> Option<&Area> {
        self.areas.iter().find(|area| area.pile == pile)
    }

    /// Where a face-up card is.
    pub fn find(&self, card: Card) -> Option<Placed> {
        let mut cards = self.areas.iter().flat_map(|area| &area.cards);
        cards.find(|placed| placed.card == card).copied()
    }

    /// What is at a point. A point between two piles counts for the nearer.
    pub fn hit(&self, point: Point) -> Option<Spot> {
        let area = self.areas.iter().find(|area| {
            let inside = area.rect.nearest(point);
            inside.y == point.y && inside.distance(point) <= self.gap / 2 + 1
        })?;
        let inside = area.rect.nearest(point);
        let placed = match area.pile {
            // The backs under the reserve's top are part of the one thing to press.
            Pile::Reserve if area.face_down > 0 => area.cards.last(),
            _ => area.cards.iter().rfind(|card| card.rect.contains(inside)),
        };
        Some(Spot {
            pile: area.pile,
            card: placed.map(|placed| placed.card),
        })
    }
}
