//! What the worker has said. Each reply is filed under its own question, so a mode finds out what
//! it needs by looking, and a late reply cannot be taken for another.

mod guidance;
mod verdicts;
mod worker;

use fairdeal_engine::DealNumber;
use fairdeal_learn::{Judgement, Task};
use fairdeal_questions::{
    Advice, Answered, BestLine, CoachGame, Decision, Explain, FindDeal, GameReview, Guide, Judge,
    MostUp, Played, Question, Report, Retry, Review,
};

use super::outbox::Outbox;
use crate::messages::{Delay, Failure};
pub use guidance::{Guidance, Prompt};
pub use verdicts::{Verdicts, WayBack};
use worker::Worker;

/// The last question of one kind, with its reply.
pub struct Filed<Q, R>(Option<(Q, R)>);

impl<Q, R> Default for Filed<Q, R> {
    fn default() -> Self {
        Filed(None)
    }
}

impl<Q: PartialEq, R> Filed<Q, R> {
    pub fn reply_to(&self, question: &Q) -> Option<&R> {
        let (asked, reply) = self.0.as_ref()?;
        (asked == question).then_some(reply)
    }

    fn file(&mut self, question: Q, reply: R) {
        self.0 = Some((question, reply));
    }
}

#[derive(Default)]
pub struct Coach {
    pub worker: Worker,
    pub verdicts: Verdicts,
    guidance: Option<Guidance>,
    pub explanations: Filed<Explain, Guide>,
    pub reviews: Filed<Review, GameReview>,
    pub deals: Filed<FindDeal, Option<DealNumber>>,
    pub retries: Filed<Retry, Task>,
    pub games: Filed<CoachGame, Played>,
    pub best_lines: Filed<MostUp, BestLine>,
    pub judgements: Filed<Judge, Judgement>,
}

impl Coach {
    /// The plan that the coach made last.
    pub fn guidance(&self) -> Option<&Guidance> {
        self.guidance.as_ref()
    }

    /// Why something that needs the reply to `question` cannot be had yet.
    pub fn delay(&self, question: impl Into<Question>) -> Delay {
        if self.worker.is_down() {
            return Failure::NoSolver.into();
        }
        Delay::asking(question)
    }

    /// Takes word from the worker about the question with this number.
    pub fn hear(&mut self, number: u32, report: Report, now: u64, outbox: &mut Outbox) {
        if let Some(answered) = self.worker.hear(number, report, now, outbox) {
            self.file(answered);
        }
    }

    fn file(&mut self, answered: Answered) {
        match answered {
            Answered::Decide(asked, decision) => self.verdicts.learn(&asked.position, decision),
            Answered::Hint(asked, advice) => {
                let decision = match advice {
                    Advice::Follow(guide) => {
                        let line = guide.line.clone();
                        self.guidance = Some(Guidance::peeking(&asked.sight, guide));
                        Decision::Winnable { line }
                    }
                    Advice::Lost { cause } => Decision::Unwinnable { cause },
                    Advice::Unknown => {
                        self.guidance = Some(Guidance::peeking(&asked.sight, Guide::default()));
                        Decision::Unknown
                    }
                };
                self.verdicts.learn(&asked.sight.position, decision);
            }
            Answered::FairHint(asked, guide) => {
                self.guidance = Some(Guidance::blind(&asked.sight, asked.goal, guide));
            }
            Answered::Explain(asked, guide) => self.explanations.file(asked, guide),
            Answered::Review(asked, review) => self.reviews.file(asked, review),
            Answered::FindDeal(asked, found) => self.deals.file(asked, found),
            Answered::Retry(asked, task) => self.retries.file(asked, task),
            Answered::CoachGame(asked, played) => self.games.file(asked, played),
            Answered::MostUp(asked, best) => self.best_lines.file(asked, best),
            Answered::Judge(asked, judgement) => self.judgements.file(asked, judgement),
        }
    }
}
