//! The progress that a task earns, and what is said of it.

use fairdeal_learn::{RATING_DEVIATION, TaskKind, teacher, words};
use fairdeal_player::{Challenge, RatedPuzzle, Score, Training};
use fairdeal_words::{Phrase, say};

use super::state::{Learn, Phase};
use crate::place::{Exercise, Pick};
use crate::services::Services;

impl Learn {
    /// The ID that its results go under, if it is a puzzle or one of the player's queued mistakes.
    pub(super) fn challenge_id(&self) -> Option<&str> {
        match (&self.task.kind, self.pick()) {
            (TaskKind::Puzzle { id, .. }, _) | (_, Some(Pick::Mistake { id, .. })) => Some(id),
            _ => None,
        }
    }

    pub(super) fn pick(&self) -> Option<&Pick> {
        match &self.exercise {
            Exercise::Puzzle { pick, .. } => Some(pick),
            _ => None,
        }
    }

    fn training<'a>(&self, services: &'a Services) -> &'a Training {
        services.saves.library.training(teacher(self.task.game()))
    }

    /// A puzzle is scored once: at its first slip or at its solving, whichever comes first.
    pub(super) fn save_progress(&mut self, services: &mut Services) {
        if self.score.is_some() {
            return;
        }
        let (game, now) = (teacher(self.task.game()), services.clock.dated());
        let (library, is_clean) = (&mut services.saves.library, !self.has_slipped);
        match self.task.kind.clone() {
            TaskKind::Lesson {
                number,
                stage,
                stages,
            } => {
                if self.phase == Phase::Solved {
                    library.change_learning(game, |done| done.solve_task(number, stage, stages));
                }
            }
            TaskKind::Puzzle {
                id, rating, theme, ..
            } => {
                let puzzle = RatedPuzzle {
                    id,
                    theme: theme.id(),
                    rating,
                    deviation: RATING_DEVIATION,
                };
                self.score = Some(library.score_puzzle(game, puzzle, is_clean, now));
            }
            TaskKind::Retry { .. } => {
                if let Some(id) = self.challenge_id() {
                    self.score = Some(library.score_mistake(game, id, is_clean, now));
                }
            }
        }
    }

    pub(super) fn title(&self, services: &Services) -> Phrase {
        let id = self.challenge_id();
        let is_known = id.is_some_and(|id| self.training(services).find(id).is_some());
        match self.pick() {
            Some(&Pick::Daily(date)) if date == services.clock.today() => say!(todays_puzzle),
            Some(&Pick::Daily(date)) => say!(puzzle_of_date, date),
            Some(Pick::Mistake { .. }) => say!(a_losing_move),
            _ if is_known && self.score != Some(Score::Rated) => say!(another_try),
            _ => words::title(&self.task),
        }
    }

    /// The player's rating, with what this puzzle has done to it.
    pub(super) fn subtitle(&self, services: &Services) -> Phrase {
        let training = self.training(services);
        let (Some(id), Some(rating)) = (self.challenge_id(), training.rating()) else {
            return say!(learn);
        };
        let points = rating.points;
        match training.puzzles().rfind(|(puzzle, _)| puzzle.id == id) {
            Some((_, change)) if self.score == Some(Score::Rated) => {
                let (is_gain, change) = (change.points() >= 0, change.points().abs());
                say!(your_rating_and_change, points, is_gain, change)
            }
            _ => say!(your_rating, points),
        }
    }

    /// What solving it has come to.
    pub(super) fn upshot(&self, services: &Services) -> Option<Phrase> {
        let training = self.training(services);
        let id = match &self.exercise {
            Exercise::Retry(retry) => &Challenge::id_of_mistake(&retry.position),
            _ => self.challenge_id()?,
        };
        let due = training.find(id)?.due;
        let days = due.map(|due| due.days_since(services.clock.today()));
        match (self.score, days) {
            (_, Some(days @ 1..)) => Some(say!(will_come_back, days)),
            (Some(Score::Rated), None) => {
                Some(say!(rating_is_now, points = training.rating()?.points))
            }
            (Some(Score::PutRight), None) => Some(say!(is_put_right)),
            _ => None,
        }
    }
}
