//! What the table, the win card and the dialog share about daily deals.

pub mod calendar;
mod today;
pub mod trophies;

pub use today::{date_of, state_today, todays_button, variant_for};
