//! A deck's pictures, from its file: one piece of SVG a line.

use fairdeal_engine::{Card, Rank, Suit};
use fairdeal_player::Deck;

const NARROW_FACES: usize = 52;
const RANK_MARKS: usize = 104;
const SUIT_MARKS: usize = 117;
const SUIT_ICONS: usize = 121;
const LINES: usize = 125;

/// Tells one set of faces from another.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Deck(Deck),
}

pub struct Faces {
    pub look: Look,
    lines: Vec<String>,
}

/// What the styles call a suit.
pub fn suit_class(suit: Suit) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][suit as usize]
}

fn svg(size: &str, parts: &[&str]) -> String {
    let content = parts.concat();
    format!(r#"<svg viewBox="0 0 {size}" fill="currentColor" aria-hidden="true">{content}</svg>"#)
}

impl Faces {
    pub fn read(deck: Deck, file: &[u8]) -> Option<Faces> {
        let text = str::from_utf8(file).ok()?;
        let lines: Vec<String> = text.lines().map(String::from).collect();
        let look = Look::Deck(deck);
        (lines.len() >= LINES).then_some(Faces { look, lines })
    }

    pub fn is_large_print(&self) -> bool {
        self.look == Look::Deck(Deck::LargePrint)
    }

    fn faces(&self, is_narrow: bool) -> &[String] {
        let first = if is_narrow { NARROW_FACES } else { 0 };
        &self.lines[first..first + 52]
    }

    pub fn face(&self, card: Card, is_narrow: bool) -> String {
        svg(
            "100 140",
            &[&self.faces(is_narrow)[usize::from(card.index())]],
        )
    }

    /// Every face, a line each.
    pub fn whole(&self, is_narrow: bool) -> String {
        self.faces(is_narrow).join("\n")
    }

    /// What an empty foundation shows: the rank that starts it, over its suit.
    pub fn foundation_mark(&self, base: Rank, suit: Suit) -> String {
        let rank = &self.lines[RANK_MARKS + usize::from(base.index())];
        svg("100 140", &[rank, &self.lines[SUIT_MARKS + suit as usize]])
    }

    pub fn suit_icon(&self, suit: Suit) -> String {
        svg("24 24", &[&self.lines[SUIT_ICONS + suit as usize]])
    }
}
