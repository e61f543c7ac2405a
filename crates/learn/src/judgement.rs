//! The judge's answer to the moves made in a task.

use fairdeal_coach::refutation::{DeadEnd, Harm, Sequel};
use fairdeal_engine::Move;
use serde::{Deserialize, Serialize};

use crate::idea::Idea;
use crate::task::Saying;
use crate::theme::Theme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// How many of the moves stand.
    pub kept: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// `way_on` leads to the goal and keeps the win. It is empty if no such way was found.
    Open {
        way_on: Vec<Move>,
        progress: Progress,
    },
    Solved(Praise),
    /// The move after those that are kept loses the game. `sequel` is how play goes on from it.
    Wrong {
        sequel: Sequel,
        objection: Objection,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// There is nothing to add to the prompt.
    AsPrompted,
    Scripted(Saying),
    KeepsTheWin,
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Praise {
    Scripted(Saying),
    /// The moves made show the idea that the task is about.
    Found(Idea),
    /// They reach the goal without showing the task's theme.
    OwnWay(Theme),
    Plain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Objection {
    Scripted(Saying),
    /// With `misses_goal`, it is proven that the goal can no longer be met.
    Refuted {
        harm: Option<Harm>,
        dead_end: DeadEnd,
        misses_goal: bool,
    },
    /// The position before the move is not proven winnable, so an earlier move may be at fault.
    LostByNow,
}
