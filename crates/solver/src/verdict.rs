//! What the solver answers.

use std::borrow::Cow;
use std::fmt;

use fairdeal_engine::{Card, Move};

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A whole winning line, each draw spelt out, which the engine has replayed.
    Winnable(Vec<Move>),
    /// It is proven that no line wins.
    Unwinnable(Reason),
    /// A limit was reached first.
    Unknown,
}

/// Why a position is lost, in a player's words. It never names a face-down card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    words: Cow<'static, str>,
    blocked: Vec<Card>,
}

impl Reason {
    pub(crate) fn new(words: impl Into<Cow<'static, str>>, blocked: Vec<Card>) -> Reason {
        Reason {
            words: words.into(),
            blocked,
        }
    }

    /// The reason when a search has run out of moves and knows no simpler one.
    pub(crate) fn exhausted() -> Reason {
        Reason::new("Every way of playing on comes to a dead end.", Vec::new())
    }

    /// The cards at fault, for a table to mark. There may be none.
    pub fn blocked(&self) -> &[Card] {
        &self.blocked
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)
    }
}
