//! One question being answered.

use crate::question::Question;
use crate::search::AnySearch;
use crate::wire::Report;

pub struct Job(AnySearch);

impl Job {
    pub fn new(question: impl Into<Question>) -> Job {
        Job(question.into().search())
    }

    /// Searches about `work` more positions. No reply depends on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Report {
        match self.0.step(work) {
            Some(reply) => Report::Done(reply),
            None => self.progress(),
        }
    }

    pub fn progress(&self) -> Report {
        Report::Working(self.0.progress())
    }

    /// Gives the reply in one go.
    pub fn finish(mut self) -> Vec<u8> {
        loop {
            if let Some(reply) = self.0.step(1 << 20) {
                return reply;
            }
        }
    }
}
