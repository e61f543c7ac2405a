//! Where every card is.

use std::fmt;

use arrayvec::ArrayVec;

use crate::{Card, Rank, Rules, Suit};

/// A pile's cards, inline so that copying a position never allocates.
pub(crate) type Stack = ArrayVec<Card, 52>;

#[inline]
pub(crate) fn add(stack: &mut Stack, cards: &[Card]) {
    if !cards.is_empty() {
        stack
            .try_extend_from_slice(cards)
            .expect("a pile has at most 52 cards");
    }
}

/// A place where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Pile {
    /// Counted from 0, and shown to people from 1.
    Column(u8),
    /// Where this suit is built up.
    Foundation(Suit),
    /// Canfield's 13 cards, of which only the top can be played.
    Reserve,
    /// The cards still to be drawn.
    Stock,
    /// The cards drawn.
    Waste,
}

impl Pile {
    /// The pile in a player's words: `column 3`, `the waste`.
    pub fn name(self) -> String {
        match self {
            Pile::Column(_) => format!("column {self}"),
            Pile::Foundation(suit) => format!("the {} foundation", suit.name()),
            _ => format!("the {self}"),
        }
    }
}

/// The pile's short name: `3`, `FH`, `waste`.
impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pile::Column(index) => write!(f, "{}", u16::from(*index) + 1),
            Pile::Foundation(suit) => write!(f, "F{suit}"),
            Pile::Reserve => f.write_str("reserve"),
            Pile::Stock => f.write_str("stock"),
            Pile::Waste => f.write_str("waste"),
        }
    }
}

/// All 52 cards, laid out in a way that the rules allow. Every pile is listed bottom first.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) base: Rank,
    pub(crate) heights: [u8; 4],
    pub(crate) columns: [Stack; 8],
    pub(crate) reserve: Stack,
    pub(crate) stock: Stack,
    pub(crate) waste: Stack,
    pub(crate) redeals_used: u8,
}

// `ArrayVec` clones card by card, which takes several times as long as copying each pile.
impl Clone for Position {
    fn clone(&self) -> Position {
        let mut copy = Position::bare(self.rules, self.base);
        copy.heights = self.heights;
        copy.redeals_used = self.redeals_used;
        for (to, cards) in copy.columns.iter_mut().zip(self.columns()) {
            add(to, cards);
        }
        add(&mut copy.reserve, &self.reserve);
        add(&mut copy.stock, &self.stock);
        add(&mut copy.waste, &self.waste);
        copy
    }
}

impl Position {
    /// A table with no cards on it yet, for this crate to fill.
    pub(crate) fn bare(rules: Rules, base: Rank) -> Position {
        Position {
            rules,
            base,
            heights: [0; 4],
            columns: Default::default(),
            reserve: Stack::new(),
            stock: Stack::new(),
            waste: Stack::new(),
            redeals_used: 0,
        }
    }

    /// The game and its house rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rank that starts each foundation.
    #[inline]
    pub fn base(&self) -> Rank {
        self.base
    }

    /// The columns of the layout, from the left.
    #[inline]
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &[Card]> + Clone {
        let used = &self.columns[..self.rules.column_count()];
        used.iter().map(|column| &**column)
    }

    /// Column `index`, counted from 0; empty if the layout has no such column.
    #[inline]
    pub fn column(&self, index: usize) -> &[Card] {
        self.columns.get(index).map_or(&[], |column| column)
    }

    /// The reserve. Its last card is the one that can be played.
    #[inline]
    pub fn reserve(&self) -> &[Card] {
        &self.reserve
    }

    /// The stock. Its last card is the first one turned.
    #[inline]
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// The waste. Its last card is the one that can be played.
    #[inline]
    pub fn waste(&self) -> &[Card] {
        &self.waste
    }

    /// How many redeals have counted against a limit. With no limit it stays 0, so that a pass
    /// through the stock comes back to an equal position.
    #[inline]
    pub fn redeals_used(&self) -> u8 {
        self.redeals_used
    }

    /// How many more redeals are allowed. `None` is without limit.
    #[inline]
    pub fn redeals_left(&self) -> Option<u8> {
        Some(self.rules.redeals()? - self.redeals_used)
    }

    /// How many cards of `suit` are on their foundation.
    #[inline]
    pub fn height(&self, suit: Suit) -> u8 {
        self.heights[suit as usize]
    }

    /// How many cards are on the foundations in all.
    #[inline]
    pub fn cards_up(&self) -> u8 {
        self.heights.iter().sum()
    }

    /// Whether every card is on the foundations.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.heights == [13; 4]
    }

    /// The cards of any pile.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        match pile {
            Pile::Foundation(suit) => (0..self.height(suit))
                .map(|step| Card::new(self.base.up(step), suit))
                .collect(),
            _ => self.laid(pile).to_vec(),
        }
    }

    /// The exposed card of a pile, unless it is empty.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        match pile {
            Pile::Foundation(suit) => {
                let step = self.height(suit).checked_sub(1)?;
                Some(Card::new(self.base.up(step), suit))
            }
            _ => self.laid(pile).last().copied(),
        }
    }

    /// The pile that holds `card`, and how many cards lie under it.
    pub fn locate(&self, card: Card) -> (Pile, usize) {
        let columns = (0..self.rules.column_count() as u8).map(Pile::Column);
        columns
            .chain([Pile::Waste, Pile::Reserve, Pile::Stock])
            .find_map(|pile| Some((pile, self.laid(pile).iter().position(|&c| c == card)?)))
            .unwrap_or_else(|| {
                let step = card.rank().above(self.base);
                (Pile::Foundation(card.suit()), usize::from(step))
            })
    }

    /// A pile that is stored card by card, which a foundation is not.
    pub(crate) fn laid(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Column(index) => self.column(usize::from(index)),
            Pile::Reserve => &self.reserve,
            Pile::Stock => &self.stock,
            Pile::Waste => &self.waste,
            Pile::Foundation(_) => &[],
        }
    }
}
