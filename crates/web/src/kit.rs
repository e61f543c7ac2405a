//! What a scene is drawn with.

use fairdeal_words::{Catalogue, Phrase};

use crate::faces::Faces;

#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub words: &'a Catalogue,
    pub faces: &'a Faces,
}

impl Kit<'_> {
    /// A phrase for a label or an attribute, where a card is its name.
    pub fn plain(self, phrase: &Phrase) -> String {
        self.words.plain(phrase)
    }
}
