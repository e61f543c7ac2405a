//! The coach's plan, kept for as long as the player follows it, so that hints cannot waver.

use fairdeal_engine::Move;
use fairdeal_player::History;
use fairdeal_questions::{Guide, Remark, Sight};

pub struct Guidance {
    history: History,
    pub guide: Guide,
    /// Whether it was asked for without peeking.
    pub blind: bool,
}

/// The remark that covers the move after `count`.
pub fn step_at(steps: &[Remark], count: usize) -> Option<&Remark> {
    steps.iter().rfind(|step| step.at <= count)
}

impl Guidance {
    /// A guide whose line does not replay is taken for one with no line.
    pub fn new(sight: &Sight, guide: Guide, blind: bool) -> Guidance {
        let start = History::knowing(sight.position.clone(), sight.knowledge());
        let own = guide.line.get(..guide.own).unwrap_or_default();
        Guidance {
            history: start.clone().followed_by(own).unwrap_or(start),
            guide,
            blind,
        }
    }

    /// How far along the plan the game is, if it is on it and short of its end.
    fn place(&self, game: &History) -> Option<usize> {
        let here = (game.fingerprint_at(game.cursor()), game.knowledge());
        let at = |count| {
            (
                self.history.fingerprint_at(count),
                self.history.knowledge_at(count),
            )
        };
        (0..self.history.len().max(1)).rfind(|&count| at(count) == here)
    }

    pub fn covers(&self, game: &History) -> bool {
        self.place(game).is_some()
    }

    pub fn next_move(&self, game: &History) -> Option<Move> {
        self.history.move_from(self.place(game)?)
    }

    pub fn step(&self, game: &History) -> Option<&Remark> {
        step_at(&self.guide.steps, self.place(game)?)
    }

    /// Whether the game is partway through one step, such as a run of draws.
    pub fn is_mid_step(&self, game: &History) -> bool {
        self.step(game).map(|step| step.at) < self.place(game)
    }
}
