//! Fetches the chosen deck. Until it comes, the last deck stands in for it, or else the classic
//! one, or else plain faces.

use fairdeal_app::Event;
use fairdeal_player::Deck;
use fairdeal_words::{Catalogue, Language};

use crate::browser::{self, Host};
use crate::dom::El;
use crate::faces::{Artwork, Faces, Pack};
use crate::inbox::{Inbox, Input};

/// How long the table waits for its deck, in milliseconds, once all else is ready.
const PATIENCE: u32 = 3000;

pub struct Decks {
    faces: Option<Faces>,
    chosen: Option<Pack>,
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

    fn has_faces_in(&self, language: Language) -> bool {
        self.artwork().map(Artwork::language) == Some(language)
    }

    pub fn choose(&mut self, pack: Pack) {
        if self.chosen == Some(pack) {
            return;
        }
        if !self.has_faces_in(pack.language) {
            browser::set_timeout(&self.inbox.callback(|| Input::DeckLate), PATIENCE);
            self.point_to_samples(pack.language);
        }
        self.chosen = Some(pack);
        self.fetch(pack);
    }

    /// Tells the styles where the pictures for Settings are.
    fn point_to_samples(&self, language: Language) {
        for deck in [Deck::Classic, Deck::LargePrint] {
            let sample = self.host.assets() + &language.asset(&format!("sample-{deck}.svg"));
            El::root().set_style(&format!("--{deck}-sample"), &format!("url(\"{sample}\")"));
        }
    }

    /// Sends for the chosen deck again, unless it is here.
    pub fn retry(&self) {
        if let Some(pack) = self.chosen
            && self.artwork() != Some(Artwork::Pack(pack))
        {
            self.fetch(pack);
        }
    }

    fn fetch(&self, pack: Pack) {
        let name = pack.language.asset(&format!("deck-{}.txt", pack.deck));
        let file = self.host.fetch(&name);
        self.inbox.send_later(async move {
            let file = file.await;
            Input::Deck { pack, file }
        });
    }

    /// Either way the model is told, and so the scene is drawn again.
    pub fn receive(&mut self, pack: Pack, file: Option<Vec<u8>>, words: &Catalogue) {
        let is_chosen = self.chosen == Some(pack);
        if !is_chosen && self.artwork() != Some(Artwork::Plain(pack.language)) {
            return;
        }
        if let Some(faces) = file.and_then(|file| Faces::read(pack, &file)) {
            self.faces = Some(faces);
        }
        self.report(words);
    }

    pub fn stop_waiting(&mut self, words: &Catalogue) {
        if !self.has_faces_in(words.language()) {
            self.report(words);
        }
    }

    fn report(&mut self, words: &Catalogue) {
        let language = words.language();
        if !self.has_faces_in(language) {
            self.faces = Some(Faces::plain(words));
            let deck = Deck::Classic;
            if self.chosen != Some(Pack { deck, language }) {
                self.fetch(Pack { deck, language });
            }
        }
        let is_loaded = self.artwork() == self.chosen.map(Artwork::Pack);
        self.inbox.send(Event::DeckLoaded(is_loaded));
    }
}
