//! A task, the moves made in it, and what the judge made of them.

use fairdeal_engine::Move;
use fairdeal_learn::{Judgement, Outcome, Task};
use fairdeal_player::History;
use fairdeal_questions::Judge;

use crate::place::{Exercise, Place};
use crate::table::Hand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Open,
    /// A wrong move is being played out. It came after `kept` moves.
    Refuting {
        kept: usize,
        next_step: u64,
    },
    Solved,
}

pub struct Learn {
    pub(super) exercise: Exercise,
    /// What Next and Skip open.
    pub(super) next: Place,
    pub(super) task: Task,
    pub(super) history: History,
    pub(super) hand: Hand,
    pub(super) phase: Phase,
    /// The judgement of the moves played, once it has come.
    pub(super) judgement: Option<Judgement>,
    /// The judgement of a wrong move. It stays on screen after that is taken back, until the next.
    pub(super) objection: Option<Judgement>,
    /// Whether there has been a wrong move or a hint.
    pub(super) has_slipped: bool,
    pub(super) wants_hint: bool,
}

impl Learn {
    /// The question whose answer the moves played are waiting for.
    pub(super) fn judge(&self) -> Option<Judge> {
        if self.phase != Phase::Open || self.judgement.is_some() {
            return None;
        }
        Some(Judge {
            task: self.task.clone(),
            moves: self.history.played(),
        })
    }

    /// The first move of a way to the goal.
    pub(super) fn way_on(&self) -> Option<Move> {
        match &self.judgement.as_ref()?.outcome {
            Outcome::Open { way_on, .. } => way_on.first().copied(),
            _ => None,
        }
    }
}
