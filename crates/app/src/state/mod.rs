//! The parts that the model is made of. Each keeps its own rules, and none knows of the others' owner.

mod analysis;
mod exercise;
mod guidance;
mod link;
mod show;
mod standing;
mod verdicts;

pub use analysis::{Analysis, Stage};
pub use exercise::{Exercise, Phase, Purpose};
pub use guidance::Guidance;
pub use link::Link;
pub use show::{Show, Showing};
pub use standing::Standing;
pub use verdicts::{Outlook, Verdicts, WayBack};

/// What has the table. In all but the first, the player's game waits unchanged.
pub enum Mode {
    Playing,
    Watching(Box<Show>),
    Analysing(Box<Analysis>),
    Learning(Box<Exercise>),
}

/// A phrase in English, with the cards that it speaks of.
pub fn worded(phrase: &fairdeal_words::Phrase) -> (String, Vec<fairdeal_engine::Card>) {
    thread_local!(static ENGLISH: fairdeal_words::Catalogue = fairdeal_words::Catalogue::english());
    (
        ENGLISH.with(|english| english.plain(phrase)),
        phrase.cards(),
    )
}
