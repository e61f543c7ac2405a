//! Ranks and suits as SVG paths, so that cards look the same whatever fonts a device has.

use fairdeal_engine::{Rank, Suit};

/// Strokes in a box 18 wide and 26 high. The ten is wider.
const RANKS: [&str; 13] = [
    "M0 26 9.5 0 19 26M3.4 18h12.2",
    "M1 6.5C1 2.5 4.5 0 9 0s8 2.7 8 7c0 6.5-12 11-16 19h17",
    "M1.5 0h15L8 10c5.5-.5 9.5 2.5 9.5 7.8S13.5 26 9 26c-3.5 0-6.5-1.2-8.3-4",
    "M14 26V0L0 19h19",
    "M16 0H3.5L2 11.5c2-1.6 4.3-2.2 6.8-2.2 5 0 8.7 3.2 8.7 8.3S13.5 26 8.7 26c-3.4 0-6.2-1.2-8-3.8",
    "M14 0C6 1.5.7 8 .7 17.6a8.4 8.4 0 1 0 16.8 0 8.4 8.4 0 0 0-16.8 0",
    "M.5 0h17C12 8 8 16 6.5 26",
    "M9 11.5a7 5.75 0 1 0 0-11.5 7 5.75 0 1 0 0 11.5 8.3 7.25 0 1 1 0 14.5 8.3 7.25 0 1 1 0-14.5",
    "M4 26c8-1.5 13.3-8 13.3-17.6a8.4 8.4 0 1 0-16.8 0 8.4 8.4 0 0 0 16.8 0",
    "M0 4l5.5-4v26M14 9c0-12 16-12 16 0v8c0 12-16 12-16 0z",
    "M7 0h8v18.5c0 10-14 10-14 .5",
    "M0 10C0-3.3 19-3.3 19 10v6c0 13.3-19 13.3-19 0zM11 18l9.5 8.5",
    "M1.5 0v26M17 0 1.5 16M7.5 10.5 18 26",
];

/// Shapes about 20 across, centred on the origin.
const SUITS: [&str; 4] = [
    "M-2.7-1.9a4.9 4.9 0 1 1 5.4 0 4.9 4.9 0 1 1-1.8 6.3c.2 3 1.2 4.9 3.1 6.1h-8c1.9-1.2 2.9-3.1 3.1-6.1a4.9 4.9 0 1 1-1.8-6.3z",
    "M0-11Q3.7-5 8.7 0 3.7 5 0 11-3.7 5-8.7 0-3.7-5 0-11z",
    "M0 10C-3 5.5-10 1.5-10-4.3c0-6.5 8.2-7.6 10-1.2 1.8-6.4 10-5.3 10 1.2C10 1.5 3 5.5 0 10z",
    "M0-11C3-6.5 9.5-3 9.5 2.3c0 5-5.8 6.2-8.5 2.2.2 3 1.2 4.8 3 6h-8c1.8-1.2 2.8-3 3-6-2.7 4-8.5 2.8-8.5-2.2C-9.5-3-3-6.5 0-11z",
];

/// A rank with its top left corner at `x`, `y`, at `size` percent.
pub fn rank(rank: Rank, x: i32, y: i32, size: i32) -> String {
    let path = RANKS[usize::from(rank.index())];
    format!(
        r#"<path d="{path}" transform="translate({x} {y})scale({size}e-2)" fill="none" stroke="currentColor" stroke-width="4.8" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

/// A suit centred on `x`, `y`, at `size` percent. A negative size turns it upside down.
pub fn suit(suit: Suit, x: i32, y: i32, size: i32) -> String {
    let path = SUITS[suit as usize];
    format!(r#"<path d="{path}" transform="translate({x} {y})scale({size}e-2)"/>"#)
}
