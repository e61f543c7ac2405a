//! Finding an exercise's task, and the exercise that follows it.

use fairdeal_engine::Game;
use fairdeal_learn::{Asset, Course, Task, has_lessons, teacher};

use super::puzzles;
use crate::messages::{Delay, Failure};
use crate::place::{Exercise, Pick, Place, Series};
use crate::services::Services;

pub struct Found {
    pub task: Task,
    /// The exercise, with whatever it left open now settled.
    pub exercise: Exercise,
    pub next: Place,
}

/// `seed` chooses among puzzles that suit equally well.
pub fn find(exercise: Exercise, seed: u32, services: &mut Services) -> Result<Found, Delay> {
    match exercise {
        Exercise::Lesson { game, .. } | Exercise::Puzzle { game, .. } if !has_lessons(game) => {
            Err(Failure::NoSuchTask.into())
        }
        Exercise::Lesson {
            game,
            number,
            stage,
        } => lesson(game, number, stage, services),
        Exercise::Puzzle { game, pick, series } => {
            puzzles::find(game, pick, series, seed, services)
        }
        Exercise::Retry(retry) => {
            let Some(task) = services.coach.retries.reply_to(&retry) else {
                return Err(services.coach.delay(*retry));
            };
            Ok(Found {
                task: task.clone(),
                next: Place::lesson(teacher(task.game()), task.lesson().unwrap_or(1), None),
                exercise: Exercise::Retry(retry),
            })
        }
    }
}

fn lesson(
    game: Game,
    number: u8,
    stage: Option<u8>,
    services: &mut Services,
) -> Result<Found, Delay> {
    let course = services.assets.read(Asset::Lessons(game), Course::read)?;
    let learning = services.saves.library.learning(game);
    let is_to_do = |&stage: &u8| !learning.has_solved(number, stage);
    let first_to_do = (0..u8::MAX)
        .take_while(|&stage| course.task(number, stage).is_some())
        .find(is_to_do);
    let stage = stage.or(first_to_do).unwrap_or(0);
    let task = course.task(number, stage).ok_or(Failure::NoSuchTask)?;

    let next = if course.task(number, stage + 1).is_some() {
        Place::lesson(game, number, Some(stage + 1))
    } else if course.task(number + 1, 0).is_some() {
        Place::lesson(game, number + 1, Some(0))
    } else {
        Place::puzzle(game, Pick::Next, Series::default())
    };
    let exercise = Exercise::Lesson {
        game,
        number,
        stage: Some(stage),
    };
    Ok(Found {
        task,
        exercise,
        next,
    })
}
