//! A line to follow, with a cue for each move: what a hint is made of.

use fairdeal_engine::{Knowledge, Move, PlayerView, Position};
use serde::{Deserialize, Serialize};

use crate::course::CourseJob;
use crate::cues::{Cue, CueJob};
use crate::fair::{Effort, Goal, PlanJob, Purpose};
use crate::tidy;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub line: Vec<Move>,
    /// One for each move to follow before asking again. Any more moves prove that the line wins.
    pub cues: Vec<Cue>,
    /// Whether the moves were chosen by looking at unseen cards.
    pub peeks: bool,
    /// What the fair coach makes of the game, if it alone was asked.
    pub forecast: Option<Forecast>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// From 0 to 1. `None` under rules for which it has not been measured, unless it is proven.
    pub chance: Option<f32>,
    pub purpose: Purpose,
}

impl Forecast {
    /// Only a proof gives 0 or 100.
    pub fn percent(self) -> Option<u8> {
        self.chance.map(|chance| match chance {
            ..=0.0 => 0,
            1.0.. => 100,
            chance => ((chance * 100.0).round() as u8).clamp(1, 99),
        })
    }
}

enum Work {
    Course(Box<CourseJob>),
    Plan(Box<PlanJob>),
    Cues(Box<CueJob>),
}

/// Works out a [`Guide`] in slices, for a player with some knowledge at a position.
pub struct GuideJob {
    position: Position,
    view: PlayerView,
    guide: Guide,
    work: Work,
}

impl GuideJob {
    /// For the default hint, which keeps the win. `win` is known to win.
    pub fn to_win(position: &Position, knowledge: Knowledge, win: &[Move], effort: Effort) -> Self {
        let job = CourseJob::new(position, knowledge, win, effort);
        GuideJob::new(position, knowledge, Work::Course(Box::new(job)))
    }

    /// For a hint that rests on the seen cards alone.
    pub fn fair(view: &PlayerView, effort: Effort) -> Self {
        GuideJob::fair_for(view, effort, Goal::Win)
    }

    /// The same, for a player with `goal`.
    pub fn fair_for(view: &PlayerView, effort: Effort, goal: Goal) -> Self {
        let job = PlanJob::new(view, effort).for_goal(goal);
        GuideJob::new(view.position(), view.knowledge(), Work::Plan(Box::new(job)))
    }

    /// For a line that is given.
    pub fn along(position: &Position, knowledge: Knowledge, line: &[Move]) -> Self {
        let cues = CueJob::new(position, knowledge, line, line.len());
        let mut job = GuideJob::new(position, knowledge, Work::Cues(Box::new(cues)));
        job.guide.line = line.to_vec();
        job
    }

    fn new(position: &Position, knowledge: Knowledge, work: Work) -> Self {
        GuideJob {
            position: position.clone(),
            view: PlayerView::new(position, knowledge),
            guide: Guide::default(),
            work,
        }
    }

    /// Does about `work` more, and gives the guide once it is done.
    pub fn step(&mut self, work: u64) -> Option<Guide> {
        let (seen, knowledge) = (self.view.position(), self.view.knowledge());
        let cues = match &mut self.work {
            Work::Course(job) => {
                let course = job.step(work)?;
                self.guide.peeks = course.peeks;
                self.guide.line = course.line;
                // A hint that does not peek must not take its reasons from the proof either.
                if course.peeks {
                    CueJob::new(&self.position, knowledge, &self.guide.line, course.own)
                } else {
                    CueJob::new(seen, knowledge, &self.guide.line[..course.own], course.own)
                }
            }
            Work::Plan(job) => {
                let plan = job.step(work)?;
                self.guide.forecast = Some(Forecast {
                    chance: plan.trusted_chance(seen.rules()),
                    purpose: plan.purpose,
                });
                self.guide.line = match knowledge.unseen().next() {
                    None if plan.purpose == Purpose::Win => tidy::win(seen, &plan.moves),
                    _ => plan.line().to_vec(),
                };
                CueJob::for_plan(&self.view, &self.guide.line, plan.purpose)
            }
            Work::Cues(job) => {
                self.guide.cues = job.step(work)?;
                return Some(self.guide.clone());
            }
        };
        self.work = Work::Cues(Box::new(cues));
        None
    }

    /// The guide, in one go.
    pub fn finish(mut self) -> Guide {
        loop {
            if let Some(guide) = self.step(u64::MAX) {
                return guide;
            }
        }
    }
}
