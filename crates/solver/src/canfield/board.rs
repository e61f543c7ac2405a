//! A Canfield position in a few words of bits.

use fairdeal_engine::{Build, Pile, Position, Rank, Rules, Spaces, Suit};

use super::cards::{
    BASE_CARDS, DECK, NONE, bit, members, other_colour, pack, rank_down, rank_up, twins,
};
use super::pruning::Pruning;

/// Every third bit, from the lowest.
pub const THIRDS: u64 = 0x9249_2492_4924_9249;

/// What no move changes. The *talon* is the waste and the stock as one row, in drawing order.
pub struct Deal {
    pub rules: Rules,
    pub pruning: Pruning,
    pub base: Rank,
    /// The talon cards that start in the hand, which only the open game has.
    pub hand: u64,
    /// The places of the talon cards that do not.
    ordered: u64,
    /// The reserve's top when it holds so many cards.
    pub reserve: [u8; 64],
    /// The reserve's cards when it holds so many.
    reserved: [u64; 64],
    /// Each card's place in the talon at the start.
    pub place: [u8; 64],
    /// The card at each of those places.
    at_place: [u8; 64],
    /// The cards that may be built on each card.
    pub children: [u64; 64],
    /// The cards that may be built on.
    bearers: u64,
    /// The cards that take their own colour.
    same_colour: u64,
}

impl Deal {
    /// Talon cards beyond the first `ordered` go to the hand.
    pub fn new(position: &Position, pruning: Pruning, ordered: Option<u8>) -> Deal {
        let (rules, base) = (position.rules(), position.base());
        let mut deal = Deal {
            rules,
            pruning,
            base,
            hand: 0,
            ordered: u64::MAX,
            reserve: [NONE; 64],
            reserved: [0; 64],
            place: [NONE; 64],
            at_place: [NONE; 64],
            children: [0; 64],
            bearers: if rules.build_on_base() {
                DECK
            } else {
                DECK & !BASE_CARDS
            },
            same_colour: if rules.build() == Build::AnySuit {
                DECK
            } else {
                0
            },
        };
        for (top, &card) in deal.reserve[1..].iter_mut().zip(position.reserve()) {
            *top = pack(card, base);
        }
        for size in 1..=position.reserve().len() {
            deal.reserved[size] = deal.reserved[size - 1] | bit(deal.reserve[size]);
        }
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        for (&card, place) in talon.zip(0..) {
            let card = pack(card, base);
            deal.place[usize::from(card)] = place;
            deal.at_place[usize::from(place)] = card;
        }
        if let Some(ordered) = ordered {
            deal.keep_in_order(bit(ordered) - 1);
        }
        for card in 0..52 {
            deal.children[usize::from(card)] = deal.children(bit(card));
        }
        deal
    }

    /// Puts every talon card in the hand but those at `places`.
    pub fn keep_in_order(&mut self, places: u64) {
        let changed = members(self.ordered ^ places).map(|place| self.at_place[usize::from(place)]);
        self.hand ^= changed.fold(0, |cards, card| cards | bit(card)) & DECK;
        self.ordered = places;
    }

    /// Whether every talon card is at hand at any time, at no cost to the others.
    pub fn talon_is_open(&self) -> bool {
        self.rules.draw() == 1 && self.rules.redeals().is_none()
    }

    pub fn reserved(&self, size: u8) -> u64 {
        self.reserved[usize::from(size & 63)]
    }

    /// The cards that may enter an empty column from anywhere, and not only from the waste.
    pub fn entrants(&self) -> u64 {
        match self.rules.spaces() {
            Spaces::Any => DECK,
            Spaces::Kings => BASE_CARDS << (4 * Rank::KING.above(self.base)),
            Spaces::Waste => 0,
        }
    }

    /// The cards of the same ranks as `set` whose suits may touch theirs in a column.
    fn matching(&self, set: u64) -> u64 {
        let colour = set | twins(set);
        other_colour(colour) | colour & self.same_colour
    }

    /// The cards that may be built on some member of `set`.
    pub fn children(&self, set: u64) -> u64 {
        rank_down(self.matching(set & self.bearers))
    }

    /// The cards on which some member of `set` may be built.
    pub fn parents(&self, set: u64) -> u64 {
        rank_up(self.matching(set)) & self.bearers
    }
}

/// Where a card moves from or to: a column from 0 to 3, or one of the constants.
pub type Place = u8;
pub const FOUNDATION: Place = 4;
pub const RESERVE: Place = 5;
pub const HAND: Place = 6;
/// The talon's first card. Each later one has the next number.
pub const TALON: Place = 7;

/// A move, with the draws that it needs folded in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub card: u8,
    pub from: Place,
    pub to: Place,
}

/// A column is always a run, so its ends and the suit under each card describe it.
#[derive(Clone, Copy)]
pub struct Board {
    /// The cards on the foundations.
    pub up: u64,
    /// The cards in the talon, those in the hand included.
    pub talon: u64,
    /// The same cards, by [`Deal::place`].
    pub places: u64,
    /// For each card that lies on another, the two bits of `card ^ parent ^ 2`.
    pub links: [u64; 2],
    pub tops: [u8; 4],
    pub bottoms: [u8; 4],
    pub reserve: u8,
    /// How many of the talon's cards are not in the hand.
    pub talon_size: u8,
    /// How many of the talon's cards are in the waste.
    pub waste: u8,
    /// How many redeals are left, if they are limited.
    pub redeals: Option<u8>,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let packed = |card: &fairdeal_engine::Card| pack(*card, position.base());
        let set = |pile| (position.cards(pile).iter()).fold(0, |set, c| set | bit(packed(c)));
        let talon = set(Pile::Stock) | set(Pile::Waste);
        let mut board = Board {
            up: Suit::ALL.map(Pile::Foundation).map(set).iter().sum(),
            talon,
            places: (1 << talon.count_ones()) - 1,
            links: [0; 2],
            tops: [NONE; 4],
            bottoms: [NONE; 4],
            reserve: position.reserve().len() as u8,
            talon_size: talon.count_ones() as u8,
            waste: position.waste().len() as u8,
            redeals: position.redeals_left(),
        };
        for (column, cards) in position.columns().enumerate() {
            for card in cards.iter().map(packed) {
                board.land(card, card, column);
            }
        }
        board
    }

    /// This board of a stricter game, as the open game of `deal` has it.
    pub fn opened(&self, deal: &Deal) -> Board {
        let talon_size = (self.talon & !deal.hand).count_ones() as u8;
        // Once the last pass has drawn the ordered cards, only the top one ever shows.
        let is_stack = self.redeals == Some(0) && (1..=self.waste).contains(&talon_size);
        Board {
            talon_size,
            waste: self.waste.min(talon_size),
            redeals: is_stack.then_some(0),
            ..*self
        }
    }

    pub fn is_won(&self) -> bool {
        self.up == DECK
    }

    /// The cards that the foundations take next.
    pub fn wanted(&self) -> u64 {
        (self.up << 4 | BASE_CARDS) & !self.up & DECK
    }

    /// The cards that an empty column takes.
    pub fn entering(&self, deal: &Deal) -> u64 {
        match deal.rules.spaces() {
            Spaces::Waste => self.talon,
            _ => deal.entrants(),
        }
    }

    /// The cards in the columns.
    pub fn laid(&self, deal: &Deal) -> u64 {
        DECK & !(self.up | self.talon | deal.reserved(self.reserve))
    }

    pub fn hand(&self, deal: &Deal) -> u64 {
        self.talon & deal.hand
    }

    /// The pairs of twins that the open game may still swap.
    pub fn alike(&self, deal: &Deal) -> u64 {
        let undecided = deal.hand & !(self.up | BASE_CARDS);
        undecided & twins(undecided)
    }

    /// The talon's cards in drawing order, less the hand.
    pub fn ordered(&self, deal: &Deal) -> impl Iterator<Item = u8> {
        let places = members(self.places & deal.ordered);
        places.map(|place| deal.at_place[usize::from(place & 63)])
    }

    /// Where `card` is, if it can move.
    pub fn place_of(&self, deal: &Deal, mut card: u8) -> Place {
        if self.talon & bit(card) != 0 {
            return TALON + self.depth(deal, card);
        }
        if self.laid(deal) & bit(card) == 0 {
            return RESERVE;
        }
        loop {
            match self.bottoms.iter().position(|&bottom| bottom == card) {
                Some(column) => return column as Place,
                None => card = self.under(card),
            }
        }
    }

    pub fn top_set(&self) -> u64 {
        self.tops.iter().fold(0, |set, &card| set | bit(card)) & DECK
    }

    pub fn bottom_set(&self) -> u64 {
        self.bottoms.iter().fold(0, |set, &card| set | bit(card)) & DECK
    }

    pub fn has_buried_base(&self, deal: &Deal) -> bool {
        self.laid(deal) & BASE_CARDS & !self.top_set() != 0
    }

    /// How many cards lie over base cards in the columns.
    pub fn burial(&self) -> usize {
        (0..4).map(|column| self.burial_in(column)).sum()
    }

    pub fn burial_in(&self, column: usize) -> usize {
        let mut card = self.tops[column];
        let mut depth = 0;
        let mut burial = 0;
        while card != self.bottoms[column] {
            card = self.under(card);
            depth += 1;
            if bit(card) & BASE_CARDS != 0 {
                burial = depth;
            }
        }
        burial
    }

    /// The card under `card`, which is in a column and not at its bottom.
    pub fn under(&self, card: u8) -> u8 {
        let link = (self.links[0] >> card & 1) | (self.links[1] >> card & 1) << 1;
        (if card < 48 { card + 4 } else { card - 48 }) ^ link as u8 ^ 2
    }

    /// How many of the talon's cards come before `card`.
    pub fn depth(&self, deal: &Deal, card: u8) -> u8 {
        (self.places & deal.ordered & (bit(deal.place[usize::from(card & 63)]) - 1)).count_ones()
            as u8
    }

    /// The depths that drawing can bring to the top of the waste, in this pass or the next.
    pub fn drawable(&self, deal: &Deal) -> u64 {
        let fresh = match self.redeals {
            Some(0) => 0,
            _ => self.pass(deal, 0),
        };
        fresh | self.pass(deal, self.waste)
    }

    /// Whether a fresh pass comes to this waste.
    pub fn waste_is_fresh(&self, deal: &Deal) -> bool {
        self.waste.is_multiple_of(3) || self.waste == self.talon_size || deal.rules.draw() == 1
    }

    /// The depths that show in a pass from a waste of `waste` cards: its top, the top of each
    /// draw, and the last card.
    pub fn pass(&self, deal: &Deal, waste: u8) -> u64 {
        let tops = match deal.rules.draw() {
            1 => u64::MAX,
            _ => THIRDS,
        };
        (tops << waste | bit(self.talon_size)) >> 1
    }

    /// How many moves `step` takes, with its draws.
    pub fn moves(&self, deal: &Deal, step: Step) -> u32 {
        let Some(depth) = step.from.checked_sub(TALON) else {
            return 1;
        };
        let (goal, draw) = (depth + 1, deal.rules.draw() as u8);
        let draws = match goal.checked_sub(self.waste) {
            Some(ahead) if ahead % draw == 0 || goal == self.talon_size => ahead.div_ceil(draw),
            _ => (self.talon_size - self.waste).div_ceil(draw) + 1 + goal.div_ceil(draw),
        };
        u32::from(draws) + 1
    }

    #[inline]
    pub fn play(&mut self, deal: &Deal, Step { card, from, to }: Step) {
        let mut top = card;
        match from {
            FOUNDATION => self.up ^= bit(card),
            RESERVE => self.reserve -= 1,
            HAND => self.toggle_in_talon(deal, card),
            TALON.. => {
                if let Some(left) = self.redeals
                    && self.pass(deal, self.waste) & bit(from - TALON) == 0
                {
                    self.redeals = Some(left - 1);
                }
                self.waste = from - TALON;
                self.toggle_in_talon(deal, card);
                self.talon_size -= 1;
            }
            column => top = self.lift(deal, card, usize::from(column & 3)),
        }
        match to {
            FOUNDATION => self.up |= bit(card),
            column => self.land(card, top, usize::from(column & 3)),
        }
    }

    /// Returns `card`, which is on top at `from`, to the hand.
    pub fn unplay(&mut self, deal: &Deal, card: u8, from: Place) {
        match from {
            FOUNDATION => self.up ^= bit(card),
            column => _ = self.lift(deal, card, usize::from(column & 3)),
        }
        self.toggle_in_talon(deal, card);
    }

    /// Swaps `card` and its twin, each of which is in the hand or in an alternating column.
    pub fn swap_twins(&mut self, deal: &Deal, card: u8) {
        let pair = bit(card) | bit(card ^ 1);
        if (self.talon & pair).is_power_of_two() {
            self.toggle_in_talon(deal, card);
            self.toggle_in_talon(deal, card ^ 1);
        }
        for end in self.tops.iter_mut().chain(&mut self.bottoms) {
            *end ^= u8::from(pair & bit(*end) != 0);
        }
        let lying = self.laid(deal) & !self.bottom_set();
        let moved = self.links[0] & !pair | twins(self.links[0] & pair);
        self.links[0] = moved ^ (pair | deal.children(pair)) & lying;
    }

    fn toggle_in_talon(&mut self, deal: &Deal, card: u8) {
        self.talon ^= bit(card);
        self.places ^= bit(deal.place[usize::from(card & 63)]);
    }

    /// Takes `card` and those on it off a column, refills it if the rules do, and gives their top.
    fn lift(&mut self, deal: &Deal, card: u8, column: usize) -> u8 {
        let top = self.tops[column];
        if card == self.bottoms[column] {
            let mut refill = NONE;
            if deal.rules.refills() {
                refill = deal.reserve[usize::from(self.reserve & 63)];
                self.reserve = self.reserve.saturating_sub(1);
            }
            (self.tops[column], self.bottoms[column]) = (refill, refill);
        } else {
            self.tops[column] = self.under(card);
            self.links = self.links.map(|plane| plane & !bit(card));
        }
        top
    }

    fn land(&mut self, card: u8, top: u8, column: usize) {
        match std::mem::replace(&mut self.tops[column], top) {
            NONE => self.bottoms[column] = card,
            parent => {
                let link = u64::from(card ^ parent ^ 2);
                self.links[0] |= (link & 1) << card;
                self.links[1] |= (link >> 1 & 1) << card;
            }
        }
    }
}
