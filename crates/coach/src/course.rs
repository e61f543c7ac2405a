//! The default hint: the fair coach's plan if that is proven to keep the win, else the solver's.

use fairdeal_engine::{Knowledge, Move, PlayerView, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

use crate::fair::{Effort, Pace, PlanJob, is_deducible};
use crate::table::{follow, until_news};
use crate::tidy;

/// For proving that the fair plan keeps the win. Past it, the hint peeks.
const PROOF: Budget = Budget::states(1_000_000).memory(64 << 20);
/// For a win that is shorter than the one already known.
const SHORTCUT: Budget = Budget::states(200_000).memory(64 << 20);

/// A win to follow for a while.
///
/// Its first `own` moves show an unseen card or end on the win. So hints cannot circle, provided
/// that the next is asked for only once those are played, or the player has left them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// A whole winning line.
    pub line: Vec<Move>,
    /// How many of its moves to follow.
    pub own: usize,
    /// Whether those were chosen by looking at unseen cards.
    pub peeks: bool,
}

enum Work {
    Planning(Box<PlanJob>),
    /// Whether the game can be won after the fair plan.
    Proving(Vec<Move>, Box<Solver>),
    /// The solver's own line is to be followed.
    Solving(Box<Solver>),
    Done(Course),
}

/// Works out a [`Course`] in slices.
pub struct CourseJob {
    position: Position,
    view: PlayerView,
    win: Vec<Move>,
    work: Work,
}

impl CourseJob {
    /// For a player with `knowledge` at `position`, from which `win` is known to win.
    pub fn new(
        position: &Position,
        knowledge: Knowledge,
        win: &[Move],
        effort: Effort,
    ) -> CourseJob {
        let view = PlayerView::new(position, knowledge);
        let work = if is_deducible(&view) {
            solving(position)
        } else {
            Work::Planning(Box::new(PlanJob::new(&view, effort).at_pace(Pace::Brisk)))
        };
        CourseJob {
            position: position.clone(),
            view,
            win: win.to_vec(),
            work,
        }
    }

    /// Does about `work` more, and gives the course once it is done.
    pub fn step(&mut self, work: u64) -> Option<Course> {
        self.work = match &mut self.work {
            Work::Planning(job) => {
                let plan = job.step(work)?.moves;
                self.check(plan)
            }
            Work::Proving(plan, solver) => match solver.step(work)? {
                Verdict::Winnable(rest) => Work::Done(fair(plan, &rest)),
                _ => solving(&self.position),
            },
            Work::Solving(solver) => {
                let verdict = solver.step(work)?;
                Work::Done(self.solvers_course(verdict))
            }
            Work::Done(course) => return Some(course.clone()),
        };
        None
    }

    fn check(&self, plan: Vec<Move>) -> Work {
        let mut after = self.position.clone();
        if plan.is_empty() || plan.iter().any(|&mv| after.apply(mv).is_err()) {
            return solving(&self.position);
        }
        // The known win often still works, as it always does after a look through the stock.
        let mut end = after.clone();
        match follow(&mut end, &self.win) {
            Ok(rest) if end.is_won() => Work::Done(fair(&plan, &rest)),
            _ => Work::Proving(plan, Box::new(Solver::new(&after, PROOF))),
        }
    }

    fn solvers_course(&self, verdict: Verdict) -> Course {
        let win = match &verdict {
            Verdict::Winnable(line) if line.len() < self.win.len() => line,
            _ => &self.win,
        };
        let line = tidy::win(&self.position, win);
        let peeks = !is_deducible(&self.view);
        let own = if peeks {
            self.one_plan(&line)
        } else {
            line.len()
        };
        Course { line, own, peeks }
    }

    /// How much of `line` to follow: its first plan, if that shows a new card, and else all.
    fn one_plan(&self, line: &[Move]) -> usize {
        let news = until_news(&self.position, self.view.knowledge(), line);
        let mut position = self.position.clone();
        let takes_reserve = |&mv: &Move| {
            position.apply(mv).is_ok() && position.reserve().len() < self.position.reserve().len()
        };
        match (news, line.iter().position(takes_reserve)) {
            (Some(news), Some(place)) if news <= place + 1 => place + 1,
            _ => line.len(),
        }
    }
}

fn solving(position: &Position) -> Work {
    Work::Solving(Box::new(Solver::new(position, SHORTCUT)))
}

fn fair(plan: &[Move], rest: &[Move]) -> Course {
    Course {
        line: [plan, rest].concat(),
        own: plan.len(),
        peeks: false,
    }
}
