//! Where the piles go, in card widths, and how large that lets the cards be.

use std::mem::discriminant;

use fairdeal_engine::{Layout, Pile, Suit};

use crate::room::{Heap, Room};

pub const CARD_HEIGHT: f32 = 1.4;
/// Below this width, in pixels, a card has a big index across its top and no layout of pips.
pub const NARROW: f32 = 72.0;
/// The strip of a covered card that holds its index, on a narrow or large-print face and on a wide one.
const BIG_INDEX: f32 = 0.365;
pub const SMALL_INDEX: f32 = 0.31;
/// How much of each covered card shows in the waste.
pub const FAN: f32 = 0.4;
/// How far below its place the top card of the thickest reserve lies.
pub const THICKEST: f32 = 0.5;
/// An open reserve keeps room for as many cards as it is dealt, so that nothing moves as it shrinks.
pub const FULL_RESERVE: usize = 13;
const LEAST_GAP: f32 = 0.06;
/// The line over a row, in pixels, which holds the piles' captions.
const CAPTION: f32 = 17.0;
/// The least room over the first row, in pixels.
const HEADROOM: f32 = 4.0;
const MARGIN: f32 = 0.08;
/// Extra room between the columns and the piles beside them.
const AISLE: f32 = 0.2;
const WIDEST_CARD: f32 = 190.0;
/// Below this width, in pixels, a very tall column may change the arrangement.
const SMALL_CARD: f32 = 46.0;
/// Below this an index is hard to read, which is worse than foundations out of their row.
const TINY_CARD: f32 = 36.0;
/// A table lower than this, in pixels, is a phone on its side.
const LOW_TABLE: i32 = 440;
/// How much larger an arrangement must make the cards to be worth a change.
const CLEARLY_LARGER: f32 = 1.12;

/// A distance of which one part grows with the cards and the other, such as a caption, does not.
pub struct Length {
    card_widths: f32,
    pixels: f32,
}

impl Length {
    pub fn in_pixels(&self, card_width: f32) -> f32 {
        self.card_widths * card_width + self.pixels
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// Foundations in a row over the columns, with any stock beside them.
    Traditional,
    /// The same, with Canfield's stock and waste at the foot of the table, near the thumb.
    Upright,
    /// Foundations down one side, for a table too low for two rows.
    Low,
}

/// A pile's place, in slots across and rows down. Without a row it is at the foot of the table.
pub struct Slot {
    pub pile: Pile,
    pub across: f32,
    pub row: Option<f32>,
}

impl Slot {
    fn has_caption(&self) -> bool {
        !matches!(self.pile, Pile::Foundation(_))
    }

    /// How many slots it takes.
    fn span(&self) -> f32 {
        if self.pile == Pile::Waste {
            1.0 + 1.9 * FAN
        } else {
            1.0
        }
    }
}

pub struct Grid {
    pub slots: Vec<Slot>,
    pub slots_across: f32,
    pub card_width: f32,
    /// The depth of column that there is always room for, so that cards seldom change size.
    pub usual_depth: usize,
    has_open_reserve: bool,
}

fn slots(layout: Layout, arrangement: Arrangement) -> Vec<Slot> {
    let columns: u8 = match layout {
        Layout::Canister => 8,
        Layout::Canfield => 4,
    };
    let first_column = match (layout, arrangement) {
        (Layout::Canister, _) => 0.0,
        (Layout::Canfield, Arrangement::Upright) => 1.0 + AISLE,
        (Layout::Canfield, _) => 2.75 + AISLE,
    };
    let is_low = arrangement == Arrangement::Low;
    let mut slots = Vec::new();
    let mut add = |pile, across, row| slots.push(Slot { pile, across, row });
    for (suit, index) in Suit::ALL.into_iter().zip(0u8..) {
        let pile = Pile::Foundation(suit);
        if is_low {
            let beside_the_columns = first_column + f32::from(columns) + AISLE;
            add(pile, beside_the_columns, Some(f32::from(index)));
        } else {
            let centred = first_column + f32::from(columns - 4) / 2.0;
            add(pile, centred + f32::from(index), Some(0.0));
        }
    }
    for index in 0..columns {
        let row = if is_low { 0.0 } else { 1.0 };
        add(
            Pile::Column(index),
            first_column + f32::from(index),
            Some(row),
        );
    }
    if layout == Layout::Canfield {
        add(Pile::Reserve, 0.0, Some(1.0));
        if arrangement == Arrangement::Upright {
            add(Pile::Stock, 0.0, None);
            add(Pile::Waste, first_column, None);
        } else {
            add(Pile::Stock, 0.0, Some(0.0));
            add(Pile::Waste, 1.0, Some(0.0));
        }
    }
    slots
}

/// Gives the reserve the table's whole height, and moves the other piles out of its way.
fn open_the_reserve(slots: &mut [Slot], arrangement: Arrangement) {
    let beside_it = 1.0 + AISLE;
    for slot in slots {
        match (slot.pile, arrangement) {
            (Pile::Reserve, _) => slot.row = Some(0.0),
            (Pile::Stock | Pile::Waste, Arrangement::Upright) => slot.across += beside_it,
            (_, Arrangement::Upright) => {}
            (Pile::Stock, _) => slot.across = beside_it,
            (Pile::Waste, _) => {
                slot.across = beside_it;
                slot.row = Some(1.0);
            }
            _ => slot.across += AISLE,
        }
    }
}

impl Grid {
    /// From the top of the table to a slot that is in a row.
    pub fn top(&self, slot: &Slot) -> Length {
        let row = slot.row.unwrap_or(0.0);
        let is_captioned_first_row = |slot: &Slot| slot.row == Some(0.0) && slot.has_caption();
        let mut pixels = HEADROOM;
        if self.slots.iter().any(is_captioned_first_row) {
            pixels = CAPTION;
        }
        if slot.has_caption() {
            pixels += row * CAPTION;
        }
        Length {
            card_widths: MARGIN + row * (CARD_HEIGHT + MARGIN),
            pixels,
        }
    }

    /// What must be left clear below a slot.
    pub fn foot(&self, slot: &Slot) -> Length {
        let is_below = |other: &Slot| {
            let overlaps =
                other.across < slot.across + 0.9 && slot.across < other.across + other.span();
            other.row.is_none() && slot.row.is_some() && overlaps
        };
        if self.slots.iter().any(is_below) {
            Length {
                card_widths: CARD_HEIGHT + 2.0 * MARGIN,
                pixels: CAPTION,
            }
        } else {
            Length {
                card_widths: MARGIN,
                pixels: 0.0,
            }
        }
    }

    /// How many cards a column of `count` is given room for. Growing by twos halves how often a
    /// column resizes the table, until room is short.
    fn room_for(&self, count: usize) -> usize {
        let beyond = count.saturating_sub(self.usual_depth);
        let spare = if beyond < 8 { beyond % 2 } else { 0 };
        self.usual_depth + beyond + spare
    }

    /// The largest cards that show an `index` strip of every card that is spread out.
    fn largest(&self, heaps: &[Heap], index: f32, room: Room) -> f32 {
        let mut width = room.width as f32 / (self.slots_across * (1.0 + LEAST_GAP) + LEAST_GAP);
        for slot in &self.slots {
            let heap = heaps.iter().find(|heap| heap.pile == slot.pile);
            let count = heap.map_or(0, |heap| heap.cards.len());
            let spread = match slot.pile {
                Pile::Column(_) => (self.room_for(count) - 1) as f32 * index,
                Pile::Reserve if self.has_open_reserve => {
                    (count.max(FULL_RESERVE) - 1) as f32 * index
                }
                Pile::Reserve => THICKEST,
                _ => 0.0,
            };
            let top = self.top(slot);
            let foot = self.foot(slot);
            let pixels = room.height as f32 - top.pixels - foot.pixels;
            width = width.min(pixels / (top.card_widths + CARD_HEIGHT + spread + foot.card_widths));
        }
        width.floor().clamp(8.0, WIDEST_CARD)
    }

    fn fitted(
        layout: Layout,
        has_open_reserve: bool,
        arrangement: Arrangement,
        heaps: &[Heap],
        room: Room,
    ) -> Grid {
        let mut slots = slots(layout, arrangement);
        if has_open_reserve {
            open_the_reserve(&mut slots, arrangement);
        }
        let slots_across = slots
            .iter()
            .map(|slot| slot.across + 1.0)
            .fold(0.0, f32::max);
        if room.left_handed {
            mirror(&mut slots, slots_across);
        }
        let usual_depth = match (layout, arrangement) {
            (Layout::Canister, _) => 10,
            (Layout::Canfield, Arrangement::Upright) => 7,
            (Layout::Canfield, _) => 8,
        };
        let mut grid = Grid {
            slots,
            slots_across,
            card_width: 0.0,
            usual_depth,
            has_open_reserve,
        };
        grid.card_width = grid.largest(heaps, SMALL_INDEX, room);
        if grid.card_width < NARROW || room.large_print {
            grid.card_width = grid.largest(heaps, BIG_INDEX, room);
        }
        grid
    }

    /// The traditional arrangement, unless another suits the screen or gives clearly larger cards.
    pub fn choose(layout: Layout, heaps: &[Heap], room: Room) -> Grid {
        let is_open = heaps.iter().any(|heap| heap.is_open_reserve);
        let fitted = |arrangement, heaps| Grid::fitted(layout, is_open, arrangement, heaps, room);
        let beats = |one, other, heaps| {
            fitted(one, heaps).card_width > fitted(other, heaps).card_width * CLEARLY_LARGER
        };
        let is_for_the_thumb = layout == Layout::Canfield
            && room.is_upright
            && fitted(Arrangement::Upright, &[]).card_width >= TINY_CARD;
        let is_tall = layout == Layout::Canfield && room.height * 10 > room.width * 9;
        let other = if is_for_the_thumb || is_tall {
            Arrangement::Upright
        } else if room.height < LOW_TABLE && room.width > room.height {
            Arrangement::Low
        } else {
            return fitted(Arrangement::Traditional, heaps);
        };

        let mut chosen = Arrangement::Traditional;
        let mut spare = other;
        if is_for_the_thumb || beats(other, chosen, &[]) {
            std::mem::swap(&mut chosen, &mut spare);
        }
        // Only a column that is taller than usual may move the piles.
        let width = fitted(chosen, heaps).card_width;
        let is_squeezed = !is_for_the_thumb || width < fitted(chosen, &[]).card_width;
        if is_squeezed && width < SMALL_CARD && beats(spare, chosen, heaps) {
            chosen = spare;
        }
        let is_illegible = fitted(chosen, heaps).card_width < TINY_CARD;
        if is_squeezed && is_illegible && beats(Arrangement::Low, chosen, heaps) {
            chosen = Arrangement::Low;
        }
        fitted(chosen, heaps)
    }
}

/// Swaps the sides. Columns and foundations still read from left to right.
fn mirror(slots: &mut [Slot], slots_across: f32) {
    let is_same_kind = |a: &Slot, b: &Slot| discriminant(&a.pile) == discriminant(&b.pile);
    for group in slots.chunk_by_mut(is_same_kind) {
        let last = &group[group.len() - 1];
        let shift = slots_across - (last.across + last.span()) - group[0].across;
        for slot in group {
            slot.across += shift;
        }
    }
}
