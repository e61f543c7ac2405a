//! Where the piles go, in card widths, and how large that lets the cards be.

use fairdeal_engine::{Layout, Pile, Suit};

use crate::{Heap, Room};

pub const CARD_HEIGHT: f32 = 1.4;
/// Below this width, in pixels, a card has a big index across its top and no layout of pips.
pub const NARROW: f32 = 72.0;
/// The strip of a covered card that holds its index, on a narrow or large-print face and on a wide one.
pub const BIG_INDEX: f32 = 0.365;
pub const SMALL_INDEX: f32 = 0.31;
/// How much of each covered card shows in the waste.
pub const FAN: f32 = 0.4;
/// How far below its place the top card of the thickest reserve lies.
pub const THICKEST: f32 = 0.5;
pub const LEAST_GAP: f32 = 0.06;
/// The line over a row, in pixels, which holds the piles' captions.
pub const CAPTION: f32 = 17.0;
/// The least room over the first row, in pixels.
const HEADROOM: f32 = 4.0;
pub const MARGIN: f32 = 0.08;
/// Extra room between the columns and the piles beside them.
const AISLE: f32 = 0.2;
const WIDEST_CARD: f32 = 190.0;
/// Below this width, in pixels, a very tall column may change the arrangement.
const SMALL_CARD: f32 = 46.0;
/// Below this an index is hard to read, which is worse than foundations out of their row.
const TINY_CARD: f32 = 36.0;
/// A table lower than this, in pixels, is a phone on its side.
const LOW_TABLE: f32 = 440.0;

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
}

fn slots(layout: Layout, arrangement: Arrangement) -> Vec<Slot> {
    let (columns, first) = match (layout, arrangement) {
        (Layout::Canister, _) => (8, 0.0),
        (Layout::Canfield, Arrangement::Upright) => (4, 1.0 + AISLE),
        (Layout::Canfield, _) => (4, 2.75 + AISLE),
    };
    let is_low = arrangement == Arrangement::Low;
    let slot = |pile, across, row| Slot { pile, across, row };
    let mut slots = Vec::new();
    for (suit, index) in Suit::ALL.into_iter().zip(0u8..) {
        let (pile, index, columns) = (Pile::Foundation(suit), f32::from(index), f32::from(columns));
        slots.push(match is_low {
            true => slot(pile, first + columns + AISLE, Some(index)),
            false => slot(pile, first + (columns - 4.0) / 2.0 + index, Some(0.0)),
        });
    }
    for index in 0..columns {
        let row = if is_low { 0.0 } else { 1.0 };
        slots.push(slot(
            Pile::Column(index),
            first + f32::from(index),
            Some(row),
        ));
    }
    if layout == Layout::Canfield {
        let (row, waste) = match arrangement {
            Arrangement::Upright => (None, first),
            _ => (Some(0.0), 1.0),
        };
        slots.push(slot(Pile::Reserve, 0.0, Some(1.0)));
        slots.extend([slot(Pile::Stock, 0.0, row), slot(Pile::Waste, waste, row)]);
    }
    slots
}

impl Grid {
    fn has_top_captions(&self) -> bool {
        let is_captioned = |slot: &Slot| !matches!(slot.pile, Pile::Foundation(_));
        (self.slots.iter()).any(|slot| slot.row == Some(0.0) && is_captioned(slot))
    }

    /// The top of a slot that is in a row, as card widths and pixels.
    pub fn top(&self, slot: &Slot) -> (f32, f32) {
        let row = slot.row.unwrap_or(0.0);
        let captions = if matches!(slot.pile, Pile::Foundation(_)) {
            0.0
        } else {
            row
        };
        let first = f32::from(u8::from(self.has_top_captions()));
        (
            MARGIN + row * (CARD_HEIGHT + MARGIN),
            (first * CAPTION).max(HEADROOM) + captions * CAPTION,
        )
    }

    /// What must be left clear below a slot, as card widths and pixels.
    pub fn foot(&self, slot: &Slot) -> (f32, f32) {
        let is_below = |other: &Slot| {
            let overlaps =
                other.across < slot.across + 0.9 && slot.across < other.across + other.span();
            other.row.is_none() && slot.row.is_some() && overlaps
        };
        match self.slots.iter().any(is_below) {
            true => (CARD_HEIGHT + 2.0 * MARGIN, CAPTION),
            false => (MARGIN, 0.0),
        }
    }

    /// The largest cards that show an `index` strip of every card in the columns.
    fn largest(&self, heaps: &[Heap], index: f32, room: Room) -> f32 {
        let by_width = room.width as f32 / (self.slots_across * (1.0 + LEAST_GAP) + LEAST_GAP);
        let by_height = self.slots.iter().map(|slot| {
            let heap = heaps.iter().find(|heap| heap.pile == slot.pile);
            // Growing by twos halves how often a column resizes the table, until room is short.
            let beyond = heap
                .map_or(0, |heap| heap.cards.len())
                .saturating_sub(self.usual_depth);
            let reach = match slot.pile {
                Pile::Column(_) => {
                    let spare = usize::from(beyond < 8) * (beyond % 2);
                    (self.usual_depth + beyond + spare - 1) as f32 * index
                }
                Pile::Reserve => THICKEST,
                _ => 0.0,
            };
            let (top, foot) = (self.top(slot), self.foot(slot));
            (room.height as f32 - top.1 - foot.1) / (top.0 + CARD_HEIGHT + reach + foot.0)
        });
        by_height
            .fold(by_width, f32::min)
            .floor()
            .clamp(8.0, WIDEST_CARD)
    }

    fn fitted(layout: Layout, arrangement: Arrangement, heaps: &[Heap], room: Room) -> Grid {
        let mut slots = slots(layout, arrangement);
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
        };
        let wide = grid.largest(heaps, SMALL_INDEX, room);
        grid.card_width = match wide >= NARROW && !room.large_print {
            true => wide,
            false => grid.largest(heaps, BIG_INDEX, room),
        };
        grid
    }

    /// The traditional arrangement, unless another gives clearly larger cards.
    pub fn choose(layout: Layout, heaps: &[Heap], room: Room) -> Grid {
        let other = match layout {
            Layout::Canfield if room.height * 10 > room.width * 9 => Arrangement::Upright,
            _ if (room.height as f32) < LOW_TABLE && room.width > room.height => Arrangement::Low,
            _ => return Grid::fitted(layout, Arrangement::Traditional, heaps, room),
        };
        let size = |arrangement, heaps| Grid::fitted(layout, arrangement, heaps, room).card_width;
        let (usual, spare) = match size(other, &[]) > size(Arrangement::Traditional, &[]) * 1.12 {
            true => (other, Arrangement::Traditional),
            false => (Arrangement::Traditional, other),
        };
        let is_cramped =
            size(usual, heaps) < SMALL_CARD && size(spare, heaps) > size(usual, heaps) * 1.12;
        let chosen = if is_cramped { spare } else { usual };
        let is_illegible = size(chosen, heaps) < TINY_CARD
            && size(Arrangement::Low, heaps) > size(chosen, heaps) * 1.12;
        Grid::fitted(
            layout,
            if is_illegible {
                Arrangement::Low
            } else {
                chosen
            },
            heaps,
            room,
        )
    }
}

/// Swaps the sides. Columns and foundations still read from left to right.
fn mirror(slots: &mut [Slot], slots_across: f32) {
    let kind = |slot: &Slot| std::mem::discriminant(&slot.pile);
    let shift_of = |slot: &Slot| {
        let group = slots.iter().filter(|other| kind(other) == kind(slot));
        let (left, right) = group.fold((f32::MAX, 0.0f32), |(left, right), other| {
            (
                left.min(other.across),
                right.max(other.across + other.span()),
            )
        });
        slots_across - right - left
    };
    let shifts: Vec<f32> = slots.iter().map(shift_of).collect();
    for (slot, shift) in slots.iter_mut().zip(shifts) {
        slot.across += shift;
    }
}
