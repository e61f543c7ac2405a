//! The files that go in the directory named after their contents.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use fairdeal_bank::{Shelf, banked_rules, data_under, file_name};
use fairdeal_words::{BRAND, Language};
use include_dir::{Dir, include_dir};

use crate::art::{Deck, Letters};
use crate::digest::{digest, fingerprint};
use crate::edition::Edition;
use crate::{diagram, scripts, styles};

static WEBASSEMBLY: Dir = include_dir!("$OUT_DIR/made");
static READY_MADE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::gather);

pub struct Content {
    pub bytes: Cow<'static, [u8]>,
    pub digest: String,
}

#[derive(Default)]
pub struct Assets {
    directory: String,
    files: BTreeMap<String, Content>,
}

/// Whether the page fetches this itself, rather than leaving it to the browser.
fn is_data(name: &str) -> bool {
    let endings = [".css", ".js", ".png", ".svg"];
    !endings.iter().any(|ending| name.ends_with(ending))
}

impl Assets {
    fn gather() -> Assets {
        let mut assets = Assets::default();
        assets.add_folder(&WEBASSEMBLY);
        assets.add_folder(&READY_MADE);
        assets.add_lists();
        for (name, sheet) in styles::files() {
            assets.add(name.to_owned(), sheet.into_bytes());
        }
        for asset in fairdeal_learn::Asset::all() {
            assets.add(asset.name(), asset.text().as_bytes());
        }
        for language in Language::all() {
            assets.add_language(language);
        }
        let boot = scripts::boot(&assets.digests(is_data));
        assets.add("boot.js".to_owned(), boot.into_bytes());
        let contents = assets
            .iter()
            .flat_map(|(name, asset)| [name, &asset.digest]);
        assets.directory = format!("app-{}/", fingerprint(contents));
        assets
    }

    fn add_folder(&mut self, folder: &'static Dir) {
        for file in folder.files() {
            self.add(file.path().display().to_string(), file.contents());
        }
        for inner in folder.dirs() {
            self.add_folder(inner);
        }
    }

    /// Adds a language's words, and the pictures that have its letters or words in them.
    fn add_language(&mut self, language: Language) {
        let edition = Edition::new(language, BRAND);
        let letters = Letters::of(&edition.text);
        self.add(language.words_asset(), language.table_source().as_bytes());
        for deck in Deck::ALL {
            self.add(deck.asset(language), deck.text(&letters).into_bytes());
        }
        for (name, picture) in diagram::files(&edition) {
            self.add(language.asset(&name), picture.into_bytes());
        }
    }

    /// Adds the bank's lists of winnable deals.
    fn add_lists(&mut self) {
        for rules in banked_rules() {
            for shelf in Shelf::ALL {
                if let Some(list) = data_under(rules, shelf) {
                    self.add(file_name(rules, shelf), list);
                }
            }
        }
    }

    fn add(&mut self, name: String, bytes: impl Into<Cow<'static, [u8]>>) {
        let bytes = bytes.into();
        let digest = digest(&bytes);
        self.files.insert(name, Content { bytes, digest });
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Content)> {
        self.files.iter().map(|(name, asset)| (&**name, asset))
    }

    /// The path of an asset from the site's root. With no name it is the directory, with its slash.
    pub fn path(&self, name: &str) -> String {
        format!("{}{name}", self.directory)
    }

    pub fn digest(&self, name: &str) -> &str {
        &self.files[name].digest
    }

    /// The digest of each asset whose name is `wanted`.
    pub fn digests(&self, wanted: impl Fn(&str) -> bool) -> BTreeMap<&str, &str> {
        let chosen = self.iter().filter(|(name, _)| wanted(name));
        chosen.map(|(name, asset)| (name, &*asset.digest)).collect()
    }
}
