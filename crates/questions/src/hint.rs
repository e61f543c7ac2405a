//! Hints, and guides to a line that is known.

use fairdeal_coach::{DeadEnd, Effort, Goal, Guide, GuideJob};
use fairdeal_engine::{Move, PlayerView};
use serde::{Deserialize, Serialize};

use crate::decide::{Decide, Deciding, Decision};
use crate::search::Search;
use crate::sight::Sight;

/// Asks for a guide that keeps the win. With no win known, the position is decided first, and
/// the progress is that of [`Decide`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub sight: Sight,
    pub known_win: Option<Vec<Move>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// The guide's line is a whole win.
    Follow(Guide),
    Lost {
        cause: DeadEnd,
    },
    Unknown,
}

/// Asks for a guide made from what the player knows and nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FairHint {
    pub sight: Sight,
    pub goal: Goal,
}

/// Asks for a guide to this line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub sight: Sight,
    pub line: Vec<Move>,
}

impl Hint {
    pub(crate) fn search(self) -> impl Search<Reply = Advice> {
        let Hint { sight, known_win } = self;
        let stage = match known_win {
            Some(win) => Stage::planning(&sight, &win),
            None => {
                let position = sight.position.clone();
                Stage::Deciding(Decide { position }.search())
            }
        };
        Hinting { sight, stage }
    }
}

struct Hinting {
    sight: Sight,
    stage: Stage,
}

enum Stage {
    Deciding(Deciding),
    Planning(Box<GuideJob>),
}

impl Stage {
    fn planning(sight: &Sight, win: &[Move]) -> Stage {
        let job = GuideJob::to_win(&sight.position, sight.knowledge(), win, Effort::DEFAULT);
        Stage::Planning(Box::new(job))
    }
}

impl Search for Hinting {
    type Reply = Advice;

    fn step(&mut self, work: u64) -> Option<Advice> {
        let sight = &self.sight;
        match &mut self.stage {
            Stage::Deciding(deciding) => match deciding.step(work)? {
                Decision::Winnable { line } => {
                    self.stage = Stage::planning(sight, &line);
                    None
                }
                Decision::Unwinnable { cause } => Some(Advice::Lost { cause }),
                Decision::Unknown => Some(Advice::Unknown),
            },
            Stage::Planning(job) => job.step(work).map(Advice::Follow),
        }
    }

    fn progress(&self) -> u32 {
        match &self.stage {
            Stage::Deciding(deciding) => deciding.progress(),
            Stage::Planning(_) => 0,
        }
    }
}

impl FairHint {
    pub(crate) fn search(self) -> impl Search<Reply = Guide> {
        let view = PlayerView::new(&self.sight.position, self.sight.knowledge());
        GuideJob::fair_for(&view, Effort::DEFAULT, self.goal)
    }
}

impl Explain {
    pub(crate) fn search(self) -> impl Search<Reply = Guide> {
        GuideJob::along(&self.sight.position, self.sight.knowledge(), &self.line)
    }
}

impl Search for GuideJob {
    type Reply = Guide;

    fn step(&mut self, work: u64) -> Option<Guide> {
        GuideJob::step(self, work)
    }
}
