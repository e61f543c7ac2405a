//! All that Fairdeal says to a player.
//!
//! The sentences and labels are Fluent messages under `locales/`, in a folder for each language and
//! a file for each area.
//! [`say!`] names one and gives it its arguments. The result is a [`Phrase`], which is in no
//! language until a [`Catalogue`] puts it into words.

mod catalogue;
pub mod errors;
mod language;
pub mod names;
mod phrase;
pub mod rules;

pub use catalogue::{BRAND, Catalogue, Span};
pub use language::Language;
pub use phrase::{Argument, Phrase};

/// A type for each message, with a field for each of its arguments.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
