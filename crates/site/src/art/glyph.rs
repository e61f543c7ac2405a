//! Ranks and suits as paths, so that cards look the same whatever fonts a device has.

use fairdeal_engine::{Rank, Suit};
use fairdeal_words::{Catalogue, names};

use super::path::{Place, placed};

/// The marks that can be drawn, in the order of their strokes.
const MARKS: [&str; 17] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "B", "D", "R", "V",
];

/// Slab-serif strokes, 24 high and centred on x = 0.
const SERIF: [&str; MARKS.len()] = [
    "M-6.5 24L0 1 6.5 24M-4 16.5H4M-10 24H-2.5M2.5 24H10",
    "M-5.5 8C-8-2.5 6-2.5 6 6.5 6 13-6 16-6 24H6V19",
    "M-5.5 5V0H5.5L-1 10C8.5 8.5 8.5 24.3-.5 24.3Q-5.5 24.3-6.5 18.5",
    "M3.5 24V0L-7 17H9M-1.5 24H8.5",
    "M6.5 0H-4.5L-5.5 12C-1 7 6.2 9 6.2 16.5 6.2 26-5 26.5-6.5 18.5",
    "M5.5 4C3-2.5-6.2-2-6.2 13V16.5C-6.2 27 6.2 27 6.2 16.5 6.2 7.5-5 7-6.2 16.5",
    "M-6 6V0H6Q-1 12-1 25.2",
    "M0 11C-7.2 11-7.2-.3 0-.3 7.2-.3 7.2 11 0 11-8.5 11-8.5 24.3 0 24.3 8.5 24.3 8.5 11 0 11Z",
    "M-5.5 20C-3 26.5 6.2 26 6.2 11V7.5C6.2-3-6.2-3-6.2 7.5-6.2 16.5 5 17 6.2 7.5",
    "M-11.5 2.5L-8 1V25.2M-1 8C-1-3 9-3 9 8V16C9 27-1 27-1 16Z",
    "M-2 0H9M3.5 0V17C3.5 27-6.5 26-6 16.5",
    "M-6.5 9C-6.5-3.3 6.5-3.3 6.5 9V14C6.5 26.5-6.5 26.5-6.5 14ZM-3 17C3 13 1.5 27 9.5 24.5",
    "M-5.5 0V24M-9.5 0H-1.5M-9.5 24H-1.5M6.5 0L-5.5 14.5M-1 9.5L6.5 24M3 0H9.5M3 24H10",
    "M-5 0V24M-9 0H0C8.3 0 8.3 11 0 11H-5M0 11C10 11 10 24 0 24H-9",
    "M-5.5 0V24M-9.5 0H-2C11 0 11 24-2 24H-9.5",
    "M-5.5 0V24M-9.5 0H-.5C8.5 0 8.5 12.5-.5 12.5H-5.5M-9.5 24H-1.5M0 12.5L6 24H10",
    "M-6.5 0L0 23 6.5 0M-10 0H-2.5M2.5 0H10",
];

/// Plain strokes with open shapes, 24 high and centred on x = 0.
const PLAIN: [&str; MARKS.len()] = [
    "M-9 24L0 0 9 24M-6 17H6",
    "M-7.5 5.5C-6-2 7.5-2 7.5 6.5 7.5 12.5-4 16.5-7.5 24H8",
    "M-7 0H7L-1 9.5C11 8.5 10.5 24 0 24Q-5 24-7.5 21",
    "M4.5 24V0L-8.5 17.5H9",
    "M6.5 0H-5L-6.5 10.5C0 7 8 9.5 8 16.5 8 25-3.5 26-7.5 21",
    "M4.5 0Q-7.8 3-7.8 16.3A7.7 7.7 0 0 0 7.6 16.3 7.7 7.7 0 0 0-7.8 16.3",
    "M-8 0H8Q0 11-2 24",
    "M0 11C-9 11-9 0 0 0 9 0 9 11 0 11-10.5 11-10.5 24 0 24 10.5 24 10.5 11 0 11Z",
    "M-4.5 24Q7.8 21 7.8 7.7A7.7 7.7 0 0 0-7.6 7.7 7.7 7.7 0 0 0 7.8 7.7",
    "M-13 2.5L-9.5 0V24M-.5 7.5C-.5-2.5 12-2.5 12 7.5V16.5C12 26.5-.5 26.5-.5 16.5Z",
    "M-1 0H6V17C6 26.5-7 26.5-7 17.5",
    "M-8.5 9C-8.5-3 8.5-3 8.5 9V14.5C8.5 26.5-8.5 26.5-8.5 14.5ZM1 16.5L10 24.5",
    "M-7 0V24M7.5 0L-7 14.5M-1.5 9.5L8 24",
    "M-7 11.3H.5C9.5 11.3 9.5 0 .5 0H-7V24H1C11 24 11 11.3 .5 11.3",
    "M-7.5 0V24H-2.5C12.5 24 12.5 0-2.5 0Z",
    "M-7 24V0H0C10 0 10 13 0 13H-7M.5 13L8 24",
    "M-9 0L0 24 9 0",
];

/// Shapes 20 high, centred on the origin.
const SUITS: [&str; 4] = [
    "M-2.2-1.4A4.6 4.6 0 1 1 2.2-1.4 4.6 4.6 0 1 1 .8 3.8Q1 8.2 3.6 10H-3.6Q-1 8.2-.8 3.8A4.6 4.6 0 1 1-2.2-1.4Z",
    "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5Z",
    "M0 10C-2.6 4.6-9.2 1-9.2-4.4-9.2-10.8-1.4-11.2 0-5 1.4-11.2 9.2-10.8 9.2-4.4 9.2 1 2.6 4.6 0 10Z",
    "M0-10.4C2.6-5.6 8.8-2.6 8.8 2.4 8.8 7.2 2.8 7.8.8 3.8Q1 8.2 3.6 10H-3.6Q-1 8.2-.8 3.8C-2.8 7.8-8.8 7.2-8.8 2.4-8.8-2.6-2.6-5.6 0-10.4Z",
];

/// The mark that each rank has in one language, as its place in [`MARKS`].
pub struct Letters([usize; 13]);

impl Letters {
    pub fn of(words: &Catalogue) -> Letters {
        Letters(std::array::from_fn(|steps| {
            let mark = words.plain(&names::rank_mark(Rank::ACE.up(steps as u8)));
            let place = MARKS.iter().position(|known| *known == mark);
            place.unwrap_or_else(|| panic!("the decks have no strokes for {mark}"))
        }))
    }

    pub fn mark(&self, rank: Rank) -> Mark {
        Mark(self.0[usize::from(rank.index())])
    }
}

/// A letter or number that stands for a rank.
#[derive(Clone, Copy)]
pub struct Mark(usize);

/// A style of lettering.
#[derive(Clone, Copy)]
pub struct Lettering {
    strokes: &'static [&'static str; MARKS.len()],
    pen: f64,
    shifts: &'static [f64],
    cap: &'static str,
}

impl Lettering {
    pub const SERIF: Lettering = Lettering {
        strokes: &SERIF,
        pen: 2.6,
        shifts: &[-0.8, 0.8],
        cap: "butt",
    };
    pub const BOLD_SERIF: Lettering = Lettering {
        pen: 3.3,
        shifts: &[-1.0, 1.0],
        ..Lettering::SERIF
    };
    pub const PLAIN: Lettering = Lettering {
        strokes: &PLAIN,
        pen: 5.2,
        shifts: &[0.0],
        cap: "round",
    };

    /// One path with the middle of the top of `mark` at each of `places`, which are of one size.
    pub fn draw(self, mark: Mark, places: &[Place]) -> String {
        let size = places[0].scale.1.abs();
        let (width, cap) = ((self.pen * size * 10.0).round() / 10.0, self.cap);
        // Strokes side by side give thick stems and thin bars.
        let stroke = |place: &Place, shift: &f64| {
            let at = (place.at.0 + shift * size, place.at.1);
            placed(self.strokes[mark.0], Place { at, ..*place })
        };
        let data: String = (places.iter())
            .flat_map(|place| self.shifts.iter().map(|shift| stroke(place, shift)))
            .collect();
        format!(
            r#"<path fill="none" stroke="currentColor" stroke-linejoin="round" stroke-linecap="{cap}" stroke-width="{width}" d="{data}"/>"#
        )
    }
}

/// One path with a pip at each of `places`.
pub fn pips(suit: Suit, places: impl IntoIterator<Item = Place>) -> String {
    let pip = |place| placed(SUITS[suit as usize], place);
    let data: String = places.into_iter().map(pip).collect();
    format!(r#"<path d="{data}"/>"#)
}
