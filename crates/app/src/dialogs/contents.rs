//! What each dialog supplies, and what it is shown.

use fairdeal_player::Attempt;
use fairdeal_words::Phrase;

use crate::intent::{DialogIntent, Panel};
use crate::modes::Shared;
use crate::place::Wanted;
use crate::scene::widget::Widget;
use crate::services::Services;

/// What lies behind a dialog.
pub struct Behind<'a> {
    /// The player's game.
    pub attempt: &'a Attempt,
    /// What has the table.
    pub shared: Shared<'a>,
}

pub trait Contents {
    fn title(&self) -> Phrase;

    /// The dialog that it is a part of, and leads back to.
    fn parent(&self) -> Option<Panel> {
        None
    }

    fn view(&self, behind: &Behind, services: &Services) -> Vec<Widget>;

    fn update(&mut self, _: DialogIntent, _: &mut Services) -> Option<Wanted> {
        None
    }

    /// Takes up a file that it was waiting for. It follows every intent.
    fn settle(&mut self, _: &mut Services) {}

    /// What stands at its foot, where it is read out.
    fn note(&self) -> Phrase {
        Phrase::default()
    }
}
