//! The effects that one update gives.

use fairdeal_words::Phrase;

use crate::effect::Effect;

#[derive(Default)]
pub struct Outbox(Vec<Effect>);

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    /// Tells a screen reader of something that the table shows.
    pub fn say(&mut self, phrase: Phrase) {
        self.push(Effect::Say(phrase));
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
