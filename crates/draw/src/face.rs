//! Whole cards as SVG, 100 wide and 140 high, in the colour of the surrounding text.

use fairdeal_engine::{Card, Rank, Suit};

use crate::{court, glyph};

const LEFT: i32 = 26;
const MIDDLE: i32 = 50;
const RIGHT: i32 = 74;
const CENTRE_LINE: i32 = 87;

/// For the two to the ten: the heights of the paired pips, then of the pips down the middle.
const PIPS: [(&[i32], &[i32]); 9] = [
    (&[], &[59, 115]),
    (&[], &[56, 87, 118]),
    (&[58, 116], &[]),
    (&[58, 116], &[87]),
    (&[56, 87, 118], &[]),
    (&[56, 87, 118], &[71]),
    (&[56, 87, 118], &[71, 103]),
    (&[53, 76, 98, 121], &[87]),
    (&[53, 76, 98, 121], &[64, 110]),
];

fn svg(content: &str) -> String {
    format!(r#"<svg viewBox="0 0 100 140" fill="currentColor" aria-hidden="true">{content}</svg>"#)
}

fn pips(card: Card) -> String {
    let (pairs, singles) = PIPS[usize::from(card.rank().index()) - 1];
    let size = if pairs.len() == 4 { 90 } else { 108 };
    let paired = pairs.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]);
    (paired.chain(singles.iter().map(|&y| (MIDDLE, y))))
        .map(|(x, y)| {
            glyph::suit(
                card.suit(),
                x,
                y,
                if y > CENTRE_LINE { -size } else { size },
            )
        })
        .collect()
}

/// A card's face. Its index fills the top strip, which is all that shows in a column.
pub fn face(card: Card) -> String {
    let body = match card.rank().index() {
        0 => glyph::suit(card.suit(), MIDDLE, CENTRE_LINE - 3, 290),
        1..=9 => pips(card),
        _ => court::figure(card),
    };
    let rank = glyph::rank(card.rank(), 10, 7, 100);
    let suit = glyph::suit(card.suit(), 78, 20, 128);
    svg(&[rank, suit, body].concat())
}

/// What an empty foundation shows: the rank that starts it, over its suit.
pub fn foundation_mark(base: Rank, suit: Suit) -> String {
    let x = if base.name().len() == 2 { 29 } else { 37 };
    svg(&[
        glyph::rank(base, x, 24, 140),
        glyph::suit(suit, MIDDLE, 98, 200),
    ]
    .concat())
}

/// A suit alone, for a button or a line of text.
pub fn suit_icon(suit: Suit) -> String {
    let shape = glyph::suit(suit, 12, 12, 100);
    format!(r#"<svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">{shape}</svg>"#)
}
