//! A closer look at a move that seems to have cost chance.
//!
//! It is a mistake only if two independent judges agree: a longer search, and a trial in which
//! the coach's line wins more often than the player's by more than the trial's own noise.

use fairdeal_engine::{Move, PlayerView};

use super::graph::Turn;
use super::{Finding, Kind, MISTAKE};
use crate::fair::{Effort, Plan, PlanJob, Purpose, Trial};
use crate::{Harm, steps};

const EFFORT: Effort = Effort::new(6).unwrap();

enum Stage {
    Coach(PlanJob),
    Player(Plan, PlanJob),
    Trial(Plan, Plan, Box<Trial>),
}

pub struct Inquiry {
    at: usize,
    view: PlayerView,
    moves: Vec<Move>,
    stage: Stage,
}

impl Inquiry {
    pub fn new(turn: &Turn) -> Inquiry {
        Inquiry {
            at: turn.at,
            view: turn.view.clone(),
            moves: turn.moves.clone(),
            stage: Stage::Coach(PlanJob::new(&turn.view, EFFORT)),
        }
    }

    /// Does up to about `work` more. Once it is done, gives the mistake, if it was one.
    pub fn step(&mut self, work: u64) -> Option<Option<Finding>> {
        self.stage = match &mut self.stage {
            Stage::Coach(job) => {
                let coach = job.step(work)?;
                Stage::Player(coach, PlanJob::after(&self.view, &self.moves, EFFORT))
            }
            Stage::Player(coach, job) => {
                let (player, coach) = (job.step(work)?, coach.clone());
                let agreed = coach.moves.starts_with(&self.moves);
                let doubtful = player.purpose == Purpose::Undecided;
                if agreed || doubtful || coach.chance - player.chance < MISTAKE {
                    return Some(None);
                }
                if (coach.purpose, player.purpose) == (Purpose::Win, Purpose::Lost) {
                    return Some(self.mistake(&coach, &player));
                }
                let trial = Trial::new(&self.view, &coach.moves, &player.moves);
                Stage::Trial(coach, player, Box::new(trial))
            }
            Stage::Trial(coach, player, trial) => {
                let (shown, plans) = (trial.step(work)?, (coach.clone(), player.clone()));
                return Some(self.mistake(&plans.0, &plans.1).filter(|_| shown));
            }
        };
        None
    }

    fn mistake(&self, coach: &Plan, player: &Plan) -> Option<Finding> {
        let (position, knowledge) = (self.view.position(), self.view.knowledge());
        let better = steps(position, knowledge, &coach.moves)
            .into_iter()
            .next()?;
        Some(Finding {
            at: self.at,
            before: coach.chance,
            after: player.chance,
            kind: Kind::Mistake {
                harm: Harm::of(position, knowledge, &self.moves, &coach.moves),
                better,
            },
        })
    }
}
