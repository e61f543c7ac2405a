//! Where a page stands in the site.

use fairdeal_words::Language;

use crate::art::Deck;
use crate::assets::ASSETS;
use crate::edition::Edition;
use crate::options::Options;

/// What every page starts with.
pub struct Head<'a> {
    pub edition: &'a Edition,
    pub options: Options<'a>,
    /// Its file, in its language's folder.
    file: String,
    /// The address, in that folder, under which search engines should list the page.
    listed: String,
    /// The way from the page to that folder.
    pub root: &'static str,
}

impl<'a> Head<'a> {
    pub fn new(file: &str, listed: &str, edition: &'a Edition, options: Options<'a>) -> Head<'a> {
        Head {
            edition,
            options,
            file: file.into(),
            listed: listed.into(),
            root: if file.contains('/') { "../" } else { "./" },
        }
    }

    pub fn language(&self) -> Language {
        self.edition.language()
    }

    /// Its file, from the site's root.
    pub fn path(&self) -> String {
        self.language().folder() + &self.file
    }

    /// The way from the page to `path`, which is given from the site's root.
    fn way_to(&self, path: &str) -> String {
        match self.path().matches('/').count() {
            0 => format!("./{path}"),
            depth => "../".repeat(depth) + path,
        }
    }

    /// The way to the assets, with its slash.
    pub fn assets(&self) -> String {
        self.way_to(&ASSETS.path(""))
    }

    /// The way to the same page in `language`.
    pub fn way_in(&self, language: &Language) -> String {
        self.way_to(&(language.folder() + self.file.trim_end_matches("index.html")))
    }

    /// The address, from the site's root, under which the page in `language` is listed.
    pub fn listed_in(&self, language: &Language) -> String {
        language.folder() + &self.listed
    }

    /// The languages that the page may open in, its own first. Only English follows the setting.
    pub fn may_open_in(&self) -> Vec<&'static str> {
        if self.language() == Language::ENGLISH {
            return Language::all().map(Language::id).collect();
        }
        vec![self.language().id()]
    }

    /// The name and digest of each asset that the page may start to fetch before it is painted.
    pub fn first_assets(&self) -> Vec<(&'static str, &'static str)> {
        let language = self.language();
        let mut first = vec![("words", ASSETS.digest(&language.words_asset()))];
        for deck in Deck::ALL {
            first.push((deck.id(), ASSETS.digest(&deck.asset(language))));
        }
        first
    }
}
