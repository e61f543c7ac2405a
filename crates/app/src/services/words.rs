//! The language in use. It changes only once the new one's words are here, so nothing is ever
//! left unsaid.

use std::rc::Rc;

use fairdeal_player::Settings;
use fairdeal_words::{Catalogue, Language};

use super::assets::Assets;
use super::notices::{Notice, Notices};
use super::saves::Saves;
use crate::messages::Delay;
use crate::site::Site;

pub struct Words {
    catalogue: Rc<Catalogue>,
    /// A language whose words have yet to come.
    wanted: Option<Language>,
}

fn chosen(settings: &Settings) -> Option<Language> {
    Language::of(settings.language.as_deref()?)
}

impl Words {
    /// An address that names a language is in that language. Any other follows the setting.
    pub fn new(catalogue: Rc<Catalogue>, site: &Site, settings: &Settings) -> Words {
        let mut wanted = None;
        if site.language == Language::ENGLISH {
            wanted = chosen(settings).filter(|&language| language != catalogue.language());
        }
        Words { catalogue, wanted }
    }

    pub fn catalogue(&self) -> &Rc<Catalogue> {
        &self.catalogue
    }

    pub fn language(&self) -> Language {
        self.catalogue.language()
    }

    /// The language that is in use, or is about to be.
    pub fn coming(&self) -> Language {
        self.wanted.unwrap_or(self.language())
    }

    /// The browser's language, for a player who has not chosen one and is reading another.
    pub fn on_offer(&self, site: &Site, settings: &Settings) -> Option<Language> {
        let is_news = |language: &Language| *language != self.language();
        site.browser_language
            .filter(is_news)
            .filter(|_| chosen(settings).is_none())
    }

    pub fn want(&mut self, language: Language) {
        self.wanted = Some(language);
    }

    pub fn settle(&mut self, assets: &mut Assets, saves: &mut Saves, notices: &mut Notices) {
        let Some(language) = self.wanted else {
            return;
        };
        notices.withdraw_language_missing();
        if language != self.language() {
            match assets.text(language.words_asset()) {
                Ok(source) => {
                    let brand = self.catalogue.brand();
                    self.catalogue = Rc::new(Catalogue::new(language, source, brand));
                }
                Err(Delay::Failed(_)) => {
                    self.wanted = None;
                    return notices.raise(Notice::LanguageMissing(language));
                }
                Err(_) => return,
            }
        }
        self.wanted = None;
        let id = Some(language.id().to_owned());
        saves
            .library
            .change_settings(|settings| settings.language = id);
    }
}
