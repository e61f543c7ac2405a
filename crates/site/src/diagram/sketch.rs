//! Draws piles of cards, with labels and arrows, as a picture that stands alone.

use askama::Template;
use fairdeal_engine::{Card, Rank, Suit};
use fairdeal_words::{Phrase, say};

use crate::art::{Deck, Letters, suit_mark};
use crate::edition::Edition;
use crate::filters;

/// In the units of a card, which is 100 by 140.
const PITCH: f64 = 110.0;
const LABEL_ROOM: f64 = 22.0;
const PIXELS_A_UNIT: f64 = 0.78;

type Point = (f64, f64);

enum Shape {
    Face(Card),
    Back,
    /// An empty foundation.
    Slot(Rank, Suit),
}

/// Piles are placed by a count of card widths across, and of units down.
pub struct Sketch {
    deck: Deck,
    narrow: bool,
    margin: f64,
    shapes: Vec<(Point, Shape)>,
    labels: Vec<(Point, Phrase)>,
    arrows: Vec<(Point, Point)>,
}

/// A sketch with one language's letters on its cards.
#[derive(Template)]
#[template(path = "diagram.svg", escape = "html")]
struct Drawing<'a> {
    sketch: &'a Sketch,
    letters: Letters,
}

impl Drawing<'_> {
    fn face(&self, card: &Card) -> String {
        if self.sketch.narrow {
            self.sketch.deck.narrow(*card, &self.letters)
        } else {
            self.sketch.deck.wide(*card, &self.letters)
        }
    }

    fn slot(&self, base: &Rank, suit: &Suit) -> String {
        Deck::Classic.rank_mark(*base, &self.letters) + &suit_mark(*suit)
    }
}

/// The top left of a pile, in the units of a card.
fn corner((across, down): Point) -> Point {
    ((across * PITCH).round(), down)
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
        sketch.pile((0.0, 0.0), (42.0, 0.0), Sketch::faces("7D 8S QH"))
    }

    /// Words above the pile at `at`.
    pub fn label(mut self, at: Point, label: Phrase) -> Sketch {
        let (x, y) = corner(at);
        self.labels.push(((x, y - 11.0), label));
        self
    }

    fn pile(mut self, at: Point, step: Point, shapes: impl Iterator<Item = Shape>) -> Sketch {
        let (x, y) = corner(at);
        let places = (0..)
            .map(f64::from)
            .map(|n| (x + n * step.0, y + n * step.1));
        self.shapes.extend(places.zip(shapes));
        self
    }

    fn faces(cards: &str) -> impl Iterator<Item = Shape> {
        cards.split_whitespace().map(|name| Shape::Face(card(name)))
    }

    pub fn column(self, at: Point, cards: &str) -> Sketch {
        let step = if self.narrow { 38.0 } else { 46.0 };
        self.pile(at, (0.0, step), Sketch::faces(cards))
    }

    pub fn fan(self, at: Point, cards: &str) -> Sketch {
        self.pile(at, (40.0, 0.0), Sketch::faces(cards))
    }

    /// A face-down pile, with `top` face up on it if it names a card.
    pub fn thick(self, at: Point, top: &str) -> Sketch {
        let backs = (0..3).map(|_| Shape::Back);
        self.pile(at, (3.0, 2.0), backs.chain(Sketch::faces(top)))
    }

    pub fn foundations(self, at: Point, base: Rank, started: Option<Card>) -> Sketch {
        let shape = |suit| match started.filter(|card| card.suit() == suit) {
            Some(card) => Shape::Face(card),
            None => Shape::Slot(base, suit),
        };
        self.label(at, say!(page_diagram_foundations)).pile(
            at,
            (PITCH, 0.0),
            Suit::ALL.into_iter().map(shape),
        )
    }

    /// A move from where one card lies to where another does. Several are numbered in order.
    pub fn arrow(mut self, from: &str, to: &str) -> Sketch {
        let [from, to] = [from, to].map(|name| {
            let is_it = |(_, shape): &&(Point, Shape)| matches!(shape, Shape::Face(shown) if *shown == card(name));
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

    /// As SVG.
    pub fn draw(&self, edition: &Edition) -> String {
        edition.render(&Drawing {
            sketch: self,
            letters: Letters::of(&edition.text),
        })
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
