//! Lessons, puzzles and second tries, and the progress made in them.

use fairdeal_engine::Game;
pub use fairdeal_learn::teacher;
use fairdeal_learn::{Asset, Course, Judgement, Outcome, Puzzles, Task, Wish, words};
use fairdeal_questions::Retry;

use super::opening::Delay;
use super::{Model, Wanted, has_lessons};
use crate::intent::Sound;
use crate::message::Failure;
use crate::state::{Exercise, Mode, Phase, Purpose, worded};

impl Model {
    fn learning_file(&mut self, game: Game, asset: Asset) -> Result<String, Delay> {
        if !has_lessons(game) {
            return Err(Failure::NoSuchTask.into());
        }
        self.text_file(asset.name())
    }

    fn course(&mut self, game: Game) -> Result<Course, Delay> {
        let file = self.learning_file(game, Asset::Lessons(game))?;
        Ok(Course::read(&file).ok_or(Failure::NotFetched)?)
    }

    pub(super) fn puzzles(&mut self, game: Game) -> Result<Puzzles, Delay> {
        let file = self.learning_file(game, Asset::Puzzles(game))?;
        Ok(Puzzles::read(&file).ok_or(Failure::NotFetched)?)
    }

    pub(super) fn try_lessons(&mut self, game: Game) -> Result<(), Delay> {
        let heading = |number| {
            let title = worded(&words::lesson_title(game, number)).0;
            (title, worded(&words::lesson_summary(game, number)).0)
        };
        let course = self.course(game)?;
        self.dialogs.lessons[game.index()] =
            course.lessons().iter().map(|l| heading(l.number)).collect();
        Ok(())
    }

    pub(super) fn try_lesson(&mut self, game: Game, number: u8, stage: u8) -> Result<(), Delay> {
        let task = self.course(game)?.task(number, stage);
        match self.try_task(game, Purpose::Lesson(stage), task) {
            // The lesson after the last is a puzzle.
            Err(Delay::Failed(Failure::NoSuchTask))
                if self.has_finished(game, number.wrapping_sub(1)) =>
            {
                self.want(Wanted::Puzzle(game, None));
                self.try_puzzle(game, None)
            }
            outcome => outcome,
        }
    }

    fn has_finished(&self, game: Game, lesson: u8) -> bool {
        matches!(&self.mode, Mode::Learning(exercise)
            if (exercise.game, exercise.lesson(), exercise.phase) == (game, lesson, Phase::Solved))
    }

    pub(super) fn try_puzzle(&mut self, game: Game, lesson: Option<u8>) -> Result<(), Delay> {
        let learning = self.library.learning(game).clone();
        let puzzles = self.puzzles(game)?;
        let avoid = match &self.mode {
            Mode::Learning(exercise) => vec![exercise.id().to_owned()],
            _ => Vec::new(),
        };
        let puzzle = puzzles.next(&Wish {
            level: learning.level(),
            lesson,
            tried: &learning.tried,
            avoid: &avoid,
            seed: self.opener.any_number().get() as u32,
        });
        self.try_task(game, Purpose::Puzzle(lesson), puzzle.map(|p| p.task()))
    }

    pub(super) fn try_task(
        &mut self,
        game: Game,
        purpose: Purpose,
        task: Option<Task>,
    ) -> Result<(), Delay> {
        let Some(task) = task else {
            return Err(Failure::NoSuchTask.into());
        };
        self.seat_some_game(game);
        self.enter(Mode::Learning(Box::new(Exercise::new(game, purpose, task))));
        Ok(())
    }

    /// Whether the move after `count` in the review is proven to lose, and so can be tried again.
    pub(crate) fn can_try_again(&self, count: usize) -> bool {
        !self.is_playing() && self.coach.verdicts.turning_point(self.history()) == Some(count)
    }

    pub(super) fn try_again(&mut self, count: usize) {
        let history = self.history();
        if self.can_try_again(count)
            && let Some(mistake) = history.move_from(count)
            && let Some(line) = self.coach.verdicts.line(history.at(count))
        {
            let game = teacher(history.at(0).rules().game());
            let question = Retry {
                position: history.at(count).clone(),
                mistake,
                win: line,
            }
            .into();
            self.want(Wanted::Retry(game, Box::new(question)));
        }
    }

    pub(super) fn next_task(&mut self) {
        let Mode::Learning(exercise) = &self.mode else {
            return;
        };
        let (game, lesson) = (exercise.game, exercise.lesson());
        self.want(match exercise.purpose {
            Purpose::Lesson(stage) if stage + 1 < exercise.stages() => {
                Wanted::Lesson(game, lesson, stage + 1)
            }
            Purpose::Lesson(_) => Wanted::Lesson(game, lesson + 1, 0),
            Purpose::Puzzle(theme) => Wanted::Puzzle(game, theme),
            Purpose::Retry => Wanted::Lesson(game, lesson.max(1), 0),
        });
    }

    /// Notes a hint in an exercise.
    pub(super) fn slip(&mut self) {
        if let Mode::Learning(exercise) = &mut self.mode {
            exercise.slipped |= exercise.phase != Phase::Solved;
            self.save_learning();
        }
    }

    pub(super) fn hear_judgement(&mut self, judgement: Judgement) {
        let Mode::Learning(exercise) = &mut self.mode else {
            return;
        };
        let outcome = judgement.outcome.clone();
        exercise.hear(judgement, self.now.millis);
        if !matches!(outcome, Outcome::Open { .. }) {
            self.clear_table();
            self.sound(if matches!(outcome, Outcome::Solved(_)) {
                Sound::Win
            } else {
                Sound::Refusal
            });
            self.save_learning();
        }
    }

    /// A puzzle is scored at its first slip or at its solving, whichever comes first.
    fn save_learning(&mut self) {
        let Mode::Learning(exercise) = &self.mode else {
            return;
        };
        let is_solved = exercise.phase == Phase::Solved;
        self.library
            .change_learning(exercise.game, |learning| match exercise.purpose {
                Purpose::Lesson(stage) if is_solved => {
                    learning.solve_task(exercise.lesson(), stage, exercise.stages());
                }
                Purpose::Puzzle(_) if is_solved || exercise.slipped => {
                    learning.score_puzzle(exercise.id(), !exercise.slipped);
                }
                _ => {}
            });
    }
}
