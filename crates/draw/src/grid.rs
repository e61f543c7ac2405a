//! Where the piles go, in card widths, and how large that lets the cards be.

use fairdeal_engine::{Layout, Pile, Suit};

pub const CARD_HEIGHT: f32 = 1.4;
/// The strip of a covered card that holds its index.
pub const INDEX_HEIGHT: f32 = 0.37;
pub const LEAST_GAP: f32 = 0.07;
/// Extra room between the columns and the piles beside them.
const AISLE: f32 = 0.25;
/// Below this card width, in pixels, a very tall column may change the arrangement.
const SMALL_CARD: f32 = 46.0;

/// Where the foundations lie.
#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Above,
    Block,
    Strip,
}

/// A pile's place, in slots across and rows down.
pub struct Slot {
    pub pile: Pile,
    pub across: f32,
    pub row: f32,
}

pub struct Grid {
    pub slots: Vec<Slot>,
    pub slots_across: f32,
    pub card_width: f32,
}

/// The height of the line over each row, which holds the piles' captions.
pub fn caption_height(card_width: f32) -> f32 {
    (card_width * 0.2).max(16.0)
}

/// The right-handed places. The piles that are tapped most are on the right.
fn slots(layout: Layout, arrangement: Arrangement) -> Vec<Slot> {
    use Arrangement::*;
    let (columns, columns_at, foundations_at) = match (layout, arrangement) {
        (Layout::Canister, Above) => (8, 0.0, 4.0),
        (Layout::Canister, _) => (8, 0.0, 8.0 + AISLE),
        (Layout::Canfield, Above) => (4, 0.0, 0.0),
        (Layout::Canfield, Block) => (4, 2.0 + AISLE, 0.0),
        (Layout::Canfield, Strip) => (4, 1.0 + AISLE, 0.0),
    };
    let mut places = Vec::new();
    for (suit, index) in Suit::ALL.into_iter().zip(0u8..) {
        let (across, row) = match arrangement {
            Above => (index, 0),
            Block => (index % 2, index / 2),
            Strip => (0, index),
        };
        places.push((
            Pile::Foundation(suit),
            foundations_at + f32::from(across),
            row,
        ));
    }
    for index in 0..columns {
        let row = u8::from(arrangement == Above);
        places.push((Pile::Column(index), columns_at + f32::from(index), row));
    }
    if layout == Layout::Canfield {
        let side = columns_at + 4.0 + AISLE;
        let (talon, row) = if arrangement == Block {
            (side + 1.0, 0)
        } else {
            (side, 1)
        };
        places.extend([
            (Pile::Reserve, side, 0),
            (Pile::Stock, talon, row),
            (Pile::Waste, talon, row + 1),
        ]);
    }
    (places.into_iter())
        .map(|(pile, across, row)| Slot {
            pile,
            across,
            row: f32::from(row),
        })
        .collect()
}

impl Grid {
    /// The largest cards that show every index of a column `depth` cards deep.
    fn fitted(slots: Vec<Slot>, depth: usize, width: f32, height: f32) -> Grid {
        let slots_across = slots
            .iter()
            .map(|slot| slot.across + 1.0)
            .fold(0.0, f32::max);
        let by_width = width / (slots_across * (1.0 + LEAST_GAP) + LEAST_GAP);
        let by_height = slots.iter().map(|slot| {
            let covered = match slot.pile {
                Pile::Column(_) => depth - 1,
                Pile::Waste => 2,
                _ => 0,
            };
            let rows = slot.row + 1.0;
            let cards = rows * CARD_HEIGHT + covered as f32 * INDEX_HEIGHT + LEAST_GAP;
            (height - rows * caption_height(height / cards)) / cards
        });
        Grid {
            card_width: by_height.fold(by_width, f32::min).floor().max(8.0),
            slots_across,
            slots,
        }
    }

    /// The grid for a table whose tallest column holds `tallest` cards.
    pub fn choose(layout: Layout, tallest: usize, width: f32, height: f32) -> Grid {
        // Room is kept for ordinary play, so that cards seldom change size during a game.
        let usual = if layout == Layout::Canister { 11 } else { 10 };
        let fit = |kind, depth| Grid::fitted(slots(layout, kind), depth, width, height);
        let best = |depth| {
            let size = |kind: &Arrangement| fit(*kind, depth).card_width as i32;
            let kinds = [Arrangement::Strip, Arrangement::Block, Arrangement::Above];
            kinds
                .into_iter()
                .max_by_key(size)
                .unwrap_or(Arrangement::Above)
        };
        let depth = tallest.max(usual);
        let grid = fit(best(usual), depth);
        let roomiest = fit(best(depth), depth);
        if grid.card_width < SMALL_CARD && roomiest.card_width > grid.card_width * 1.15 {
            roomiest
        } else {
            grid
        }
    }

    /// Swaps the sides. Columns and foundations still read from left to right.
    pub fn mirror(&mut self) {
        let kind = |pile| std::mem::discriminant::<Pile>(&pile);
        let shifts: Vec<f32> = (self.slots.iter())
            .map(|slot| {
                let group = self
                    .slots
                    .iter()
                    .filter(|s| kind(s.pile) == kind(slot.pile));
                let (left, right) = group.fold((f32::MAX, 0.0f32), |(left, right), s| {
                    (left.min(s.across), right.max(s.across + 1.0))
                });
                self.slots_across - right - left
            })
            .collect();
        for (slot, shift) in self.slots.iter_mut().zip(shifts) {
            slot.across += shift;
        }
    }
}
