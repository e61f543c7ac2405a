//! How a template puts a phrase into words: `{{ say!(page_rules)|text }}`.

use std::borrow::Borrow;

use askama::Values;
use askama::filters::Safe;
use fairdeal_words::{Catalogue, Phrase};

thread_local! {
    static ENGLISH: Catalogue = Catalogue::english_with_pages();
}

/// A phrase as plain text, which the template escapes.
pub fn text(phrase: impl Borrow<Phrase>, _: &dyn Values) -> askama::Result<String> {
    Ok(ENGLISH.with(|english| english.plain(phrase.borrow())))
}

/// A phrase whose message is HTML. Nothing is escaped, so no argument may come from a user.
pub fn markup(phrase: impl Borrow<Phrase>, values: &dyn Values) -> askama::Result<Safe<String>> {
    text(phrase, values).map(Safe)
}
