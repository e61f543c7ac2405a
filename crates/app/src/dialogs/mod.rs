//! The dialogs. Each keeps what has been chosen in it only while it is open, so closing one
//! cancels it.

mod casino;
mod coach;
mod contents;
mod daily;
mod dialog;
mod games;
mod learn;
mod listing;
mod more;
mod paste;
mod room;
mod settings;
mod share;
mod statistics;

pub use contents::Behind;
pub use dialog::Dialog;
