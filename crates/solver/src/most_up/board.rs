//! A position of either layout, small enough to copy at every move.

use fairdeal_engine::{Build, Layout, Pile, Position, Rank, Rules, Spaces, Suit};

use super::Pruning;
use super::suits::{BASE_CARDS, DECK, NONE, bit, pack};

/// What no move changes. The *talon* is the waste and the stock as one row, in drawing order.
pub struct Deal {
    pub rules: Rules,
    pub pruning: Pruning,
    /// The cards that may enter an empty column, from a pile that `spaces` allows.
    pub space_fillers: u64,
    /// The reserve's top when it holds so many cards.
    reserve: [u8; 64],
    /// The reserve's cards when it holds so many.
    reserved: [u64; 64],
    /// The talon's cards at the start.
    talon: [u8; 64],
    /// What each card of a column lies on at the start.
    first_under: [u8; 64],
    /// The cards that may be built on.
    bearers: u64,
    /// The cards that take their own colour.
    same_colour: u64,
}

impl Deal {
    pub fn new(position: &Position, pruning: Pruning) -> Deal {
        let (rules, base) = (position.rules(), position.base());
        let bases_bear = rules.layout() == Layout::Canfield && rules.build_on_base();
        let mut deal = Deal {
            rules,
            pruning,
            space_fillers: match rules.spaces() {
                Spaces::Kings => BASE_CARDS << Rank::KING.above(base),
                Spaces::Any | Spaces::Waste => DECK,
            },
            reserve: [NONE; 64],
            reserved: [0; 64],
            talon: [NONE; 64],
            first_under: [NONE; 64],
            bearers: if bases_bear { DECK } else { DECK ^ BASE_CARDS },
            same_colour: match rules.build() {
                Build::AnySuit => DECK,
                Build::Alternate => 0,
            },
        };
        for (under, &card) in position.reserve().iter().enumerate() {
            deal.reserve[under + 1] = pack(card, base);
            deal.reserved[under + 1] = deal.reserved[under] | bit(pack(card, base));
        }
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        for (slot, &card) in deal.talon.iter_mut().zip(talon) {
            *slot = pack(card, base);
        }
        for pair in position.columns().flat_map(|column| column.windows(2)) {
            deal.first_under[usize::from(pack(pair[1], base))] = pack(pair[0], base);
        }
        deal
    }

    pub fn reserve_top(&self, size: u8) -> u8 {
        self.reserve[usize::from(size & 63)]
    }

    pub fn reserved(&self, size: u8) -> u64 {
        self.reserved[usize::from(size & 63)]
    }

    /// The card that starts at `place` in the talon.
    pub fn talon_card(&self, place: u8) -> u8 {
        self.talon[usize::from(place & 63)]
    }

    /// The cards that may enter an empty column from anywhere but the waste.
    pub fn other_space_fillers(&self) -> u64 {
        match self.rules.spaces() {
            Spaces::Waste => 0,
            Spaces::Any | Spaces::Kings => self.space_fillers,
        }
    }

    /// The cards of the same ranks as `set` whose suits may touch theirs in a column.
    fn matching(&self, set: u64) -> u64 {
        let colour = set | set.rotate_left(32);
        colour.rotate_left(16) | colour & self.same_colour
    }

    /// The cards that may be built on some member of `set`.
    pub fn children(&self, set: u64) -> u64 {
        let ranks = self.matching(set & self.bearers);
        (ranks >> 1 | (ranks & BASE_CARDS) << 12) & DECK
    }

    /// The cards on which some member of `set` may be built.
    pub fn parents(&self, set: u64) -> u64 {
        let ranks = self.matching(set);
        (ranks << 1 | ranks >> 12 & BASE_CARDS) & self.bearers
    }
}

/// Where a card moves from or to: a column from 0 to 7, or one of the constants.
pub type Place = u8;
pub const FOUNDATION: Place = 8;
pub const RESERVE: Place = 9;
/// The card that starts first in the talon. Each later one has the next number.
pub const TALON: Place = 10;

/// A move, with the draws that it needs folded in.
#[derive(Clone, Copy)]
pub struct Step {
    pub card: u8,
    pub from: Place,
    pub to: Place,
}

#[derive(Clone, Copy)]
pub struct Board {
    /// The cards on the foundations.
    pub up: u64,
    /// The cards in the columns.
    pub laid: u64,
    /// Those at the bottom of a column.
    pub grounded: u64,
    /// Those that lie on a parent.
    pub built: u64,
    /// The two bits of that parent's lane.
    lanes: [u64; 2],
    /// The talon's cards, by the places in which they started.
    pub places: u64,
    pub tops: [u8; 8],
    pub reserve: u8,
    /// How many of the talon's cards are in the waste.
    pub waste: u8,
    /// How many redeals are left, if they are limited.
    pub redeals: Option<u8>,
}

impl Board {
    pub fn new(position: &Position, deal: &Deal) -> Board {
        let base = position.base();
        let mut board = Board {
            up: 0,
            laid: 0,
            grounded: 0,
            built: 0,
            lanes: [0; 2],
            places: (1 << (position.waste().len() + position.stock().len())) - 1,
            tops: [NONE; 8],
            reserve: position.reserve().len() as u8,
            waste: position.waste().len() as u8,
            redeals: position.redeals_left(),
        };
        for suit in Suit::ALL {
            for card in position.cards(Pile::Foundation(suit)) {
                board.up |= bit(pack(card, base));
            }
        }
        for (column, cards) in position.columns().enumerate() {
            for card in cards.iter().map(|&card| pack(card, base)) {
                let under = board.tops[column];
                if under == NONE || deal.children(bit(under)) & bit(card) != 0 {
                    board.land(card, column);
                }
                board.laid |= bit(card);
                board.tops[column] = card;
            }
        }
        board
    }

    pub fn cards_up(&self) -> u8 {
        self.up.count_ones() as u8
    }

    /// Three bits for each card: it is on a parent of some suit, at a column's bottom, up, or
    /// still where it started. That is all but the waste, the redeals and the columns' order.
    pub fn key(&self) -> [u64; 3] {
        let [low, high] = self.lanes;
        [low | self.up, high | self.grounded, self.built]
    }

    pub fn top_set(&self) -> u64 {
        self.tops.iter().fold(0, |set, &card| set | bit(card)) & DECK
    }

    /// The card under `card`, which is in a column and not at its bottom.
    pub fn under(&self, deal: &Deal, card: u8) -> u8 {
        if self.built & bit(card) == 0 {
            return deal.first_under[usize::from(card & 63)];
        }
        let lane = (self.lanes[0] >> card & 1) | (self.lanes[1] >> card & 1) << 1;
        let rank = if card % 16 == 12 { 0 } else { card % 16 + 1 };
        lane as u8 * 16 + rank
    }

    pub fn talon_size(&self) -> u8 {
        self.places.count_ones() as u8
    }

    /// The depths in the talon that show in a pass from a waste of `waste` cards: its top, the top
    /// of each draw, and the last card.
    pub fn pass(&self, deal: &Deal, waste: u8) -> u64 {
        let draws = match deal.rules.draw() {
            1 => u64::MAX,
            _ => 0x9249_2492_4924_9249,
        };
        (draws << waste | bit(self.talon_size())) >> 1
    }

    pub fn play(&mut self, deal: &Deal, Step { card, from, to }: Step) {
        let mut top = card;
        match from {
            FOUNDATION => self.up ^= bit(card),
            RESERVE => self.reserve -= 1,
            TALON.. => self.take_from_talon(deal, from - TALON),
            column => top = self.lift(deal, card, usize::from(column & 7)),
        }
        if to == FOUNDATION {
            self.up |= bit(card);
        } else {
            self.land(card, usize::from(to & 7));
            self.tops[usize::from(to & 7)] = top;
        }
    }

    fn take_from_talon(&mut self, deal: &Deal, place: u8) {
        let depth = (self.places & (bit(place) - 1)).count_ones() as u8;
        if self.pass(deal, self.waste) & bit(depth) == 0 {
            self.redeals = self.redeals.map(|left| left - 1);
        }
        self.waste = depth;
        self.places ^= bit(place);
    }

    /// Takes `card` and those on it off a column, refills it, and gives their top.
    fn lift(&mut self, deal: &Deal, card: u8, column: usize) -> u8 {
        let top = self.tops[column];
        if self.grounded & bit(card) == 0 {
            self.tops[column] = self.under(deal, card);
        } else {
            self.tops[column] = NONE;
            if self.reserve > 0 && deal.rules.refills() {
                self.land(deal.reserve_top(self.reserve), column);
                self.reserve -= 1;
            }
        }
        let others = !bit(card);
        self.laid &= others;
        self.grounded &= others;
        self.built &= others;
        self.lanes = self.lanes.map(|plane| plane & others);
        top
    }

    fn land(&mut self, card: u8, column: usize) {
        self.laid |= bit(card);
        match std::mem::replace(&mut self.tops[column], card) {
            NONE => self.grounded |= bit(card),
            parent => {
                self.built |= bit(card);
                self.lanes[0] |= u64::from(parent >> 4 & 1) << card;
                self.lanes[1] |= u64::from(parent >> 5) << card;
            }
        }
    }
}
