//! A Canfield position in 64 bytes, with a reserve whose order is left open.

use fairdeal_engine::{Build, Groups, Move, Pile, Position, Rank, Rules, Spaces, Suit};

use super::sets::{self, ALL, BASES, NOTHING, Set, each, has, only, set_of};

/// In [`Board::redeals`], no limit.
pub const UNLIMITED: u8 = u8::MAX;

/// What stays the same through a search: the rules, and the order of the *talon*, which is the
/// waste and the stock as one row in drawing order.
#[derive(Clone)]
pub struct Frame {
    pub rules: Rules,
    pub base: Rank,
    /// The card in each slot of the talon.
    pub order: [u8; 64],
    /// The slot of each card of the talon.
    slots: [u8; 64],
    /// The cards that each card takes in a column.
    takes: [Set; 64],
    /// The cards that take any.
    parents: Set,
}

impl Frame {
    /// Whether the stock is dealt as in the casino's game.
    #[inline]
    pub fn is_one_pass_by_ones(&self) -> bool {
        self.rules.draw() == 1 && self.rules.redeals() == Some(0)
    }

    fn matches(&self, set: Set) -> Set {
        match self.rules.build() {
            Build::Alternate => sets::opposites(set),
            Build::AnySuit => sets::ranks(set),
        }
    }

    /// The cards that may lie on `card`.
    #[inline]
    pub fn takes(&self, card: u8) -> Set {
        self.takes[usize::from(card % 64)]
    }

    /// The cards that may lie on a member of `set`.
    #[inline]
    pub fn children(&self, set: Set) -> Set {
        let level = self.matches(set & self.parents);
        level >> 4 | (level & BASES) << 48
    }

    /// The cards on which a member of `set` may lie.
    #[inline]
    pub fn parents(&self, set: Set) -> Set {
        let level = self.matches(set);
        (level << 4 | level >> 48) & self.parents
    }
}

/// Where a card is taken from, or put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Column(u8),
    Foundation,
    Reserve,
    /// With so many of the talon's cards before it.
    Talon(u8),
}

/// A card's move, together with any draws that bring it round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub card: u8,
    pub from: Spot,
    pub to: Spot,
}

impl Play {
    /// Makes the play on the engine's `position`, and adds its moves to `line`.
    pub fn spell(self, position: &mut Position, line: &mut Vec<Move>) {
        let card = sets::card(self.card, position.base());
        let drawn = matches!(self.from, Spot::Talon(_));
        loop {
            let mv = match self.to {
                _ if drawn && position.top(Pile::Waste) != Some(card) => Move::Draw,
                Spot::Column(column) => Move::ToColumn(card, column),
                _ => Move::ToFoundation(card),
            };
            position.apply(mv).expect("a board keeps to the rules");
            line.push(mv);
            if mv != Move::Draw {
                return;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// For each card that lies on another, two bits: the suit of that other.
    beneath: u128,
    pub up: Set,
    pub talon: Set,
    /// The talon's slots that still hold a card.
    pub slots: u64,
    /// The reserve's face-down cards.
    pub hidden: Set,
    pub tops: [u8; 4],
    pub bottoms: [u8; 4],
    /// The reserve's face-up card. [`NOTHING`] over hidden cards means that one is about to turn.
    pub reserve: u8,
    pub talon_size: u8,
    /// How many of the talon's cards are in the waste.
    pub waste: u8,
    /// How many redeals are left.
    pub redeals: u8,
}

impl Board {
    /// Reads the talon's order from `position`, and of the reserve's order only its top.
    pub fn new(position: &Position) -> (Frame, Board) {
        let (rules, base) = (position.rules(), position.base());
        let numbers = |pile| (position.cards(pile).into_iter()).map(|c| sets::number(c, base));
        let talon: Vec<u8> = (numbers(Pile::Waste).chain(numbers(Pile::Stock).rev())).collect();
        let mut frame = Frame {
            rules,
            base,
            order: [NOTHING; 64],
            slots: [0; 64],
            takes: [0; 64],
            parents: ALL ^ if rules.build_on_base() { 0 } else { BASES },
        };
        for (slot, &card) in talon.iter().enumerate() {
            frame.order[slot] = card;
            frame.slots[usize::from(card)] = slot as u8;
        }
        frame.takes = std::array::from_fn(|card| frame.children(only(card as u8)));
        let foundations = Suit::ALL.map(Pile::Foundation);
        let mut board = Board {
            beneath: 0,
            up: set_of(foundations.into_iter().flat_map(numbers)),
            talon: set_of(talon.iter().copied()),
            slots: (1 << talon.len()) - 1,
            hidden: set_of(numbers(Pile::Reserve).rev().skip(1)),
            tops: [NOTHING; 4],
            bottoms: [NOTHING; 4],
            reserve: numbers(Pile::Reserve).next_back().unwrap_or(NOTHING),
            talon_size: talon.len() as u8,
            waste: position.waste().len() as u8,
            redeals: position.redeals_left().unwrap_or(UNLIMITED),
        };
        for column in 0..4 {
            numbers(Pile::Column(column)).for_each(|card| board.put(column, card, card));
        }
        (frame, board)
    }

    pub fn is_won(&self) -> bool {
        self.up == ALL
    }

    /// Whether the order of the reserve is certain: one hidden card can only be the one left over.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.hidden & self.hidden.wrapping_sub(1) == 0
    }

    /// This board, on which a card is about to turn, if it turns out to be `card`.
    pub fn turned(mut self, card: u8) -> Board {
        self.hidden ^= only(card);
        self.reserve = card;
        self
    }

    /// This board as it was just before the reserve's top turned.
    pub fn unturned(mut self) -> Board {
        self.hidden |= only(std::mem::replace(&mut self.reserve, NOTHING));
        self
    }

    /// The cards that the foundations take now.
    #[inline]
    pub fn due(&self) -> Set {
        (self.up << 4 | BASES) & (ALL ^ self.up)
    }

    /// The cards in the columns.
    #[inline]
    pub fn laid(&self) -> Set {
        ALL & !(self.up | self.talon | self.hidden | only(self.reserve))
    }

    /// The card on which `card` lies in its column.
    #[inline]
    pub fn parent(&self, card: u8) -> u8 {
        let rank = if card >= 48 { 0 } else { (card | 3) + 1 };
        rank | (self.beneath >> (2 * card)) as u8 & 3
    }

    /// A column's cards, from its top down.
    #[inline]
    pub fn column(&self, column: usize) -> impl Iterator<Item = u8> {
        let (top, bottom) = (self.tops[column], self.bottoms[column]);
        let next = move |&card: &u8| (card != bottom).then(|| self.parent(card));
        std::iter::successors((top != NOTHING).then_some(top), next)
    }

    /// The cards that each column takes. Only the first of several spaces takes any.
    #[inline]
    pub fn takes(&self, frame: &Frame) -> [Set; 4] {
        let mut takes = self.tops.map(|top| frame.takes(top));
        if self.reserve == NOTHING
            && let Some(space) = self.tops.iter().position(|&top| top == NOTHING)
        {
            takes[space] = match frame.rules.spaces() {
                Spaces::Waste => self.talon,
                Spaces::Kings => BASES << (Rank::KING.above(frame.base) * 4),
                Spaces::Any => ALL,
            };
        }
        takes
    }

    /// The cards that may leave `column` for another, with any on them.
    #[inline]
    pub fn movable(&self, frame: &Frame, column: usize) -> Set {
        let (top, bottom) = (self.tops[column], self.bottoms[column]);
        match frame.rules.groups() {
            Groups::TopOrColumn => set_of([top, bottom]),
            Groups::Single => set_of([top]),
            Groups::Column => set_of([bottom]),
            Groups::Run => set_of(self.column(column)),
        }
    }

    /// How many of the talon's cards come before `card`.
    #[inline]
    pub fn depth(&self, frame: &Frame, card: u8) -> u8 {
        let earlier = only(frame.slots[usize::from(card % 64)]) - 1;
        (self.slots & earlier).count_ones() as u8
    }

    /// The depths that draws bring to the top of the waste: on this pass, and on a fresh one.
    #[inline]
    pub fn in_reach(&self, frame: &Frame) -> (u64, u64) {
        let stops = match frame.rules.draw() {
            1 => u64::MAX,
            _ => 0o111_111_111_111_111_111_111,
        };
        let last = only(self.talon_size);
        let fresh = if self.redeals == 0 { 0 } else { stops | last };
        ((stops << self.waste | last) >> 1, fresh >> 1)
    }

    /// How many draws `play` needs first, with any turning over of the waste.
    #[inline]
    pub fn draws(&self, frame: &Frame, play: Play) -> u8 {
        let Spot::Talon(depth) = play.from else {
            return 0;
        };
        let draws_for = |cards: u8| cards.div_ceil(frame.rules.draw() as u8);
        if has(self.in_reach(frame).0, depth) {
            return draws_for(depth + 1 - self.waste);
        }
        draws_for(self.talon_size - self.waste) + 1 + draws_for(depth + 1)
    }

    /// Whether `play` takes the reserve's top card, itself or as a refill.
    #[inline]
    pub fn takes_reserve(&self, play: Play) -> bool {
        match play.from {
            Spot::Column(column) => self.bottoms[usize::from(column % 4)] == play.card,
            from => from == Spot::Reserve,
        }
    }

    /// The board after `play`. The last hidden card turns by itself.
    #[inline]
    pub fn after(mut self, frame: &Frame, play: Play) -> Board {
        let Play { card, from, to } = play;
        let mut top = card;
        match from {
            Spot::Talon(depth) => {
                if self.redeals != UNLIMITED && !has(self.in_reach(frame).0, depth) {
                    self.redeals -= 1;
                }
                self.slots ^= only(frame.slots[usize::from(card % 64)]);
                self.talon ^= only(card);
                self.talon_size -= 1;
                self.waste = depth;
            }
            Spot::Column(column) => {
                let column = usize::from(column % 4);
                top = self.tops[column];
                if self.bottoms[column] == card {
                    self.bottoms[column] = self.take_reserve();
                    self.tops[column] = self.bottoms[column];
                } else {
                    self.tops[column] = self.parent(card);
                    self.beneath &= !(3 << (2 * card));
                }
            }
            Spot::Reserve => drop(self.take_reserve()),
            Spot::Foundation => self.up ^= only(card),
        }
        match to {
            Spot::Column(column) => self.put(column, card, top),
            _ => self.up |= only(card),
        }
        self
    }

    #[inline]
    fn take_reserve(&mut self) -> u8 {
        let card = std::mem::replace(&mut self.reserve, NOTHING);
        if self.is_open()
            && let Some(last) = each(self.hidden).next()
        {
            *self = self.turned(last);
        }
        card
    }

    #[inline]
    fn put(&mut self, column: u8, bottom: u8, top: u8) {
        let column = usize::from(column % 4);
        if self.tops[column] == NOTHING {
            self.bottoms[column] = bottom;
        } else {
            self.beneath |= u128::from(self.tops[column] % 4) << (2 * bottom);
        }
        self.tops[column] = top;
    }

    /// Equal for boards that differ only in the order of their columns, or by free draws.
    #[inline]
    pub fn fingerprint(&self, frame: &Frame) -> u64 {
        let aligned = self.waste.is_multiple_of(3) || self.waste == self.talon_size;
        let free = self.redeals == UNLIMITED && (aligned || frame.rules.draw() == 1);
        let pass = u64::from(if free { 0 } else { self.waste }) | u64::from(self.redeals) << 6;
        let words = [
            self.slots | pass << 50,
            set_of(self.tops) | u64::from(self.reserve) << 52,
            set_of(self.bottoms),
            self.beneath as u64,
            (self.beneath >> 64) as u64,
        ];
        let stir = |hash: u64, word: u64| {
            let product = (hash ^ word).wrapping_mul(0xD6E8_FEB8_6659_FD93);
            product ^ product >> 29
        };
        words.into_iter().fold(stir(0, self.up), stir)
    }
}
