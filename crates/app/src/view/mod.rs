//! The scene, made afresh from the model. Nothing here changes anything.

mod controls;
mod frame;
mod messages;
mod modes;
mod panels;
mod result;
mod table;

use fairdeal_engine::Game;

use crate::model::Model;
use crate::scene::{Scene, Table};
use crate::state::Mode;
use crate::words;

impl Model {
    /// All that is on screen. There is none until the first game has been opened.
    pub fn scene(&self) -> Option<Scene> {
        self.opener.has_seated.then(|| {
            let message = messages::current(self);
            let mut after = vec![frame::meter(self), messages::area(self, &message)];
            after.extend(modes::controls(self, &message.marks));
            after.push(controls::toolbar(self));
            Scene {
                title: words::page_title(self.game()),
                game: self.game(),
                settings: self.settings.clone(),
                mode: match self.mode {
                    Mode::Playing => "playing",
                    Mode::Watching(_) => "watching",
                    Mode::Analysing(_) => "analysing",
                    Mode::Learning(_) => "learning",
                },
                header: frame::header(self),
                before: controls::mover(self),
                table: table::table(self, &message),
                result: result::card(self),
                after,
                navigation: frame::navigation(self),
                dialog: self.dialogs.panel.map(|panel| panels::dialog(self, panel)),
            }
        })
    }

    /// The scene's table alone, which is quicker to make.
    pub fn table(&self) -> Table {
        table::table(self, &messages::current(self))
    }

    /// The game whose cards are on the table.
    fn game(&self) -> Game {
        match self.analysis().filter(|_| self.is_placing()) {
            Some(analysis) => analysis.placement.rules().game(),
            None => self.history().position().rules().game(),
        }
    }
}
