//! The default hint: the fair coach's plan if that is proven to keep the win, else the solver's.

use fairdeal_engine::{Knowledge, Move, PlayerView, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

use crate::fair::{Effort, PlanJob, is_deducible};
use crate::table::{follow, until_news};

/// For proving that the fair plan keeps the win. Past it, the hint peeks.
const PROOF: Budget = Budget::states(1_000_000).memory(64 << 20);

/// A win to follow for a while.
///
/// Its first `own` moves end on an unseen card or on the win. So hints cannot circle, provided
/// that the next is asked for only once those are played, or the player has left them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A whole winning line.
    pub line: Vec<Move>,
    /// How many of its moves to follow.
    pub own: usize,
    /// How many of those the fair coach would play too. The rest rely on unseen cards.
    pub fair: usize,
}

impl Hint {
    /// Whether the move at this place in the line was chosen by looking at unseen cards.
    pub fn peeks_at(&self, place: usize) -> bool {
        place >= self.fair
    }
}

enum Stage {
    Planning(Box<PlanJob>),
    Proving(Vec<Move>, Box<Solver>),
    Done(Hint),
}

/// Works out a [`Hint`] in slices.
pub struct HintJob {
    position: Position,
    knowledge: Knowledge,
    win: Vec<Move>,
    stage: Stage,
}

impl HintJob {
    /// For a player with `knowledge` at `position`, from which `win` is known to win.
    pub fn new(position: &Position, knowledge: Knowledge, win: &[Move], effort: Effort) -> HintJob {
        let view = PlayerView::new(position, knowledge);
        let stage = match is_deducible(&view) {
            false => Stage::Planning(Box::new(PlanJob::new(&view, effort))),
            true => Stage::Done(Hint {
                line: win.to_vec(),
                own: win.len(),
                fair: win.len(),
            }),
        };
        HintJob {
            position: position.clone(),
            knowledge: view.knowledge(),
            win: win.to_vec(),
            stage,
        }
    }

    /// Does about `work` more, and gives the hint once it is done.
    pub fn step(&mut self, work: u64) -> Option<Hint> {
        self.stage = match &mut self.stage {
            Stage::Planning(job) => {
                let plan = job.step(work)?.moves;
                self.check(plan)
            }
            Stage::Proving(plan, solver) => {
                let (verdict, plan) = (solver.step(work)?, std::mem::take(plan));
                Stage::Done(match verdict {
                    Verdict::Winnable(rest) => fair(plan, rest),
                    _ => self.peeking(&plan),
                })
            }
            Stage::Done(hint) => return Some(hint.clone()),
        };
        None
    }

    fn check(&self, plan: Vec<Move>) -> Stage {
        let mut after = self.position.clone();
        if plan.is_empty() || plan.iter().any(|&mv| after.apply(mv).is_err()) {
            return Stage::Done(self.peeking(&[]));
        }
        // The known win often still works, as it always does after a look through the stock.
        let mut end = after.clone();
        match follow(&mut end, &self.win) {
            Ok(rest) if end.is_won() => Stage::Done(fair(plan, rest)),
            _ => Stage::Proving(plan, Box::new(Solver::new(&after, PROOF))),
        }
    }

    fn peeking(&self, plan: &[Move]) -> Hint {
        let own = until_news(&self.position, self.knowledge, &self.win).unwrap_or(self.win.len());
        let shared = self.win.iter().zip(plan).take_while(|(a, b)| a == b);
        Hint {
            line: self.win.clone(),
            own,
            fair: shared.count().min(own),
        }
    }
}

fn fair(plan: Vec<Move>, rest: Vec<Move>) -> Hint {
    Hint {
        own: plan.len(),
        fair: plan.len(),
        line: [plan, rest].concat(),
    }
}
