//! The one thing that the player most needs to know now.

use fairdeal_engine::{Card, Move};
use fairdeal_words::Phrase;

use crate::scene::widget::Widget;

#[derive(Default)]
pub struct Message {
    pub text: Phrase,
    pub tone: Tone,
    /// Buttons that go with it.
    pub offers: Vec<Widget>,
    /// Cards to light up, besides those that the text names.
    marks: Vec<Card>,
    /// The move to draw on the table.
    pub featured: Option<Move>,
    pub is_hint: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
}

impl Message {
    pub fn new(text: Phrase) -> Message {
        Message {
            text,
            ..Message::default()
        }
    }

    pub fn right(mut self) -> Message {
        self.tone = Tone::Right;
        self
    }

    pub fn wrong(mut self) -> Message {
        self.tone = Tone::Wrong;
        self
    }

    pub fn offering(mut self, offer: Widget) -> Message {
        self.offers.push(offer);
        self
    }

    pub fn offering_if(self, is_wanted: bool, offer: Widget) -> Message {
        if is_wanted {
            self.offering(offer)
        } else {
            self
        }
    }

    pub fn marking(mut self, cards: &[Card]) -> Message {
        self.marks.extend(cards);
        self
    }

    pub fn featuring(mut self, mv: Option<Move>) -> Message {
        self.featured = mv;
        self
    }

    /// The same message, with `note` said first.
    pub fn after(mut self, note: Option<Phrase>) -> Message {
        self.text = Phrase::sentences(note.into_iter().chain([self.text]));
        self
    }

    /// The cards that it speaks of.
    pub fn marks(&self) -> Vec<Card> {
        [self.text.cards(), self.marks.clone()].concat()
    }

    pub fn style(&self) -> &'static str {
        match self.tone {
            Tone::Plain => "message",
            Tone::Right => "message right",
            Tone::Wrong => "message wrong",
        }
    }
}
