//! Lessons, puzzles and second tries, and the progress made in them.

use fairdeal_coach::learn::{Judgement, Outcome};
use fairdeal_coach::{Line, Question, Reply};
use fairdeal_engine::{Game, Layout};

use super::opening::Delay;
use super::{Model, Wanted, has_lessons};
use crate::intent::Sound;
use crate::message::Failure;
use crate::state::{Exercise, Mode, Phase, Purpose};

/// The game whose lessons teach `game`.
pub fn teacher(game: Game) -> Game {
    match game.layout() {
        Layout::Canister => Game::BritishCanister,
        Layout::Canfield => Game::Canfield,
    }
}

impl Model {
    pub(super) fn learning_file(&mut self, game: Game, kind: &str) -> Result<String, Delay> {
        if !has_lessons(game) {
            return Err(Failure::NoSuchTask.into());
        }
        self.text_file(format!("learn/{game}-{kind}.txt"))
    }

    pub(super) fn try_lessons(&mut self, game: Game) -> Result<(), Delay> {
        let question = Question::Lessons(self.learning_file(game, "lessons")?);
        if let Reply::Lessons(lessons) = self.consult(question)? {
            self.dialogs.lessons[game.index()] = lessons;
        }
        Ok(())
    }

    pub(super) fn try_lesson(&mut self, game: Game, number: u8, stage: u8) -> Result<(), Delay> {
        let question = Question::Lesson(self.learning_file(game, "lessons")?, number, stage);
        match self.try_task(game, Purpose::Lesson(stage), question) {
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
            if (exercise.game, exercise.task.lesson, exercise.phase) == (game, lesson, Phase::Solved))
    }

    pub(super) fn try_puzzle(&mut self, game: Game, lesson: Option<u8>) -> Result<(), Delay> {
        let learning = self.library.learning(game);
        let question = Question::NextPuzzle {
            file: self.learning_file(game, "puzzles")?,
            level: learning.level(),
            lesson,
            tried: learning.tried,
            seed: self.opener.any_number().get() as u32,
        };
        self.try_task(game, Purpose::Puzzle(lesson), question)
    }

    pub(super) fn try_task(
        &mut self,
        game: Game,
        purpose: Purpose,
        question: Question,
    ) -> Result<(), Delay> {
        let Reply::Task(task) = self.consult(question)? else {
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
            let question = Question::Retry(history.at(count).clone(), mistake, Line(line));
            self.want(Wanted::Retry(game, Box::new(question)));
        }
    }

    pub(super) fn next_task(&mut self) {
        let Mode::Learning(exercise) = &self.mode else {
            return;
        };
        let (game, lesson) = (exercise.game, exercise.task.lesson);
        self.want(match exercise.purpose {
            Purpose::Lesson(stage) if stage + 1 < exercise.task.stages => {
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

    pub(super) fn hear_judgement(&mut self, reply: Reply) {
        let Mode::Learning(exercise) = &mut self.mode else {
            return;
        };
        let judgement = match reply {
            Reply::Judgement(judgement) => judgement,
            _ => Judgement {
                kept: exercise.history.cursor(),
                outcome: Outcome::Open,
                text: String::new(),
                marks: Vec::new(),
                line: Vec::new(),
            },
        };
        let outcome = judgement.outcome;
        exercise.hear(judgement, self.now.millis);
        if outcome != Outcome::Open {
            self.clear_table();
            self.sound(if outcome == Outcome::Solved {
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
        let (task, is_solved) = (&exercise.task, exercise.phase == Phase::Solved);
        self.library
            .change_learning(exercise.game, &|learning| match exercise.purpose {
                Purpose::Lesson(stage) if is_solved && stage + 1 == task.stages => {
                    learning.finish_lesson(task.lesson);
                }
                Purpose::Puzzle(_) if is_solved || exercise.slipped => {
                    learning.score_puzzle(&task.id, !exercise.slipped);
                }
                _ => {}
            });
    }
}
