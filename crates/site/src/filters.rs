//! How a template puts a phrase into words: `{{ say!(page_rules)|text }}`.

use std::borrow::Borrow;

use askama::filters::Safe;
use askama::{Values, get_value};
use fairdeal_words::Phrase;

use crate::edition::Edition;

/// A phrase as plain text, which the template escapes.
pub fn text(phrase: impl Borrow<Phrase>, values: &dyn Values) -> askama::Result<String> {
    let edition: &Edition = get_value(values, Edition::KEY)?;
    Ok(edition.text.plain(phrase.borrow()))
}

/// A phrase whose message is HTML. No argument is escaped, so none may come from a user.
pub fn markup(phrase: impl Borrow<Phrase>, values: &dyn Values) -> askama::Result<Safe<String>> {
    let edition: &Edition = get_value(values, Edition::KEY)?;
    Ok(Safe(edition.markup.plain(phrase.borrow())))
}
