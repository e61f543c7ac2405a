//! Choosing a puzzle: a new one to suit the player's rating, or one that is due to come back.

use fairdeal_engine::Game;
use fairdeal_learn::{Asset, Entry, Puzzles, Task, Topic, Want};
use fairdeal_player::{Source, Training};

use super::finding::Found;
use crate::messages::{Delay, Failure};
use crate::place::{Exercise, Pick, Place, Series};
use crate::services::Services;

/// How many of the latest puzzles are kept from coming again.
const RECENT: usize = 20;
/// In a series with no theme, one puzzle in so many is from the queue, if any is due.
const QUEUE_EVERY: u32 = 3;

/// `seed` chooses among puzzles that suit equally well.
pub fn find(
    game: Game,
    pick: Pick,
    series: Series,
    seed: u32,
    services: &mut Services,
) -> Result<Found, Delay> {
    let puzzles = services.assets.read(Asset::Puzzles(game), Puzzles::read)?;
    services.saves.carry_over(game, &puzzles, &services.clock);
    let training = services.saves.library.training(game);
    let pick = match pick {
        Pick::Next => {
            let today = services.clock.today();
            let mut due = training.queue();
            due.retain(|it| it.is_due(today) && !series.recent.contains(&it.id));
            let id = match due.first() {
                Some(challenge) if is_turn_of_queue(&series) => Some(&challenge.id),
                _ => new_puzzle(game, &puzzles, training, &series, seed).map(|it| &it.id),
            };
            by_id(id.ok_or(Failure::NoSuchTask)?.clone(), training)
        }
        Pick::Id(id) => by_id(id, training),
        settled => settled,
    };
    let (id, task) = task_of(&pick, &puzzles).ok_or(Failure::NoSuchTask)?;

    let mut onward = series.clone();
    onward.done += 1;
    onward.recent.push(id);
    if onward.recent.len() > RECENT {
        onward.recent.remove(0);
    }
    Ok(Found {
        task,
        exercise: Exercise::Puzzle { game, pick, series },
        next: Place::puzzle(game, Pick::Next, onward),
    })
}

fn is_turn_of_queue(series: &Series) -> bool {
    series.is_of_queue || (series.lesson.is_none() && series.done % QUEUE_EVERY == QUEUE_EVERY - 1)
}

fn new_puzzle<'a>(
    game: Game,
    puzzles: &'a Puzzles,
    training: &Training,
    series: &Series,
    seed: u32,
) -> Option<&'a Entry> {
    let tried: Vec<String> = training.puzzles().map(|(it, _)| it.id.clone()).collect();
    let topic = series.lesson.map(|number| Topic::of_lesson(game, number));
    puzzles.choose(&Want {
        rating: training.rating().unwrap_or_default().suits(),
        topic: topic.unwrap_or(Topic::Any),
        tried: &tried,
        avoid: &series.recent,
        seed,
    })
}

fn by_id(id: String, training: &Training) -> Pick {
    match training.find(&id).map(|challenge| &challenge.source) {
        Some(Source::Mistake { task, .. }) => {
            let task = task.clone();
            Pick::Mistake { id, task }
        }
        _ => Pick::Id(id),
    }
}

/// The task, with the ID that its results go under.
fn task_of(pick: &Pick, puzzles: &Puzzles) -> Option<(String, Task)> {
    let entry = match pick {
        Pick::Next => return None,
        Pick::Mistake { id, task } => return Some((id.clone(), Task::unpack(task)?)),
        Pick::Id(id) => puzzles.entry(id)?,
        Pick::Daily(date) => puzzles.daily(*date)?,
    };
    Some((entry.id.clone(), entry.puzzle()?.task()))
}
