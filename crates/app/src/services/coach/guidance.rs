//! The coach's plan, kept for as long as the player follows it, so that hints cannot waver.

use fairdeal_engine::Move;
use fairdeal_player::History;
use fairdeal_questions::{Guide, Remark, Sight};

pub struct Guidance {
    history: History,
    pub guide: Guide,
    /// Whether it was asked for without peeking.
    pub is_blind: bool,
}

impl Guidance {
    pub fn peeking(sight: &Sight, guide: Guide) -> Guidance {
        let start = History::knowing(sight.position.clone(), sight.knowledge());
        let own = guide.line.get(..guide.own).unwrap_or_default();
        Guidance {
            // A guide whose line does not replay is taken for one with no line.
            history: start.clone().followed_by(own).unwrap_or(start),
            guide,
            is_blind: false,
        }
    }

    pub fn blind(sight: &Sight, guide: Guide) -> Guidance {
        Guidance {
            is_blind: true,
            ..Guidance::peeking(sight, guide)
        }
    }

    /// How far along the plan the game is, if it is on it and short of its end.
    fn place(&self, game: &History) -> Option<usize> {
        let here = game.fingerprint_at(game.cursor());
        (0..self.history.len().max(1)).rfind(|&count| {
            self.history.fingerprint_at(count) == here
                && self.history.knowledge_at(count) == game.knowledge()
        })
    }

    pub fn covers(&self, game: &History) -> bool {
        self.place(game).is_some()
    }

    pub fn next_move(&self, game: &History) -> Option<Move> {
        self.history.move_from(self.place(game)?)
    }

    /// How many draws come next in the plan.
    pub fn draws_ahead(&self, game: &History) -> usize {
        let Some(place) = self.place(game) else {
            return 0;
        };
        let ahead = self.history.moves().skip(place);
        ahead.take_while(|&mv| mv == Move::Draw).count()
    }

    pub fn step(&self, game: &History) -> Option<&Remark> {
        let place = self.place(game)?;
        self.guide.steps.iter().rfind(|step| step.at <= place)
    }

    /// Whether the game is partway through one step, such as a run of draws.
    pub fn is_mid_step(&self, game: &History) -> bool {
        self.step(game).map(|step| step.at) < self.place(game)
    }
}
