//! The cards and piles. A face-down card is only counted.

use fairdeal_engine::{Card, Layout, Move, Pile, Rank};
use fairdeal_words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct TableScene {
    pub name: Phrase,
    pub layout: Layout,
    pub base: Rank,
    pub piles: Vec<PileScene>,
    pub status: Status,
    pub outlook: Outlook,
    /// The move that the message speaks of, to be drawn as an arrow.
    pub arrow: Option<Move>,
    /// The same move, while it is a hint.
    pub hint: Option<Move>,
    /// Changes when other cards are laid out, rather than these being moved.
    pub deal: u64,
    /// Whether the cards are as just dealt, and so may be seen to be dealt.
    pub is_fresh: bool,
    pub long_press: LongPress,
}

/// What would come of a long press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LongPress {
    /// It is a tap like any other.
    Tap,
    /// The player is told that no card is safe to go.
    Refused,
    SendsUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PileScene {
    pub pile: Pile,
    /// Its face-up cards, bottom first.
    pub cards: Vec<CardScene>,
    /// How many more lie face down under them.
    pub face_down: usize,
    pub is_open_reserve: bool,
    pub name: Phrase,
    pub caption: Phrase,
    /// The name of the pile's own place, if that can be pressed: it is empty, or is the stock.
    pub place_name: Phrase,
    /// What is written on the stock.
    pub badge: Phrase,
    pub can_turn_over: bool,
    /// Whether the selected card can go here, or the next card placed will.
    pub is_target: bool,
    pub is_hinted: bool,
    /// On the analysis board, what comes of moving here, or of drawing.
    pub worth: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardScene {
    pub card: Card,
    pub can_lift: bool,
    pub is_selected: bool,
    pub is_hinted: bool,
    /// Whether the message speaks of it.
    pub is_marked: bool,
    /// On the analysis board, the best that comes of moving it, and each move's worth in words.
    pub worth: Option<Outlook>,
    pub description: Phrase,
}

/// How a game stands, as the player can see it. Its text is the value of `data-status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    /// No series of moves makes progress.
    Stuck,
    Won,
}

/// Whether a position can still be won, as far as is known. Its text is the value of `data-outlook`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outlook {
    Thinking,
    Winnable,
    Unwinnable,
    Unknown,
}
