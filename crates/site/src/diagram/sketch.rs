//! Draws piles of cards, with labels and arrows, as a picture that stands alone.

use askama::Template;
use fairdeal_engine::{Card, Rank, Suit};

use crate::art::{Deck, suit_mark};

/// In the units of a card, which is 100 by 140.
const PITCH: f64 = 110.0;
const LABEL_ROOM: f64 = 22.0;
const PIXELS_A_UNIT: f64 = 0.78;

type Point = (f64, f64);

enum Look {
    Face(Card),
    Back,
    /// An empty foundation, with its marks.
    Slot(String),
}

/// Piles are placed by a count of card widths across, and of units down.
#[derive(Template)]
#[template(path = "diagram.svg", escape = "html")]
pub struct Sketch {
    deck: Deck,
    narrow: bool,
    margin: f64,
    shapes: Vec<(Point, Look)>,
    labels: Vec<(Point, &'static str)>,
    arrows: Vec<(Point, Point)>,
}

fn card(name: &str) -> Card {
    Card::from_canonical(name).unwrap_or_else(|| panic!("{name} is not a card"))
}

impl Sketch {
    pub fn wide() -> Sketch {
        Sketch {
            deck: Deck::Classic,
            narrow: false,
            margin: 24.0,
            shapes: Vec::new(),
            labels: Vec::new(),
            arrows: Vec::new(),
        }
    }

    pub fn narrow() -> Sketch {
        Sketch {
            narrow: true,
            ..Sketch::wide()
        }
    }

    /// Three cards that show what `deck` looks like.
    pub fn sample(deck: Deck) -> Sketch {
        let sketch = Sketch {
            deck,
            margin: 1.0,
            ..Sketch::wide()
        };
        sketch.pile((0.0, 0.0), "", (42.0, 0.0), Sketch::faces("7D 8S QH"))
    }

    fn pile(
        mut self,
        at: Point,
        label: &'static str,
        step: Point,
        looks: impl Iterator<Item = Look>,
    ) -> Sketch {
        let (x, y) = ((at.0 * PITCH).round(), at.1);
        if !label.is_empty() {
            self.labels.push(((x, y - 11.0), label));
        }
        let places = (0..)
            .map(f64::from)
            .map(|n| (x + n * step.0, y + n * step.1));
        self.shapes.extend(places.zip(looks));
        self
    }

    fn faces(cards: &str) -> impl Iterator<Item = Look> {
        cards.split_whitespace().map(|name| Look::Face(card(name)))
    }

    pub fn column(self, at: Point, label: &'static str, cards: &str) -> Sketch {
        let step = if self.narrow { 38.0 } else { 46.0 };
        self.pile(at, label, (0.0, step), Sketch::faces(cards))
    }

    pub fn fan(self, at: Point, label: &'static str, cards: &str) -> Sketch {
        self.pile(at, label, (40.0, 0.0), Sketch::faces(cards))
    }

    /// A face-down pile, with `top` face up on it if it names a card.
    pub fn thick(self, at: Point, label: &'static str, top: &str) -> Sketch {
        let backs = (0..3).map(|_| Look::Back);
        self.pile(at, label, (3.0, 2.0), backs.chain(Sketch::faces(top)))
    }

    pub fn foundations(self, at: Point, base: Rank, started: Option<Card>) -> Sketch {
        let look = |suit| match started.filter(|card| card.suit() == suit) {
            Some(card) => Look::Face(card),
            None => Look::Slot(Deck::Classic.rank_mark(base) + &suit_mark(suit)),
        };
        self.pile(
            at,
            "Foundations",
            (PITCH, 0.0),
            Suit::ALL.into_iter().map(look),
        )
    }

    /// A move from where one card lies to where another does. Several are numbered in order.
    pub fn arrow(mut self, from: &str, to: &str) -> Sketch {
        let [from, to] = [from, to].map(|name| {
            let is_it = |(_, look): &&(Point, Look)| matches!(look, Look::Face(shown) if *shown == card(name));
            self.shapes.iter().find(is_it).unwrap_or_else(|| panic!("{name} is not shown")).0
        });
        // It runs from one card's edge to the other's, level with the index of the card that moves.
        let (leave, arrive) = if from.0 < to.0 {
            (96.0, 4.0)
        } else {
            (4.0, 96.0)
        };
        self.arrows.push((
            (from.0 + leave, from.1 + 24.0),
            (to.0 + arrive, to.1 + 24.0),
        ));
        self
    }

    fn face(&self, card: &Card) -> String {
        match self.narrow {
            true => self.deck.narrow(*card),
            false => self.deck.wide(*card),
        }
    }

    /// Left, top, width and height.
    fn view(&self) -> [f64; 4] {
        let far = |side: fn(&Point) -> f64| {
            self.shapes
                .iter()
                .map(|(at, _)| side(at))
                .fold(0.0, f64::max)
        };
        let above = self.margin
            + if self.labels.is_empty() {
                0.0
            } else {
                LABEL_ROOM
            };
        let (right, bottom) = (far(|at| at.0) + 100.0, far(|at| at.1) + 140.0);
        [
            -self.margin,
            -above,
            right + 2.0 * self.margin,
            above + bottom + self.margin,
        ]
    }

    /// In pixels.
    pub fn size(&self) -> (f64, f64) {
        let [.., width, height] = self.view().map(|length| (length * PIXELS_A_UNIT).round());
        (width, height)
    }
}
