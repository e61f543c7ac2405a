//! What the player is told whichever mode has the table. A notice lasts no longer than its cause.

use fairdeal_player::Trouble;
use fairdeal_words::{Language, Phrase};

use crate::messages::Failure;

/// Something that stays on screen until it is dismissed or put right.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Trouble(Trouble),
    NotSaving,
    NotOpened(Failure),
    MayBeCleared,
    UpdateWaiting,
    DeckMissing,
    LanguageMissing(Language),
}

#[derive(Default)]
pub struct Notices {
    standing: Vec<Notice>,
    /// What came of the player's last act, until their next.
    note: Phrase,
}

impl Notices {
    pub fn raise(&mut self, notice: Notice) {
        if matches!(notice, Notice::NotOpened(_)) {
            self.withdraw_not_opened();
        }
        self.withdraw(&notice);
        self.standing.push(notice);
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.standing.retain(|other| other != notice);
    }

    pub fn withdraw_not_opened(&mut self) {
        self.standing
            .retain(|notice| !matches!(notice, Notice::NotOpened(_)));
    }

    pub fn withdraw_language_missing(&mut self) {
        self.standing
            .retain(|notice| !matches!(notice, Notice::LanguageMissing(_)));
    }

    pub fn dismiss_all(&mut self) {
        self.standing.clear();
    }

    pub fn standing(&self) -> &[Notice] {
        &self.standing
    }

    pub fn tell(&mut self, note: Phrase) {
        self.note = note;
    }

    pub fn clear_note(&mut self) {
        self.note = Phrase::default();
    }

    pub fn note(&self) -> &Phrase {
        &self.note
    }
}
