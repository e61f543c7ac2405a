//! Suits, ranks and cards.

use std::fmt;

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";
const SUIT_LETTERS: &[u8; 4] = b"CDHS";

/// Each byte's place in `letters`, or else a place past the end. A search or a `match` would be
/// mispredicted on most cards of a long file.
const fn places(letters: &[u8]) -> [u8; 256] {
    let (mut table, mut place) = ([u8::MAX; 256], 0);
    while place < letters.len() {
        table[letters[place] as usize] = place as u8;
        place += 1;
    }
    table
}

/// A suit. `suit as usize` is its place in [`Suit::ALL`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suits in alphabetical order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// Whether this is diamonds or hearts.
    #[inline]
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    pub(crate) fn from_letter(letter: u8) -> Option<Suit> {
        let place = const { &places(SUIT_LETTERS) }[usize::from(letter)];
        Suit::ALL.get(usize::from(place)).copied()
    }

    /// The suit in a player's words: `clubs`.
    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", SUIT_LETTERS[*self as usize] as char)
    }
}

/// A rank, from Ace to King.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(0);
    /// The highest rank.
    pub const KING: Rank = Rank(12);

    /// 0 for an Ace, up to 12 for a King.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The rank `steps` higher, wrapping from King to Ace.
    #[inline]
    pub const fn up(self, steps: u8) -> Rank {
        Rank((self.0 + steps % 13) % 13)
    }

    /// How many steps up from `base` this rank is, wrapping from King to Ace.
    #[inline]
    pub const fn above(self, base: Rank) -> u8 {
        (self.0 + 13 - base.0) % 13
    }

    pub(crate) fn from_letter(letter: u8) -> Option<Rank> {
        let place = const { &places(RANK_LETTERS) }[usize::from(letter)];
        (usize::from(place) < RANK_LETTERS.len()).then_some(Rank(place))
    }

    /// The rank in a player's words: `Ace`, `7`, `10`, `Queen`.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King",
        ];
        NAMES[usize::from(self.0)]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", RANK_LETTERS[usize::from(self.0)] as char)
    }
}

/// One of the 52 cards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(rank.0 * 4 + suit as u8)
    }

    /// The inverse of [`Card::index`].
    #[inline]
    pub const fn from_index(index: u8) -> Option<Card> {
        if index < 52 { Some(Card(index)) } else { None }
    }

    /// The deck in index order.
    pub fn all() -> impl Iterator<Item = Card> {
        (0..52).map(Card)
    }

    /// Four times the rank's index, plus the suit's: 0 for `AC`, 51 for `KS`.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 % 4) as usize]
    }

    /// Whether this is a diamond or a heart.
    #[inline]
    pub const fn is_red(self) -> bool {
        self.suit().is_red()
    }

    /// The card in a player's words: `Queen of hearts`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
