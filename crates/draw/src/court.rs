//! The court figures: a portrait for each rank, dressed and turned by suit.

use fairdeal_engine::{Card, Suit};

use crate::glyph;

const GOLD: &str = "#e8b437";
const SKIN: &str = "#f8dcc0";
const INK: &str = "#33261c";
const CREAM: &str = "#fffaf0";
const STEEL: &str = "#c3ced6";
const ROBE: &str = "currentColor";

/// Outlined shapes, back to front.
type Shapes = Vec<(&'static str, &'static str)>;

const SHOULDERS: &str = "M15 133c0-21 13-29 35-30 22 1 35 9 35 30z";
const HEAD: &str = "M37 68h26v15c0 18-26 18-26 0z";
const NECK: &str = "M45 92h10v13H45z";

fn jack(hair: &'static str) -> (Shapes, &'static str) {
    let shapes = vec![
        (GOLD, "M81 62h3v71h-3z"),
        (STEEL, "M82.5 45l5 13-5 8-5-8z"),
        (hair, "M34 68h32l2 21c-4 5-32 5-36 0z"),
        (ROBE, SHOULDERS),
        (GOLD, "M25 110l7-4 6 27h-8zM75 110l-7-4-6 27h8z"),
        (SKIN, NECK),
        (CREAM, "M36 103l7-5 7 6 7-6 7 5-6 8-8-6-8 6z"),
        (SKIN, HEAD),
        (CREAM, "M42 62C32 62 21 56 18 45c12 0 22 6 24 17z"),
        (ROBE, "M33 68c-3-13 13-17 25-15 13 2 16 10 9 15z"),
        (GOLD, "M33 65h34v6H33z"),
    ];
    (shapes, "M46.5 90q3.5 2 7 0")
}

fn queen(hair: &'static str) -> (Shapes, &'static str) {
    let shapes = vec![
        (
            hair,
            "M35 66h30c7 13 2 22 9 38-8 8-40 8-48 0 7-16 2-25 9-38z",
        ),
        (ROBE, SHOULDERS),
        (GOLD, "M31 106l10-3h18l10 3c-7 12-31 12-38 0z"),
        (SKIN, "M45 92h10v9l6 3c-5 8-17 8-22 0l6-3z"),
        (SKIN, HEAD),
        (hair, "M35 66h30l-1 14c-6-2-12-6-14-10-2 4-8 8-14 10z"),
        (GOLD, "M36 67l-3-13 10 6 7-12 7 12 10-6-3 13q-14-4-28 0z"),
        (
            CREAM,
            "M50 44a3 3 0 1 0 .1 0zM33 50a2.5 2.5 0 1 0 .1 0zM67 50a2.5 2.5 0 1 0 .1 0z",
        ),
        ("#4f9a55", "M81 96h2v37h-2zM82 112c0-6 3-9 8-9 0 6-3 9-8 9z"),
        (ROBE, "M75 82l4 3 3-5 3 5 4-3c2 19-16 19-14 0z"),
    ];
    (shapes, "M46.5 89.5q3.5 3.5 7 0z")
}

fn king(hair: &'static str) -> (Shapes, &'static str) {
    let shapes = vec![
        (hair, "M33 67h34l3 25c-6 6-34 6-40 0z"),
        (ROBE, SHOULDERS),
        (CREAM, "M22 113c8-14 48-14 56 0l-10 7-18-9-18 9z"),
        (SKIN, HEAD),
        (
            hair,
            "M37 82l5 6q8-5 16 0l5-6c2 14-5 23-13 29-8-6-15-15-13-29z",
        ),
        (ROBE, "M38 62c0-14 24-14 24 0z"),
        (GOLD, "M34 70l-4-21 11 11 9-15 9 15 11-11-4 21z"),
        (STEEL, "M80 110V58l3-7 3 7v52z"),
        (GOLD, "M75 110h16v4h-6v13h-4v-13h-6z"),
    ];
    (shapes, "M46 92q4 2 8 0")
}

/// The picture on a Jack, Queen or King.
pub fn figure(card: Card) -> String {
    let hair = ["#9a6238", "#d9803a", "#f0cd7a", "#cfd2d6"][card.suit() as usize];
    let (shapes, mouth) = match card.rank().index() {
        10 => jack(hair),
        11 => queen(hair),
        _ => king(hair),
    };
    let turn = match card.suit() {
        Suit::Clubs | Suit::Hearts => "translate(100)scale(-1 1)",
        _ => "scale(1)",
    };
    let paths: String = (shapes.iter())
        .map(|(fill, path)| format!(r#"<path fill="{fill}" d="{path}"/>"#))
        .collect();
    let badge = glyph::suit(card.suit(), 50, 124, 62);
    format!(
        r#"<rect x="7" y="40" width="86" height="93" rx="5" opacity=".1"/><g transform="{turn}" stroke="{INK}" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">{paths}<path d="{mouth}" fill="none"/><path d="M44.5 79v1M55.5 79v1" stroke-width="2.8"/></g><g fill="{CREAM}">{badge}</g>"#
    )
}
