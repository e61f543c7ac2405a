//! The line to the worker. It has one question at a time, and is started again when it fails.

use fairdeal_questions::{Answered, Question, Report};

use crate::effect::Effect;
use crate::services::outbox::Outbox;

/// A worker at work reports several times a second, so one this quiet has hung or never loaded.
const PATIENCE: u64 = 30_000;
/// After this many failures with no answer between, play goes on without the solver for a while.
const MOST_FAILURES: u32 = 3;
const REST: u64 = 60_000;

#[derive(Default)]
pub struct Worker {
    /// The number of the question. A report with any other is late, and is dropped.
    number: u32,
    question: Option<Question>,
    /// When the worker was last asked or heard from, or else failed.
    heard: u64,
    failures: u32,
    progress: u32,
}

impl Worker {
    pub fn is_down(&self) -> bool {
        self.failures >= MOST_FAILURES
    }

    pub fn is_busy(&self) -> bool {
        self.question.is_some()
    }

    /// How far it has come, in the question's own units.
    pub fn progress(&self) -> u32 {
        self.progress
    }

    /// Gives a worker that has failed another chance at once.
    pub fn revive(&mut self) {
        self.failures = 0;
    }

    /// Sets the worker to `question`, unless it is at it already.
    pub fn ask(&mut self, question: Option<Question>, now: u64, outbox: &mut Outbox) {
        if self.is_down() || question == self.question {
            return;
        }
        self.number += 1;
        self.heard = now;
        self.progress = 0;
        self.question = question.clone();
        outbox.push(Effect::Ask {
            number: self.number,
            question: question.map(Box::new),
        });
    }

    /// The question and its reply, if `report` settles it.
    pub fn hear(
        &mut self,
        number: u32,
        report: Report,
        now: u64,
        outbox: &mut Outbox,
    ) -> Option<Answered> {
        if number != self.number {
            return None;
        }
        self.heard = now;
        let bytes = match report {
            Report::Working(progress) => {
                self.progress = progress;
                return None;
            }
            Report::Done(bytes) => bytes,
        };
        let answered = self.question.take()?.answered(&bytes);
        match answered {
            Some(_) => self.failures = 0,
            None => self.fail(now, outbox),
        }
        answered
    }

    pub fn fail(&mut self, now: u64, outbox: &mut Outbox) {
        self.number += 1;
        self.failures += 1;
        self.question = None;
        self.heard = now;
        outbox.push(Effect::StopWorker);
    }

    /// Notices a worker that has hung. If the page `was_asleep`, the silence was not the worker's.
    pub fn watch(&mut self, now: u64, was_asleep: bool, outbox: &mut Outbox) {
        if was_asleep && self.is_busy() {
            self.heard = now;
        }
        let silence = now.saturating_sub(self.heard);
        if self.is_down() && silence > REST {
            self.failures = MOST_FAILURES - 1;
        }
        if self.is_busy() && silence > PATIENCE {
            self.fail(now, outbox);
        }
    }

    /// While it is at work it is looked at every second, so that silence is told from sleep.
    pub fn due(&self, now: u64) -> Option<u64> {
        self.is_busy().then_some(now + 1000)
    }
}
