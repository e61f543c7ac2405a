//! All that is on screen, as plain data. Whatever can be pressed carries the intent that it sends.

mod table;
pub mod widget;

use fairdeal_engine::Game;
use fairdeal_player::Settings;
use fairdeal_words::Phrase;

use crate::intent::Panel;
pub use table::{CardScene, LongPress, Outlook, PileScene, Status, TableScene};
use widget::Widget;

#[derive(Debug)]
pub struct Scene {
    /// The game whose page gives the title and lies below the table, or `None` for the front page.
    pub page: Option<Game>,
    /// Whether the player has asked for the rules below the table, and not yet come back.
    pub shows_rules: bool,
    pub settings: Settings,
    /// `playing`, `watching`, `analysing` or `learning`.
    pub mode: &'static str,
    pub header: Vec<Widget>,
    /// What comes before the table for the keyboard: moving by menu.
    pub before: Vec<Widget>,
    pub table: TableScene,
    /// What lies over a table that has been won.
    pub result: Option<Widget>,
    /// The running figures, the messages and the controls.
    pub after: Vec<Widget>,
    pub navigation: Widget,
    pub dialog: Option<DialogScene>,
}

#[derive(Debug)]
pub struct DialogScene {
    pub panel: Panel,
    pub title: Phrase,
    pub widgets: Vec<Widget>,
}
