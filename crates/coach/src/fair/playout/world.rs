//! A Canfield position that is quick to play on, with what its player has seen.

use fairdeal_engine::{Knowledge, Move, Pile, Position, Suit};

use crate::fair::board::{Frame, UNLIMITED};
use crate::fair::sets::{self, ALL, BASES, NOTHING, Set, has, only, set_of};

/// For each unseen card, the one that takes its place. A seen card stands for itself.
pub type Order = [u8; 64];

/// Where a card is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Waste,
    Reserve,
    Column(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Draws until one of these cards shows, or the stock runs out.
    Draw(Set),
    Up {
        card: u8,
        from: Source,
    },
    Build {
        card: u8,
        from: Source,
        to: u8,
    },
    /// Moves `card` aside, and sends up the one that it covered.
    Free {
        card: u8,
        from: u8,
        to: u8,
    },
}

/// No set but `unseen` holds an unseen card, so what is read from the sets is known to the player.
#[derive(Clone)]
pub struct World {
    pub up: Set,
    pub unseen: Set,
    pub stock: Set,
    pub waste: Set,
    pub columns: [Set; 4],
    pub tops: [u8; 4],
    pub bottoms: [u8; 4],
    /// Cards by their place in `talon`, modulo three. Only those of the pile in question count.
    waste_thirds: [Set; 3],
    stock_thirds: [Set; 3],
    /// The waste lies before `waste_size`, and the stock from `next` to `end`, in drawing order.
    talon: [u8; 64],
    reserve: [u8; 64],
    /// The card on which each lies in its column.
    under: [u8; 64],
    pub waste_size: u8,
    next: u8,
    end: u8,
    pub reserve_size: u8,
    /// How many redeals are left.
    pub redeals: u8,
    /// How many redeals there have been since a card was played.
    idle: u8,
}

impl World {
    pub fn new(position: &Position, knowledge: Knowledge) -> World {
        let number = |card| sets::number(card, position.base());
        let numbers = |pile| position.cards(pile).into_iter().map(number);
        let unseen = set_of(knowledge.unseen().map(number));
        let waste_size = position.waste().len() as u8;
        let mut world = World {
            up: set_of(
                Suit::ALL
                    .map(Pile::Foundation)
                    .into_iter()
                    .flat_map(numbers),
            ),
            unseen,
            stock: set_of(numbers(Pile::Stock)) & !unseen,
            waste: set_of(numbers(Pile::Waste)) & !unseen,
            columns: [0; 4],
            tops: [NOTHING; 4],
            bottoms: [NOTHING; 4],
            waste_thirds: [0; 3],
            stock_thirds: [0; 3],
            talon: [NOTHING; 64],
            reserve: [NOTHING; 64],
            under: [NOTHING; 64],
            waste_size,
            next: waste_size,
            end: waste_size + position.stock().len() as u8,
            reserve_size: position.reserve().len() as u8,
            redeals: position.redeals_left().unwrap_or(UNLIMITED),
            idle: 0,
        };
        for (place, card) in crate::table::talon(position).map(number).enumerate() {
            world.talon[place] = card;
            world.waste_thirds[place % 3] |= only(card) & world.waste;
            world.stock_thirds[place % 3] |= only(card) & world.stock;
        }
        for (place, card) in numbers(Pile::Reserve).enumerate() {
            world.reserve[place] = card;
        }
        for column in 0..4 {
            numbers(Pile::Column(column))
                .for_each(|card| world.put(column, card, card, only(card)));
        }
        world
    }

    /// This world with its unseen cards in another order.
    pub fn arranged(&self, order: &Order) -> World {
        let mut world = self.clone();
        let talon = &mut world.talon[..usize::from(self.end)];
        for pile in [talon, &mut world.reserve[..usize::from(self.reserve_size)]] {
            for card in pile {
                *card = order[usize::from(*card % 64)];
            }
        }
        world
    }

    /// The cards that the foundations take now.
    #[inline]
    pub fn due(&self) -> Set {
        (self.up << 4 | BASES) & (ALL ^ self.up)
    }

    pub fn cards_up(&self) -> u8 {
        self.up.count_ones() as u8
    }

    #[inline]
    pub fn reserve_top(&self) -> u8 {
        self.reserve[usize::from(self.reserve_size.wrapping_sub(1) % 64)]
    }

    /// The card with `depth` others on it in the waste, if there is one and it has been seen.
    #[inline]
    pub fn in_waste(&self, depth: u8) -> Set {
        only(self.talon[usize::from(self.waste_size.wrapping_sub(depth + 1) % 64)]) & self.waste
    }

    #[inline]
    pub fn waste_top(&self) -> u8 {
        self.talon[usize::from(self.waste_size.wrapping_sub(1) % 64)]
    }

    #[inline]
    pub fn under(&self, card: u8) -> u8 {
        self.under[usize::from(card % 64)]
    }

    #[inline]
    pub fn stock_size(&self) -> u8 {
        self.end - self.next
    }

    #[inline]
    pub fn is_stock_seen(&self) -> bool {
        self.stock.count_ones() == u32::from(self.stock_size())
    }

    /// The stock's seen cards that draws of three will show on this pass.
    #[inline]
    pub fn stops(&self) -> Set {
        let last = only(self.talon[usize::from(self.end.wrapping_sub(1) % 64)]);
        (self.stock_thirds[usize::from(self.next + 2) % 3] | last) & self.stock
    }

    /// The seen cards that draws of three will show on the next pass, if `taken` more cards leave
    /// the waste's top first.
    #[inline]
    pub fn next_stops(&self, taken: u8) -> Set {
        let shift = usize::from(self.next - self.waste_size + taken);
        self.waste_thirds[2] & self.waste | self.stock_thirds[(shift + 2) % 3] & self.stock
    }

    /// Whether a draw is legal, and could show something that two idle passes have not.
    #[inline]
    pub fn can_draw(&self) -> bool {
        self.next < self.end || self.waste_size > 0 && self.redeals > 0 && self.idle < 2
    }

    /// Where a card lies that can be played.
    #[inline]
    pub fn source_of(&self, card: u8) -> Source {
        match self.columns.iter().position(|&cards| has(cards, card)) {
            Some(column) => Source::Column(column as u8),
            None if card == self.reserve_top() => Source::Reserve,
            None => Source::Waste,
        }
    }

    /// The step that makes `mv`, which is legal and takes no card back from a foundation.
    pub fn step_of(&self, frame: &Frame, mv: Move) -> Step {
        let Some(card) = mv.card().map(|card| sets::number(card, frame.base)) else {
            return Step::Draw(ALL);
        };
        let from = self.source_of(card);
        match mv {
            Move::ToColumn(_, to) => Step::Build { card, from, to },
            _ => Step::Up { card, from },
        }
    }

    #[inline]
    pub fn make(&mut self, frame: &Frame, step: Step) {
        match step {
            Step::Draw(wanted) => loop {
                self.draw(frame);
                if has(wanted, self.waste_top()) || self.next == self.end {
                    return;
                }
            },
            Step::Up { card, from } => {
                self.take(frame, card, from);
                self.up |= only(card);
            }
            Step::Build { card, from, to } => {
                let (top, cards) = self.take(frame, card, from);
                self.put(to, card, top, cards);
            }
            Step::Free { card, from, to } => {
                let (freed, from) = (self.under(card), Source::Column(from));
                let (top, cards) = self.take(frame, card, from);
                self.put(to, card, top, cards);
                self.take(frame, freed, from);
                self.up |= only(freed);
            }
        }
    }

    /// Makes `step`, with no draw beyond one that shows an unseen card, and tells of each move.
    pub fn spell(&mut self, frame: &Frame, step: Step, mut tell: impl FnMut(Move)) {
        let named = |card| sets::card(card, frame.base);
        match step {
            Step::Draw(wanted) => loop {
                let unseen = self.unseen;
                self.draw(frame);
                tell(Move::Draw);
                if self.unseen != unseen || has(wanted, self.waste_top()) || self.next == self.end {
                    return;
                }
            },
            Step::Up { card, .. } => tell(Move::ToFoundation(named(card))),
            Step::Build { card, to, .. } => tell(Move::ToColumn(named(card), to)),
            Step::Free { card, to, .. } => {
                tell(Move::ToColumn(named(card), to));
                tell(Move::ToFoundation(named(self.under(card))));
            }
        }
        self.make(frame, step);
    }

    #[inline]
    fn draw(&mut self, frame: &Frame) {
        if self.next == self.end {
            (self.next, self.end, self.waste_size) = (0, self.waste_size, 0);
            self.stock_thirds = std::mem::take(&mut self.waste_thirds);
            self.stock = std::mem::take(&mut self.waste);
            self.redeals -= u8::from(self.redeals != UNLIMITED);
            self.idle += 1;
            return;
        }
        for _ in 0..self.stock_size().min(frame.rules.draw() as u8) {
            let card = self.talon[usize::from(self.next % 64)];
            self.talon[usize::from(self.waste_size % 64)] = card;
            self.waste_thirds[usize::from(self.waste_size % 3)] |= only(card);
            self.stock &= !only(card);
            self.unseen &= !only(card);
            self.waste |= only(card);
            self.next += 1;
            self.waste_size += 1;
        }
    }

    /// Lifts `card` and any on it, and gives their top and their set.
    #[inline]
    fn take(&mut self, frame: &Frame, card: u8, from: Source) -> (u8, Set) {
        self.idle = 0;
        let column = match from {
            Source::Waste => {
                self.waste_size -= 1;
                let shown = only(self.waste_top()) & ALL;
                self.waste = self.waste & !only(card) | shown;
                self.unseen &= !shown;
                return (card, only(card));
            }
            Source::Reserve => {
                self.turn_reserve();
                return (card, only(card));
            }
            Source::Column(column) => usize::from(column % 4),
        };
        let (top, before) = (self.tops[column], self.columns[column]);
        if card == self.bottoms[column] {
            let mut refill = NOTHING;
            if self.reserve_size > 0 && frame.rules.refills() {
                refill = self.reserve_top();
                self.turn_reserve();
            }
            self.under[usize::from(refill % 64)] = NOTHING;
            (self.tops[column], self.bottoms[column]) = (refill, refill);
            self.columns[column] = only(refill) & ALL;
            return (top, before);
        }
        while has(self.columns[column], card) {
            self.columns[column] ^= only(self.tops[column]);
            self.tops[column] = self.under(self.tops[column]);
        }
        (top, before ^ self.columns[column])
    }

    #[inline]
    fn turn_reserve(&mut self) {
        self.reserve_size -= 1;
        self.unseen &= !only(self.reserve_top());
    }

    #[inline]
    fn put(&mut self, column: u8, bottom: u8, top: u8, cards: Set) {
        let column = usize::from(column % 4);
        if self.tops[column] == NOTHING {
            self.bottoms[column] = bottom;
        }
        self.under[usize::from(bottom % 64)] = self.tops[column];
        self.tops[column] = top;
        self.columns[column] |= cards;
    }

    /// Among the worlds that moves lead to from one, equal for those that differ only in the
    /// order of their columns.
    pub fn fingerprint(&self) -> u64 {
        let stir = |hash: u64, word: u64| {
            let product = (hash ^ word).wrapping_mul(0xD6E8_FEB8_6659_FD93);
            product ^ product >> 29
        };
        let columns = self.columns.map(|cards| stir(stir(0, cards), 1));
        let counts = [self.waste_size, self.reserve_size, self.redeals, 0];
        let words = [
            columns.into_iter().fold(0, u64::wrapping_add),
            self.unseen,
            u32::from_le_bytes(counts).into(),
        ];
        words.into_iter().fold(stir(0, self.up), stir)
    }
}
