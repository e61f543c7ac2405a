//! The coach, as the page's Web Worker calls it. Questions and replies cross as bytes.

use fairdeal_coach::wire::{decode, encode};
use wasm_bindgen::prelude::*;

/// One question being answered.
#[wasm_bindgen]
pub struct Job(fairdeal_coach::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &[u8]) -> Result<Job, JsError> {
        let question = decode(question).ok_or_else(|| JsError::new("unreadable question"))?;
        Ok(Job(fairdeal_coach::Job::new(question)))
    }

    /// Searches about `work` more positions, and gives the reply once there is one.
    pub fn step(&mut self, work: u32) -> Option<Vec<u8>> {
        self.0.step(work.into()).map(|reply| encode(&reply))
    }

    /// A reply that says how far it has come.
    pub fn progress(&self) -> Vec<u8> {
        encode(&self.0.progress())
    }
}
