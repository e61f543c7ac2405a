//! Which dialog is open, and what has been chosen in it.

use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{Learning, Placement, Variant};

use super::{Model, Wanted, teacher};
use crate::intent::{Panel, Removal};
use crate::message::Note;

#[derive(Default)]
pub struct Dialogs {
    pub panel: Option<Panel>,
    /// The game that the dialog is about, if the player has picked another than the table's.
    variant: Option<Variant>,
    /// The first day of the calendar's month, if the player has turned from this one.
    pub month: Option<Date>,
    /// How many more pages of each list have been asked for.
    pub pages: usize,
    pub confirming: Option<Removal>,
    /// The deal number, as typed.
    pub number: String,
    pub note: Option<Note>,
    /// Each game's lessons, once fetched, and the progress in those on show.
    pub lessons: [Vec<(String, String)>; Game::COUNT],
    pub learning: Learning,
}

impl Dialogs {
    pub fn close(&mut self) {
        *self = Dialogs {
            lessons: std::mem::take(&mut self.lessons),
            ..Dialogs::default()
        };
    }
}

impl Model {
    /// The variant that the open dialog is about.
    pub(crate) fn browsed(&self) -> Variant {
        let on_table = Variant::of(self.history().position().rules());
        self.dialogs.variant.unwrap_or(on_table)
    }

    pub(super) fn show(&mut self, panel: Panel) {
        let suits_mode = match panel {
            Panel::Coach => self.is_playing(),
            Panel::Paste => self.analysis().is_some(),
            _ => true,
        };
        if suits_mode {
            self.dialogs.close();
            self.dialogs.panel = Some(panel);
            self.browse(self.browsed());
        }
    }

    pub(super) fn browse(&mut self, mut variant: Variant) {
        if self.dialogs.panel == Some(Panel::Learn) {
            let game = teacher(variant.game);
            variant = Variant::of(game.rules());
            (self.dialogs.learning, self.dialogs.note) =
                (self.library.learning(game).clone(), None);
            if self.dialogs.lessons[game.index()].is_empty() {
                self.want(Wanted::Lessons(game));
            }
        }
        self.dialogs.variant = Some(variant);
    }

    /// Only what has just been asked about is removed.
    pub(super) fn remove(&mut self, removal: Removal) {
        if self.dialogs.confirming.take() != Some(removal) {
            return;
        }
        match removal {
            Removal::Attempt(id) if id == self.attempt.id() => {}
            Removal::Attempt(id) => self.library.discard(id),
            Removal::Result(deal) => self.library.remove_result(deal),
            Removal::Placement => self.edit_placement(&|p| *p = Placement::new(p.rules())),
        }
    }
}
