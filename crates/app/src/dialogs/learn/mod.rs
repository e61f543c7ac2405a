//! Learn: what to do next, and the screens that it leads to.

mod dialog;
mod front;
mod next_step;
mod plot;
mod progress;
mod pupil;
mod queue;
mod themes;

pub use dialog::LearnDialog;
