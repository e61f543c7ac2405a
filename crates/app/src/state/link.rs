//! The line to the worker. It has one question at a time, and is started again when it fails.

use fairdeal_questions::{Answered, Question, Report};

use crate::intent::Effect;

/// A worker at work reports several times a second, so one this quiet has hung or never loaded.
const PATIENCE: u64 = 30_000;
/// After this many failures with no word between, play goes on without the solver for a while.
const MOST_FAILURES: u32 = 3;
const REST: u64 = 60_000;

#[derive(Default)]
pub struct Link {
    number: u32,
    question: Option<Question>,
    /// When the worker was last asked or heard from, or else failed.
    heard: u64,
    failures: u32,
    /// How far it has come with the question.
    pub progress: u32,
}

impl Link {
    pub fn is_down(&self) -> bool {
        self.failures >= MOST_FAILURES
    }

    pub fn is_busy(&self) -> bool {
        self.question.is_some()
    }

    /// Gives a worker that has failed another chance at once.
    pub fn revive(&mut self) {
        self.failures = 0;
    }

    /// Sets the worker to `question`, unless it is at it already.
    pub fn ask(&mut self, question: Option<Question>, now: u64) -> Option<Effect> {
        if self.is_down() || question == self.question {
            return None;
        }
        self.number += 1;
        (self.heard, self.progress) = (now, 0);
        self.question = question.clone();
        Some(Effect::Ask(self.number, question.map(Box::new)))
    }

    /// The question that `reply` settles. A late reply to an earlier one settles none.
    pub fn hear(&mut self, number: u32, reply: Report, now: u64) -> Option<Answered> {
        if number != self.number {
            return None;
        }
        self.heard = now;
        match reply {
            Report::Working(progress) => {
                self.progress = progress;
                None
            }
            Report::Done(bytes) => {
                self.failures = 0;
                self.question.take()?.answered(&bytes)
            }
        }
    }

    pub fn fail(&mut self, now: u64) -> Effect {
        self.number += 1;
        self.failures += 1;
        (self.question, self.heard) = (None, now);
        Effect::StopWorker
    }

    /// `slept` says that the page was not running, so the silence was not the worker's.
    pub fn tick(&mut self, now: u64, slept: bool) -> Option<Effect> {
        if slept && self.is_busy() {
            self.heard = now;
        }
        let silence = now.saturating_sub(self.heard);
        if self.is_down() && silence > REST {
            self.failures = MOST_FAILURES - 1;
        }
        (self.is_busy() && silence > PATIENCE).then(|| self.fail(now))
    }
}
