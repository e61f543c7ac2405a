//! A Canister's cards on bit masks. Composing one deal plays thousands of games, which the engine
//! is too general for.

use fairdeal_engine::{Build, Card, Groups, Rules, Spaces};

/// A set of cards, by [`Card::index`].
pub(super) type Cards = u64;

const ACES: Cards = 0xF;
const KING: u8 = 12;

/// A card in a column, with what is known about the cards up to it.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub card: u8,
    /// The lowest rank from here down.
    pub lowest: u8,
    /// How many cards from here down lie above a lower rank.
    pub blockers: u8,
    /// The length of the run that ends here.
    pub run: u8,
}

/// What lies under every column. No card has its index, and no card builds on it.
const FLOOR: Slot = Slot {
    card: 63,
    lowest: KING,
    blockers: 0,
    run: 0,
};

/// The top `count` cards of a column go to another, or with `to` at `None`, to a foundation.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: u8,
    pub count: u8,
    pub to: Option<u8>,
}

#[derive(Clone)]
pub(crate) struct CanisterBoard {
    /// Each column over its [`FLOOR`]: at most 7 dealt cards and 12 built on them.
    slots: [[Slot; 20]; 8],
    heights: [u8; 8],
    homes: [u8; 64],
    up: Cards,
    tops: Cards,
    /// For each suit, the suits that it builds with.
    partners: [Cards; 4],
    runs_move: bool,
    kings_only: bool,
}

pub(super) fn members(mut cards: Cards) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if cards == 0 {
            return None;
        }
        let first = cards.trailing_zeros() as u8;
        cards &= cards - 1;
        Some(first)
    })
}

impl CanisterBoard {
    /// A fresh deal.
    pub fn new<'a>(rules: Rules, columns: impl Iterator<Item = &'a [Card]>) -> CanisterBoard {
        let mut board = CanisterBoard {
            slots: [[FLOOR; 20]; 8],
            heights: [0; 8],
            homes: [0; 64],
            up: 0,
            tops: 0,
            partners: match rules.build() {
                Build::Alternate => [0b0110, 0b1001, 0b1001, 0b0110],
                Build::AnySuit => [0b1111; 4],
            },
            runs_move: rules.groups() == Groups::Run,
            kings_only: rules.spaces() == Spaces::Kings,
        };
        for (column, cards) in (0..8).zip(columns) {
            for card in cards {
                board.push(column, card.index());
            }
        }
        board
    }

    /// The slot under the top `depth` cards of a column.
    pub(super) fn slot(&self, column: u8, depth: u8) -> Slot {
        self.slots[usize::from(column)][usize::from(self.height(column) - depth)]
    }

    pub(super) fn height(&self, column: u8) -> u8 {
        self.heights[usize::from(column)]
    }

    /// The column that holds `card`.
    pub(super) fn home(&self, card: u8) -> u8 {
        self.homes[usize::from(card)]
    }

    pub(super) fn tops(&self) -> Cards {
        self.tops
    }

    /// The cards that the foundations take next.
    pub(super) fn due(&self) -> Cards {
        (self.up << 4 | ACES) & !self.up & ((1 << 52) - 1)
    }

    /// The cards that `card` could be built on.
    pub(super) fn parents(&self, card: u8) -> Cards {
        self.partners[usize::from(card % 4)] << (card & !3) << 4 & ((1 << 52) - 1)
    }

    /// The cards still in play, Aces apart, that could be built on `card`.
    pub(super) fn children(&self, card: u8) -> Cards {
        self.partners[usize::from(card % 4)] << (card & !3) >> 4 & !(self.up | ACES)
    }

    /// How many cards of a column may move together.
    pub(super) fn reach(&self, column: u8) -> u8 {
        let run = self.slot(column, 0).run;
        if self.runs_move { run } else { run.min(1) }
    }

    /// An empty column that would take `card`.
    pub(super) fn space_for(&self, card: u8) -> Option<u8> {
        if self.kings_only && card / 4 != KING {
            return None;
        }
        (0..8).find(|&column| self.height(column) == 0)
    }

    /// How many cards lie above a lower rank. At 0, foundation moves alone finish the game.
    pub(super) fn blockers(&self) -> u8 {
        (0..8).map(|column| self.slot(column, 0).blockers).sum()
    }

    /// How many cards are still in the columns.
    pub(super) fn left(&self) -> u8 {
        52 - self.up.count_ones() as u8
    }

    pub(super) fn play(&mut self, Step { from, count, to }: Step) {
        let top = self.slot(from, 0).card;
        self.tops &= !(1 << top);
        match to {
            None => self.up |= 1 << top,
            Some(to) => {
                for at in (0..count).rev() {
                    self.push(to, self.slot(from, at).card);
                }
            }
        }
        self.heights[usize::from(from)] -= count;
        self.tops |= 1 << self.slot(from, 0).card & !(1 << FLOOR.card);
    }

    fn push(&mut self, column: u8, card: u8) {
        let (under, rank) = (self.slot(column, 0), card / 4);
        let linked = self.parents(card) >> under.card & 1 == 1;
        let height = &mut self.heights[usize::from(column)];
        *height += 1;
        self.slots[usize::from(column)][usize::from(*height)] = Slot {
            card,
            lowest: under.lowest.min(rank),
            blockers: under.blockers + u8::from(rank > under.lowest),
            run: if linked { under.run + 1 } else { 1 },
        };
        self.homes[usize::from(card)] = column;
        self.tops = self.tops & !(1 << under.card) | 1 << card;
    }
}
