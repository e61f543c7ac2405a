//! One decision of the fair coach, in slices, and a whole game of them.

use fairdeal_engine::{Knowledge, Layout, Move, PlayerView, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

use super::contest::Contest;
use super::openings::Openings;
use super::plan::{Effort, Pace, Plan, Purpose};
use super::tree::GLIMMER;
use crate::table::{is_news, until_news, view_after};

/// The exact solver gets this many states for each board of the coach's own search.
const EXACT_FACTOR: u64 = 5;
const EXACT_MEMORY: u64 = 160 << 20;

enum Stage {
    /// No work is done until the first step, which can then be cancelled like any other.
    Waiting,
    Exact(Box<Solver>),
    Contest(Box<Contest>),
    Done(Plan),
}

/// Works out a [`Plan`] in slices. The plan does not depend on how the work is sliced.
pub struct PlanJob {
    view: PlayerView,
    effort: Effort,
    pace: Pace,
    /// The moves that the plan has to start with, and which lead to `view`.
    prefix: Vec<Move>,
    /// A line from `view` that is only to be valued.
    given: Option<Vec<Move>>,
    /// Whether anyone will read the moves, so that a win is worth shortening.
    wants_moves: bool,
    stage: Stage,
}

impl PlanJob {
    pub fn new(view: &PlayerView, effort: Effort) -> PlanJob {
        PlanJob {
            view: view.clone(),
            effort,
            pace: Pace::Careful,
            prefix: Vec::new(),
            given: None,
            wants_moves: true,
            stage: Stage::Waiting,
        }
    }

    #[must_use]
    pub fn at_pace(self, pace: Pace) -> PlanJob {
        PlanJob { pace, ..self }
    }

    /// For the chance alone.
    pub(crate) fn estimate(view: &PlayerView, effort: Effort) -> PlanJob {
        PlanJob {
            wants_moves: false,
            ..PlanJob::new(view, effort)
        }
    }

    /// For the best plan that starts with `moves`. They are legal, and only the last may show an
    /// unseen card, in which case they are the whole plan.
    pub(crate) fn after(view: &PlayerView, moves: &[Move], effort: Effort) -> PlanJob {
        let next = view_after(view, moves);
        if !is_news(view.knowledge(), next.knowledge()) || is_deducible(view) {
            PlanJob {
                prefix: moves.to_vec(),
                ..PlanJob::estimate(&next, effort)
            }
        } else {
            PlanJob {
                given: Some(moves.to_vec()),
                ..PlanJob::estimate(view, effort)
            }
        }
    }

    /// Searches about `work` more boards, and gives the plan once it is done.
    pub fn step(&mut self, work: u64) -> Option<Plan> {
        let (moves, chance, purpose) = match &mut self.stage {
            Stage::Waiting => {
                self.stage = self.begin();
                return None;
            }
            Stage::Exact(solver) => match solver.step(work)? {
                Verdict::Winnable(mut line) => {
                    let news = until_news(self.view.position(), self.view.knowledge(), &line);
                    line.truncate(news.unwrap_or(line.len()));
                    (line, 1.0, Purpose::Win)
                }
                Verdict::Unwinnable(_) => (self.last_look(), 0.0, Purpose::Lost),
                Verdict::Unknown => (self.last_look(), GLIMMER, Purpose::Undecided),
            },
            Stage::Contest(contest) => {
                let (moves, chance) = contest.step(work)?;
                let purpose = if moves.is_empty() && chance == 0.0 {
                    Purpose::Blocked
                } else {
                    Purpose::of(&self.view, &moves)
                };
                (moves, chance, purpose)
            }
            Stage::Done(plan) => return Some(plan.clone()),
        };
        let plan = Plan {
            moves: [self.prefix.as_slice(), &moves].concat(),
            chance,
            purpose,
        };
        self.stage = Stage::Done(plan.clone());
        Some(plan)
    }

    fn begin(&self) -> Stage {
        let position = self.view.position();
        if position.rules().layout() == Layout::Canfield && !is_deducible(&self.view) {
            let contest = Contest::new(&self.view, self.effort, self.pace, self.given.as_deref());
            return Stage::Contest(Box::new(contest));
        }
        let budget = Budget::states(self.effort.work() * EXACT_FACTOR).memory(EXACT_MEMORY);
        let solver = Solver::new(position, budget);
        Stage::Exact(Box::new(match self.wants_moves {
            true => solver,
            false => solver.without_shortening(),
        }))
    }

    /// A line that turns up the one card that is still unseen, although no win is in sight.
    fn last_look(&self) -> Vec<Move> {
        let wanted = self.wants_moves && self.view.knowledge().unseen().next().is_some();
        if !wanted {
            return Vec::new();
        }
        let mut openings = Openings::find(&self.view, self.pace, 1);
        openings.lines.pop().unwrap_or_default()
    }
}

/// Whether every card's place is known. A single unseen card can only be the one that is missing.
pub(crate) fn is_deducible(view: &PlayerView) -> bool {
    view.knowledge().unseen().nth(1).is_none()
}

/// The fair coach's plan, in one go.
pub fn plan(view: &PlayerView, effort: Effort) -> Plan {
    let mut job = PlanJob::new(view, effort);
    loop {
        if let Some(plan) = job.step(u64::MAX) {
            return plan;
        }
    }
}

/// Plays `deal` by the plans that `advise` gives, and says whether that won. It is shown only
/// what a player would see, and may give up with `None`.
pub fn play_game(
    deal: &Position,
    mut advise: impl FnMut(&PlayerView) -> Option<Plan>,
) -> Option<bool> {
    let (mut position, mut knowledge) = (deal.clone(), Knowledge::at(deal));
    while !position.is_won() {
        let plan = advise(&PlayerView::new(&position, knowledge))?;
        if plan.moves.is_empty() || plan.purpose == Purpose::Lost {
            return Some(false);
        }
        for mv in plan.moves {
            position
                .apply(mv)
                .expect("a plan is legal whatever the unseen cards are");
            knowledge = knowledge.after(&position);
        }
    }
    Some(true)
}
