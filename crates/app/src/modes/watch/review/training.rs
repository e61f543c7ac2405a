//! What training takes from a review: the game's accuracy, and its losing move as a puzzle.

use fairdeal_coach::review::GameReview;
use fairdeal_learn::{Theme, teacher};
use fairdeal_player::{Challenge, ReviewedGame};
use fairdeal_questions::Retry;

use super::state::Reviewing;
use crate::services::Services;

impl Reviewing {
    /// The second try at the losing move, unless that move was only unlucky.
    fn fault(&self, review: &GameReview) -> Option<Retry> {
        self.retry_at(review.losing_point().filter(|point| point.is_fault())?)
    }

    /// What the worker has to make into a task before the review can be noted.
    pub fn task_to_make(&self, services: &Services) -> Option<Retry> {
        if self.is_noted {
            return None;
        }
        self.fault(self.review(services)?)
    }

    /// Notes the review once it has come, and the task that it needs.
    pub fn note(&mut self, services: &mut Services) {
        let Some(review) = self.review(services).filter(|_| !self.is_noted) else {
            return;
        };
        let (accuracy, fault) = (review.accuracy, self.fault(review));
        let game = teacher(self.game.rules().game());
        let (deal, now) = (self.game.deal(), services.clock.dated());
        let library = &mut services.saves.library;
        if let Some(accuracy) = accuracy.filter(|_| self.game.is_own()) {
            let reviewed = ReviewedGame {
                at: now.millis,
                deal,
                moves: accuracy.moves,
                mistakes: accuracy.mistakes,
            };
            library.note_review(game, reviewed);
        }
        if let Some(retry) = fault {
            let Some(task) = services.coach.retries.reply_to(&retry) else {
                return;
            };
            let id = Challenge::id_of_mistake(&retry.position);
            let theme = task.theme().map(Theme::id);
            let packed = task.pack().expect("it is a second try");
            library.note_mistake(game, Challenge::mistake(id, theme, deal, packed, now));
        }
        self.is_noted = true;
    }
}
