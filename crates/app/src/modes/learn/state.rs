//! A task, the moves made in it, and what the judge made of them.

use fairdeal_coach::refutation::Ending;
use fairdeal_engine::Move;
use fairdeal_learn::{Judgement, Outcome, Task};
use fairdeal_player::{Attempt, History, Score};
use fairdeal_questions::Judge;

use crate::place::{Exercise, Place};
use crate::table::Hand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Open,
    /// The last move loses, and stays on the table until it is taken back.
    Wrong,
    Solved,
}

/// Show me is playing out what a wrong move leads to.
pub(super) struct PlayingOut {
    pub history: History,
    pub ending: Ending,
    /// When it takes its next step, unless it has ended.
    pub next_step: Option<u64>,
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
    pub(super) playing_out: Option<PlayingOut>,
    /// Whether a wrong move has just been taken back.
    pub(super) has_taken_back: bool,
    /// For a second try, the player's game as it stood before the mistake.
    pub(super) game: Option<Box<Attempt>>,
    /// Whether there has been a wrong move or a hint.
    pub(super) has_slipped: bool,
    pub(super) score: Option<Score>,
    pub(super) wants_hint: bool,
}

impl Learn {
    /// What is on the table.
    pub(super) fn shown(&self) -> &History {
        match &self.playing_out {
            Some(playing_out) => &playing_out.history,
            None => &self.history,
        }
    }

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
