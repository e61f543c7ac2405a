//! The pictures on the cards: a deck's, from its file, or plain ones that need no file.

use fairdeal_engine::{Card, Rank, Suit};
use fairdeal_player::Deck;
use fairdeal_words::{Catalogue, Language, names};

/// Where each kind of picture starts in a deck's file, which has one piece of SVG a line.
const NARROW_FACES: usize = 52;
const RANK_MARKS: usize = 104;
const SUIT_MARKS: usize = 117;
const SUIT_ICONS: usize = 121;
const LINES: usize = 125;

/// A deck, with one language's letters on it.
#[derive(Clone, Copy, PartialEq)]
pub struct Pack {
    pub deck: Deck,
    pub language: Language,
}

/// Where a set of faces came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Artwork {
    Pack(Pack),
    Plain(Language),
}

impl Artwork {
    pub fn language(self) -> Language {
        match self {
            Artwork::Pack(pack) => pack.language,
            Artwork::Plain(language) => language,
        }
    }
}

pub struct Faces {
    pub artwork: Artwork,
    lines: Vec<String>,
}

/// What the styles call a suit.
pub fn suit_class(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
        Suit::Hearts => "hearts",
        Suit::Spades => "spades",
    }
}

/// The selector after each symbol keeps it from being drawn as an emoji.
fn suit_symbol(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "♣\u{fe0e}",
        Suit::Diamonds => "♦\u{fe0e}",
        Suit::Hearts => "♥\u{fe0e}",
        Suit::Spades => "♠\u{fe0e}",
    }
}

fn svg(size: &str, content: &str) -> String {
    format!(r#"<svg viewBox="0 0 {size}" fill="currentColor" aria-hidden="true">{content}</svg>"#)
}

/// Text whose foot is centred on a point.
fn lettering(text: &str, x: u8, y: u8, size: u8) -> String {
    let style = r#"font-weight="700" text-anchor="middle""#;
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" {style}>{text}</text>"#)
}

impl Faces {
    pub fn read(pack: Pack, file: &[u8]) -> Option<Faces> {
        let text = str::from_utf8(file).ok()?;
        let lines: Vec<String> = text.lines().map(String::from).collect();
        let artwork = Artwork::Pack(pack);
        (lines.len() >= LINES).then_some(Faces { artwork, lines })
    }

    /// Faces set in the browser's own type.
    pub fn plain(words: &Catalogue) -> Faces {
        let index = |rank| words.plain(&names::rank_mark(rank));
        let face = |card: Card| {
            let suit = suit_symbol(card.suit());
            let parts = [
                lettering(&index(card.rank()), 21, 28, 30),
                lettering(suit, 79, 28, 32),
                lettering(suit, 20, 62, 30),
                lettering(suit, 56, 124, 72),
            ];
            parts.concat()
        };
        let ranks = (0..13).map(|steps| Rank::ACE.up(steps));
        let mut lines: Vec<String> = Card::all().map(face).collect();
        lines.extend_from_within(..);
        lines.extend(ranks.map(|rank| lettering(&index(rank), 50, 60, 46)));
        lines.extend(Suit::ALL.map(|suit| lettering(suit_symbol(suit), 50, 116, 58)));
        lines.extend(Suit::ALL.map(|suit| lettering(suit_symbol(suit), 12, 21, 28)));
        let artwork = Artwork::Plain(words.language());
        Faces { artwork, lines }
    }

    pub fn is_large_print(&self) -> bool {
        matches!(self.artwork, Artwork::Pack(pack) if pack.deck == Deck::LargePrint)
    }

    fn faces(&self, is_narrow: bool) -> &[String] {
        let first = if is_narrow { NARROW_FACES } else { 0 };
        &self.lines[first..first + 52]
    }

    pub fn face(&self, card: Card, is_narrow: bool) -> String {
        svg("100 140", &self.faces(is_narrow)[usize::from(card.index())])
    }

    /// Every face, a line each.
    pub fn whole(&self, is_narrow: bool) -> String {
        self.faces(is_narrow).join("\n")
    }

    /// What an empty foundation shows: the rank that starts it, over its suit.
    pub fn foundation_mark(&self, base: Rank, suit: Suit) -> String {
        let rank = &self.lines[RANK_MARKS + usize::from(base.index())];
        let suit = &self.lines[SUIT_MARKS + suit as usize];
        svg("100 140", &format!("{rank}{suit}"))
    }

    pub fn suit_icon(&self, suit: Suit) -> String {
        svg("24 24", &self.lines[SUIT_ICONS + suit as usize])
    }
}
