//! Hints, and guides to a line that is known.

use fairdeal_coach::{CourseJob, DeadEnd, Effort, PlanJob, steps, words};
use fairdeal_engine::{Card, Knowledge, Move, PlayerView, Position};
use serde::{Deserialize, Serialize};

use crate::decide::{Decide, Deciding, Decision};
use crate::search::{AtOnce, Search};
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
}

/// Asks for a guide to this line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub sight: Sight,
    pub line: Vec<Move>,
}

/// Something said about the position after `at` moves of a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub at: usize,
    /// The aim, without the move.
    pub idea: String,
    pub text: String,
    /// The cards that it speaks of.
    pub marks: Vec<Card>,
    /// In a review, what to have played.
    pub better: Option<Move>,
}

/// A line to follow, with a remark at the start of each of its steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub line: Vec<Move>,
    /// How much of the line to follow before asking again. Any more is the proof that it wins.
    pub own: usize,
    pub steps: Vec<Remark>,
    /// The fair coach's chance of winning, in percent.
    pub chance: Option<u8>,
}

pub fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

/// A guide to the first `own` moves of `line`, of which those from `fair` on rest on unseen cards.
fn guide(
    position: &Position,
    knowledge: Knowledge,
    line: Vec<Move>,
    own: usize,
    fair: usize,
) -> Guide {
    let mut remarks = Vec::new();
    let mut at = 0;
    for step in steps(position, knowledge, &line) {
        if at >= own {
            break;
        }
        let mut remark = Remark {
            at,
            idea: words::idea(&step),
            text: words::sentence(&step),
            marks: step.marks.clone(),
            better: None,
        };
        at += step.moves;
        if at.min(own) > fair {
            remark.idea = format!("{} {}", remark.idea, words::PEEKED);
            remark.text = format!("{} {}", remark.text, words::PEEKED);
        }
        remarks.push(remark);
    }
    Guide {
        line,
        own,
        steps: remarks,
        chance: None,
    }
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
    Planning(Box<CourseJob>),
}

impl Stage {
    fn planning(sight: &Sight, win: &[Move]) -> Stage {
        let job = CourseJob::new(&sight.position, sight.knowledge(), win, Effort::DEFAULT);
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
            Stage::Planning(job) => {
                let hint = job.step(work)?;
                let knowledge = sight.knowledge();
                let fair = if hint.peeks { 0 } else { hint.own };
                let guide = guide(&sight.position, knowledge, hint.line, hint.own, fair);
                Some(Advice::Follow(guide))
            }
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
        let job = PlanJob::new(&view, Effort::DEFAULT);
        FairPlanning { view, job }
    }
}

struct FairPlanning {
    view: PlayerView,
    job: PlanJob,
}

impl Search for FairPlanning {
    type Reply = Guide;

    fn step(&mut self, work: u64) -> Option<Guide> {
        let plan = self.job.step(work)?;
        let (view, all) = (&self.view, plan.moves.len());
        let mut guide = guide(
            view.position(),
            view.knowledge(),
            plan.moves.clone(),
            all,
            all,
        );
        guide.chance = Some(percent(plan.chance));
        if all == 0 {
            guide.steps.push(Remark {
                text: fairdeal_words::Catalogue::english().plain(&words::plan(&plan)),
                ..Remark::default()
            });
        }
        Some(guide)
    }
}

impl Explain {
    pub(crate) fn search(self) -> impl Search<Reply = Guide> {
        let Explain { sight, line } = self;
        let all = line.len();
        AtOnce(move || guide(&sight.position, sight.knowledge(), line.clone(), all, all))
    }
}
