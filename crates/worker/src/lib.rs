//! The solver, as the page's Web Worker calls it.

use fairdeal_engine::Position;
use fairdeal_player::Answer;
use fairdeal_solver::{Budget, Solver, Verdict};
use wasm_bindgen::prelude::*;

/// A few seconds of search, in memory that a phone can spare.
const BUDGET: Budget = Budget::states(6_000_000).memory(160 << 20);

/// One position being decided.
#[wasm_bindgen]
pub struct Job(Solver);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str) -> Result<Job, JsError> {
        Ok(Job(Solver::new(&position.parse::<Position>()?, BUDGET)))
    }

    /// Searches up to `states` more, and gives the answer as JSON once there is one.
    pub fn step(&mut self, states: u32) -> Option<String> {
        let answer = match self.0.step(states.into())? {
            Verdict::Winnable(line) => Answer::Winnable(line),
            Verdict::Unwinnable(why) => Answer::Unwinnable(why.to_string(), why.blocked().to_vec()),
            Verdict::Unknown => Answer::Unknown,
        };
        serde_json::to_string(&answer).ok()
    }

    pub fn states(&self) -> f64 {
        self.0.states() as f64
    }
}
