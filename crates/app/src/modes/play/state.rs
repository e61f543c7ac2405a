//! The player's own game.

use fairdeal_engine::Move;
use fairdeal_player::{Attempt, History};

use crate::scene::Status;
use crate::services::Services;
use crate::table::{Adviser, Depth, Hand, Standing};

/// Something that the player has asked of the coach. Any move withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Hint(Depth),
    WayBack,
    Solution { after: usize },
}

/// What is said under the table until the next thing happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    /// The rules in full, where the game's name does not give them.
    Rules,
    StillWinnable,
    /// Gone back to before this move. If `is_exact`, that move is proven to have lost.
    WentBack {
        before: usize,
        is_exact: bool,
    },
    NeverWinnable,
    CannotTellWhere,
    NoSolution,
    CannotTellSolution,
    NoSolver,
    /// The best line in a casino game has no moves.
    NoMoreCards {
        is_proven: bool,
    },
}

pub struct Play {
    pub(super) attempt: Attempt,
    pub(super) hand: Hand,
    pub(super) standing: Standing,
    pub(super) request: Option<Request>,
    pub(super) note: Option<Note>,
    /// When the position last changed.
    pub(super) moved_at: u64,
}

impl Play {
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn history(&self) -> &History {
        self.attempt.history()
    }

    pub(super) fn adviser<'a>(&'a self, services: &'a Services) -> Adviser<'a> {
        if self.attempt.is_casino() {
            return Adviser::for_cards(&services.coach, self.history());
        }
        let may_peek = !services.settings().no_peeking;
        Adviser::new(&services.coach, self.history(), may_peek).with_memory()
    }

    pub(super) fn status(&self, services: &Services) -> Status {
        let is_blind = self.adviser(services).is_blind;
        self.standing.status(self.history(), is_blind)
    }

    /// A win that needs no thought, if there is one.
    pub(super) fn finish(&self, services: &Services) -> Option<&[Move]> {
        if self.attempt.is_over() {
            return None;
        }
        let is_blind = self.adviser(services).is_blind;
        self.standing.finish(self.history(), is_blind)
    }

    /// Whether the player is at their game, and not waiting for the coach.
    pub fn is_being_played(&self, services: &Services) -> bool {
        let is_waiting = match self.request {
            Some(Request::Hint(_)) => self.adviser(services).is_thinking(),
            Some(Request::WayBack | Request::Solution { .. }) => true,
            None => false,
        };
        self.attempt.is_played() && !self.attempt.is_over() && !is_waiting
    }
}
