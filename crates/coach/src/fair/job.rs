//! One decision of the fair coach, in slices.

use fairdeal_engine::{Layout, Move, PlayerView};
use fairdeal_solver::{Budget, MostUp, Solver, Verdict};

use super::contest::Contest;
use super::openings::Openings;
use super::plan::{Effort, Goal, Pace, Plan, Purpose};
use super::playout::{self, Choice};
use super::tree::GLIMMER;
use crate::table::{is_news, until_news, view_after};
use crate::tidy;

/// The exact solver gets this many states for each board of the coach's own search.
const EXACT_FACTOR: u64 = 5;
/// Once no win is in reach, the search for the most cards up gets this part of the work.
const MOST_UP_PART: u64 = 6;
const EXACT_MEMORY: u64 = 160 << 20;

enum Stage {
    /// No work is done until the first step, which can then be cancelled like any other.
    Waiting,
    Exact(Box<Solver>),
    /// The solver found no win, which gave this chance and this purpose.
    MostUp(Box<MostUp>, f32, Purpose),
    Contest(Box<Contest>),
    Playouts(Box<Choice>),
    Done(Plan),
}

/// Works out a [`Plan`] in slices. The plan does not depend on how the work is sliced.
pub struct PlanJob {
    view: PlayerView,
    goal: Goal,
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
            goal: Goal::Win,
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

    #[must_use]
    pub fn for_goal(self, goal: Goal) -> PlanJob {
        PlanJob { goal, ..self }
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
        let plan = match &mut self.stage {
            Stage::Waiting => {
                self.stage = self.begin();
                return None;
            }
            Stage::Exact(solver) => match solver.step(work)? {
                Verdict::Winnable(line) => self.along(line, 1.0, Purpose::Win),
                Verdict::Unwinnable(_) => self.without_a_win(0.0, Purpose::Lost)?,
                Verdict::Unknown => self.without_a_win(GLIMMER, Purpose::Undecided)?,
            },
            &mut Stage::MostUp(ref mut search, chance, purpose) => {
                let score = search.step(work)?;
                match score.cards_up {
                    52 => self.along(score.moves, 1.0, Purpose::Win),
                    up if up > self.view.position().cards_up() => {
                        let line = tidy::salvage(self.view.position(), score.moves);
                        self.along(line, chance, purpose)
                    }
                    _ => self.along(Vec::new(), chance, purpose),
                }
            }
            Stage::Contest(contest) => {
                let (moves, chance) = contest.step(work)?;
                self.of_contest(moves, chance)
            }
            Stage::Playouts(choice) => choice.step(work)?,
            Stage::Done(plan) => return Some(plan.clone()),
        };
        let mut plan = match self.goal {
            Goal::Win => plan,
            Goal::Cards => plan.for_cards(),
        };
        plan.moves = [self.prefix.as_slice(), &plan.moves].concat();
        self.stage = Stage::Done(plan.clone());
        Some(plan)
    }

    /// The plan, in one go.
    pub fn finish(mut self) -> Plan {
        loop {
            if let Some(plan) = self.step(u64::MAX) {
                return plan;
            }
        }
    }

    fn begin(&self) -> Stage {
        let (view, position) = (&self.view, self.view.position());
        if position.rules().layout() == Layout::Canfield && !is_deducible(view) {
            let (effort, pace, given) = (self.effort, self.pace, self.given.as_deref());
            return match Contest::suits(position.rules()) {
                true => Stage::Contest(Box::new(Contest::new(view, effort, pace, given))),
                false => {
                    Stage::Playouts(Box::new(Choice::new(view, self.goal, effort, pace, given)))
                }
            };
        }
        let budget = Budget::states(self.effort.work() * EXACT_FACTOR).memory(EXACT_MEMORY);
        let solver = Solver::new(position, budget);
        Stage::Exact(Box::new(match self.wants_moves {
            true => solver,
            false => solver.without_shortening(),
        }))
    }

    /// Follows `line` as far as the one card that is still unseen, or else to its end.
    fn along(&self, mut line: Vec<Move>, chance: f32, purpose: Purpose) -> Plan {
        let news = until_news(self.view.position(), self.view.knowledge(), &line);
        line.truncate(news.unwrap_or(line.len()));
        let (moves, salvage) = match news.is_some() || purpose == Purpose::Win {
            true => (line, Vec::new()),
            false => (Vec::new(), line),
        };
        Plan {
            moves,
            salvage,
            chance,
            purpose,
        }
    }

    fn of_contest(&self, moves: Vec<Move>, chance: f32) -> Plan {
        let purpose = match moves.is_empty() && chance == 0.0 {
            true => Purpose::Blocked,
            false => Purpose::of(&self.view, &moves),
        };
        let salvage = match moves.is_empty() && self.wants_moves {
            true => playout::salvage(&self.view, self.effort),
            false => Vec::new(),
        };
        Plan {
            moves,
            salvage,
            chance,
            purpose,
        }
    }

    /// With every card's place known, and no win from the solver. `None` if there is more to search.
    fn without_a_win(&mut self, chance: f32, purpose: Purpose) -> Option<Plan> {
        if !self.wants_moves {
            return Some(self.along(Vec::new(), chance, purpose));
        }
        if let Some(look) = self.last_look() {
            return Some(self.along(look, chance, purpose));
        }
        let budget = Budget::states(self.effort.work() / MOST_UP_PART).memory(EXACT_MEMORY);
        let search = MostUp::new(self.view.position(), budget);
        self.stage = Stage::MostUp(Box::new(search), chance, purpose);
        None
    }

    /// A line that turns up the one card that is still unseen, although no win is in sight. Under
    /// a limit on redeals there is none, since it might pass cards for good.
    fn last_look(&self) -> Option<Vec<Move>> {
        let is_wanted = self.goal == Goal::Win
            && self.view.position().redeals_left().is_none()
            && self.view.knowledge().unseen().next().is_some();
        is_wanted.then(|| Openings::find(&self.view, self.pace, 1).lines.pop())?
    }
}

/// Whether every card's place is known. A single unseen card can only be the one that is missing.
pub(crate) fn is_deducible(view: &PlayerView) -> bool {
    view.knowledge().unseen().nth(1).is_none()
}

/// The fair coach's plan for a win.
pub fn plan(view: &PlayerView, effort: Effort) -> Plan {
    PlanJob::new(view, effort).finish()
}
