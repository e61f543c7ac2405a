//! The coach, as the page's Web Worker calls it. Questions and replies cross as bytes.

use fairdeal_questions::{Question, Report};
use wasm_bindgen::prelude::*;

/// One question being answered.
#[wasm_bindgen]
pub struct Job(fairdeal_questions::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &[u8]) -> Result<Job, JsError> {
        let question =
            Question::from_bytes(question).ok_or_else(|| JsError::new("unreadable question"))?;
        Ok(Job(fairdeal_questions::Job::new(question)))
    }

    /// Searches about `work` more positions, and gives the last report once it is done.
    pub fn step(&mut self, work: u32) -> Option<Vec<u8>> {
        match self.0.step(work.into()) {
            Report::Working(_) => None,
            done => Some(done.to_bytes()),
        }
    }

    /// A report of how far it has come.
    pub fn progress(&self) -> Vec<u8> {
        self.0.progress().to_bytes()
    }
}
