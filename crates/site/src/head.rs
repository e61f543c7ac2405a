//! Where a page stands in the site.

use crate::art::Deck;
use crate::assets::ASSETS;
use crate::options::Options;

/// What every page starts with.
pub struct Head<'a> {
    pub path: String,
    /// The ways from the page to the site's root and to its assets.
    pub root: &'static str,
    pub assets: String,
    /// The address, from the root, under which search engines should list the page.
    pub canonical: String,
    pub options: Options<'a>,
}

impl<'a> Head<'a> {
    pub fn new(path: String, canonical: String, options: Options<'a>) -> Head<'a> {
        let root = if path.contains('/') { "../" } else { "./" };
        let assets = format!("{root}{}", ASSETS.path(""));
        Head {
            path,
            root,
            assets,
            canonical,
            options,
        }
    }

    /// Each deck's name and digest.
    pub fn decks(&self) -> [(&str, &str); 2] {
        let digests = ASSETS.digests(|name| name.starts_with("deck-"));
        Deck::ALL.map(|deck| (deck.id(), digests[&*deck.file_name()]))
    }
}
