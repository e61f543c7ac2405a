//! What the model needs of whichever mode has the table.

use fairdeal_engine::{Position, Rules};
use fairdeal_player::{Address, Attempt, History};
use fairdeal_questions::Question;
use fairdeal_words::Phrase;

use crate::intent::TableIntent;
use crate::place::{Place, Wanted};
use crate::scene::TableScene;
use crate::scene::widget::Widget;
use crate::services::Services;
use crate::table::Message;

pub trait Mode {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted>;

    /// Acts on whatever it was waiting for: a reply, or the time. It follows every intent.
    fn settle(&mut self, services: &mut Services) -> Option<Wanted>;

    /// What it most wants from the worker.
    fn question(&self, services: &Services) -> Option<Question>;

    /// When it next has something to do.
    fn due(&self, services: &Services) -> Option<u64>;

    fn rules(&self) -> Rules;

    /// All that it needs to carry on after a reload.
    fn place(&self) -> Place;

    /// Its address, unless it shares that of the player's game.
    fn address(&self) -> Option<Address>;

    /// What is on show, as it can be sent to someone else.
    fn shared(&self) -> Shared<'_>;

    fn view(&self, services: &Services) -> ModeView;

    /// The view's table alone, which is all that a tapped card waits for.
    fn table(&self, services: &Services) -> TableScene {
        self.view(services).table
    }
}

pub enum Shared<'a> {
    /// An attempt's deal, and the moves that lead from it to the position on show.
    Game {
        attempt: &'a Attempt,
        so_far: Address,
        position: &'a Position,
    },
    Exercise(Address),
    /// A position's text. Only a whole one, with no `??` and no card missing, has a link.
    Position {
        text: String,
        is_whole: bool,
    },
}

impl Shared<'_> {
    pub fn position(position: &Position) -> Self {
        Shared::Position {
            text: position.to_string(),
            is_whole: true,
        }
    }
}

/// A mode's part of the scene.
pub struct ModeView {
    /// What the styles call the mode.
    pub style: &'static str,
    pub subtitle: Phrase,
    pub table: TableScene,
    /// The running figures.
    pub meter: Vec<Widget>,
    pub message: Message,
    /// What Move by menu unfolds. With `None`, it is not offered.
    pub mover: Option<Vec<Widget>>,
    /// What goes between the message and the toolbar.
    pub controls: Vec<Widget>,
    /// What lies over a table that has been won.
    pub result: Option<Widget>,
    pub tools: Tools,
}

/// Which of the toolbar's buttons can do anything.
#[derive(Clone, Copy, Default)]
pub struct Tools {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_reset: bool,
    pub can_hint: bool,
    pub has_coach: bool,
}

impl Tools {
    /// Undo, Redo and Reset, as far as `history` goes.
    pub fn along(history: &History) -> Tools {
        Tools {
            can_undo: history.cursor() > 0,
            can_redo: history.cursor() < history.len(),
            can_reset: history.cursor() > 0,
            ..Tools::default()
        }
    }
}
