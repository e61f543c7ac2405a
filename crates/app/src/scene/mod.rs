//! All that is on screen, as plain data. Whatever can be pressed carries the intent that it sends.

pub mod widget;

use fairdeal_engine::{Card, Game, Layout, Move, Pile, Rank};
use fairdeal_player::{Settings, Status};

use crate::intent::Panel;
use crate::state::Outlook;
pub use widget::{Icon, Kind, Widget};

#[derive(Debug)]
pub struct Scene {
    /// The browser tab's title.
    pub title: String,
    pub game: Game,
    pub settings: Settings,
    /// `playing`, `watching`, `analysing` or `learning`.
    pub mode: &'static str,
    pub header: Vec<Widget>,
    /// What comes before the table for the keyboard: moving by menu.
    pub before: Vec<Widget>,
    pub table: Table,
    /// What lies over a table that has been won.
    pub result: Option<Widget>,
    /// The running figures, the messages and the controls.
    pub after: Vec<Widget>,
    pub navigation: Widget,
    pub dialog: Option<Dialog>,
}

#[derive(Debug)]
pub struct Dialog {
    pub panel: Panel,
    pub title: &'static str,
    pub widgets: Vec<Widget>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub name: &'static str,
    pub layout: Layout,
    pub base: Rank,
    pub piles: Vec<PileScene>,
    pub status: Status,
    pub outlook: Outlook,
    pub hint: Option<Move>,
    /// Changes when other cards are laid out, rather than these being moved.
    pub deal: u64,
    /// Whether the cards are as just dealt, and so may be seen to be dealt.
    pub is_fresh: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PileScene {
    pub pile: Pile,
    /// Its face-up cards, bottom first.
    pub cards: Vec<CardScene>,
    /// How many more lie face down under them.
    pub face_down: usize,
    pub name: String,
    pub caption: String,
    /// The name of the pile's own place, if that can be pressed: it is empty, or is the stock.
    pub place_name: String,
    /// What is written on the stock.
    pub badge: String,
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
    pub description: String,
}
