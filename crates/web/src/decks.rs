//! Fetches the chosen deck. Until it comes, the last deck stands in for it, or else the classic
//! one, or else plain faces.

use fairdeal_app::Event;
use fairdeal_player::Deck;
use fairdeal_words::Catalogue;

use crate::browser::{self, Host};
use crate::faces::{Artwork, Faces};
use crate::inbox::{Inbox, Input};

/// How long a first game waits for its deck, in milliseconds, once all else is ready.
const PATIENCE: u32 = 3000;

pub struct Decks {
    faces: Option<Faces>,
    chosen: Option<Deck>,
    host: Host,
    inbox: Inbox,
}

impl Decks {
    pub fn new(host: &Host, inbox: &Inbox) -> Decks {
        Decks {
            faces: None,
            chosen: None,
            host: host.clone(),
            inbox: inbox.clone(),
        }
    }

    /// There are none until the first deck has come, or has failed to.
    pub fn faces(&self) -> Option<&Faces> {
        self.faces.as_ref()
    }

    fn artwork(&self) -> Option<Artwork> {
        self.faces.as_ref().map(|faces| faces.artwork)
    }

    pub fn choose(&mut self, deck: Deck) {
        if self.chosen == Some(deck) {
            return;
        }
        if self.chosen.is_none() {
            browser::set_timeout(&self.inbox.callback(|| Input::DeckLate), PATIENCE);
        }
        self.chosen = Some(deck);
        self.fetch(deck);
    }

    /// Sends for the chosen deck again, unless it is here.
    pub fn retry(&self) {
        if let Some(deck) = self.chosen
            && self.artwork() != Some(Artwork::Deck(deck))
        {
            self.fetch(deck);
        }
    }

    fn fetch(&self, deck: Deck) {
        let file = self.host.fetch(&format!("deck-{deck}.txt"));
        self.inbox.send_later(async move {
            let file = file.await;
            Input::Deck { deck, file }
        });
    }

    /// Either way the model is told, and so the scene is drawn again.
    pub fn receive(&mut self, deck: Deck, file: Option<Vec<u8>>, words: &Catalogue) {
        let is_chosen = self.chosen == Some(deck);
        if !is_chosen && self.artwork() != Some(Artwork::Plain) {
            return;
        }
        if let Some(faces) = file.and_then(|file| Faces::read(deck, &file)) {
            self.faces = Some(faces);
        }
        self.report(words);
    }

    pub fn stop_waiting(&mut self, words: &Catalogue) {
        if self.faces.is_none() {
            self.report(words);
        }
    }

    fn report(&mut self, words: &Catalogue) {
        if self.faces.is_none() {
            self.faces = Some(Faces::plain(words));
            if self.chosen != Some(Deck::Classic) {
                self.fetch(Deck::Classic);
            }
        }
        let is_loaded = self.artwork() == self.chosen.map(Artwork::Deck);
        self.inbox.send(Event::DeckLoaded(is_loaded));
    }
}
