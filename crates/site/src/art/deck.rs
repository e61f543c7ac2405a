//! The decks. A card is 100 wide and 140 high, and takes its ink from the text around it.
//!
//! A covered card shows only its top or its left side, so rank and suit are in both.

use fairdeal_engine::{Card, Rank, Suit};
use fairdeal_words::Language;

use super::court;
use super::glyph::{Lettering, Letters, pips};
use super::path::Place;

/// For the two to the ten: the heights of the paired pips, then of the pips down the middle.
const PIPS: [(&[u8], &[u8]); 9] = [
    (&[], &[19, 121]),
    (&[], &[19, 70, 121]),
    (&[19, 121], &[]),
    (&[19, 121], &[70]),
    (&[19, 70, 121], &[]),
    (&[19, 70, 121], &[44]),
    (&[19, 70, 121], &[44, 96]),
    (&[19, 53, 87, 121], &[70]),
    (&[19, 53, 87, 121], &[36, 104]),
];

/// The pip in the top strip of a card with a big index, and the one under its rank.
const STRIP_PIP: Place = Place::new(79.0, 20.0, 1.45);
const SIDE_PIP: Place = Place::new(19.0, 53.0, 1.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    Classic,
    LargePrint,
}

impl Deck {
    pub const ALL: [Deck; 2] = [Deck::Classic, Deck::LargePrint];

    /// Its name in the settings.
    pub fn id(self) -> &'static str {
        match self {
            Deck::Classic => "classic",
            Deck::LargePrint => "large-print",
        }
    }

    pub fn asset(self, language: Language) -> String {
        language.asset(&format!("deck-{}.txt", self.id()))
    }

    fn lettering(self) -> Lettering {
        match self {
            Deck::Classic => Lettering::BOLD_SERIF,
            Deck::LargePrint => Lettering::PLAIN,
        }
    }

    pub fn wide(self, card: Card, letters: &Letters) -> String {
        match self {
            Deck::Classic => classic(card, letters),
            Deck::LargePrint => self.narrow(card, letters) + &court::emblem(card.rank()),
        }
    }

    /// A face for a card under about 72 pixels wide.
    pub fn narrow(self, card: Card, letters: &Letters) -> String {
        let (mark, suit) = (letters.mark(card.rank()), card.suit());
        let letter = |at, scale| self.lettering().draw(mark, &[Place { at, scale }]);
        let index = [STRIP_PIP, SIDE_PIP];
        let parts = match (self, court::portrait(card)) {
            (Deck::Classic, Some(portrait)) => [
                letter((21.0, 6.5), (1.35, 1.12)),
                pips(suit, index),
                portrait,
            ],
            (Deck::Classic, None) => {
                let big = Place::new(52.0, 100.0, 3.15);
                [
                    letter((21.0, 6.5), (1.35, 1.12)),
                    pips(suit, index),
                    pips(suit, [big]),
                ]
            }
            (Deck::LargePrint, _) => {
                let side = Place::new(21.0, 57.0, 1.45);
                let big = letter((63.0, 78.0), (2.0, 2.05));
                [
                    letter((21.5, 7.0), (1.2, 1.08)),
                    pips(suit, [STRIP_PIP, side]),
                    big,
                ]
            }
        };
        parts.concat()
    }

    /// The upper half of an empty foundation.
    pub fn rank_mark(self, rank: Rank, letters: &Letters) -> String {
        let place = Place::new(50.0, 26.0, 1.45);
        self.lettering().draw(letters.mark(rank), &[place])
    }

    /// The asset that the page reads, with the inside of one `<svg>` on each line: 52 wide faces
    /// and 52 narrow ones in the order of [`Card::index`], 13 rank marks, 4 suit marks and 4 icons.
    pub fn text(self, letters: &Letters) -> String {
        let lines = (Card::all().map(|card| self.wide(card, letters)))
            .chain(Card::all().map(|card| self.narrow(card, letters)))
            .chain((0..13).map(|steps| self.rank_mark(Rank::ACE.up(steps), letters)))
            .chain(Suit::ALL.map(suit_mark))
            .chain(Suit::ALL.map(|suit| pips(suit, [Place::new(12.0, 12.0, 1.1)])));
        lines.map(|line| line + "\n").collect()
    }
}

/// The lower half of an empty foundation.
pub fn suit_mark(suit: Suit) -> String {
    pips(suit, [Place::new(50.0, 96.0, 2.1)])
}

/// A pip, and its twin at the other end of the card.
fn both_ends(x: f64, y: f64, scale: f64) -> [Place; 2] {
    [
        Place::new(x, y, scale),
        Place::new(100.0 - x, 140.0 - y, -scale),
    ]
}

fn classic(card: Card, letters: &Letters) -> String {
    let mut places = Vec::from(both_ends(13.0, 37.0, 0.6));
    let corners = both_ends(84.5, 18.0, 0.85);
    let picture = match card.rank().index() {
        0 => {
            places.extend(corners);
            places.push(Place::new(50.0, 70.0, 2.1));
            court::WREATH.to_owned()
        }
        index @ 1..=9 => {
            let (pairs, singles) = PIPS[usize::from(index) - 1];
            let paired = pairs.iter().flat_map(|&y| [(34.5, y), (65.5, y)]);
            let pip = |(x, y): (f64, u8)| Place::new(x, y.into(), if y > 70 { -1.0 } else { 1.0 });
            let all = paired.chain(singles.iter().map(|&y| (50.0, y))).map(pip);
            // Under another card, the styles swap these for the pip that an Ace or a court shows.
            let (whole, corner) = (pips(card.suit(), all), pips(card.suit(), [corners[0]]));
            format!(r#"<g class="whole">{whole}</g><g class="corner" opacity="0">{corner}</g>"#)
        }
        _ => {
            places.extend(corners);
            court::double_ended(card).unwrap_or_default()
        }
    };
    let mark = letters.mark(card.rank());
    let index = Lettering::SERIF.draw(mark, &both_ends(13.0, 7.0, 0.82));
    [picture, index, pips(card.suit(), places)].concat()
}
