//! All that Fairdeal says to a player.
//!
//! The sentences and labels are Fluent messages under `locales/`, in a file for each area.
//! [`say!`] names one and gives it its arguments. The result is a [`Phrase`], which is in no
//! language until a [`Catalogue`] puts it into words.

mod catalogue;
pub mod errors;
pub mod names;
mod phrase;
pub mod rules;

pub use catalogue::{Catalogue, Span};
pub use phrase::{Argument, Phrase};

/// A type for each message, with a field for each of its arguments.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
