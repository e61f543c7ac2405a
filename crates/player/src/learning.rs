//! How far a player has come in one game's lessons, and in its puzzles before they had ratings.

use serde::{Deserialize, Serialize};

use crate::format::Additions;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The lessons finished, by number.
    lessons: Vec<u32>,
    /// The tasks solved, each as its lesson's number and its own.
    tasks: Vec<[u8; 2]>,
    /// Each lesson that has been begun, as its number and how many tasks it has.
    lengths: Vec<[u8; 2]>,
    /// The puzzles solved at the first try, with no hint.
    pub(crate) solved: Vec<String>,
    /// Every puzzle that has had a result, solved or slipped on.
    pub(crate) tried: Vec<String>,
    /// Only earlier releases choose puzzles by these two.
    level: u32,
    run: i32,
    #[serde(flatten)]
    additions: Additions,
}

fn add<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

impl Learning {
    /// Notes one of a lesson's `tasks`, counted from 0. It is finished once each has been solved.
    pub fn solve_task(&mut self, lesson: u8, task: u8, tasks: u8) {
        add(&mut self.tasks, [[lesson, task]]);
        add(&mut self.lengths, [[lesson, tasks]]);
        self.finish_lessons();
    }

    fn finish_lessons(&mut self) {
        for &[lesson, tasks] in &self.lengths {
            if (0..tasks).all(|task| self.has_solved(lesson, task)) {
                add(&mut self.lessons, [lesson.into()]);
            }
        }
    }

    /// Every task of a finished lesson counts as solved.
    pub fn has_solved(&self, lesson: u8, task: u8) -> bool {
        self.has_finished(lesson) || self.tasks.contains(&[lesson, task])
    }

    pub fn has_finished(&self, lesson: u8) -> bool {
        self.lessons.contains(&lesson.into())
    }

    pub fn lessons_finished(&self) -> usize {
        self.lessons.len()
    }

    /// Forgets all but what a later release has added.
    pub(crate) fn clear(&mut self) {
        *self = Learning {
            additions: std::mem::take(&mut self.additions),
            ..Learning::default()
        };
    }

    /// Adds other progress, and takes the level of the one that has tried more puzzles.
    pub(crate) fn absorb(&mut self, other: Learning) {
        if other.tried.len() > self.tried.len() {
            self.level = other.level;
            self.run = other.run;
        }
        add(&mut self.lessons, other.lessons);
        add(&mut self.tasks, other.tasks);
        add(&mut self.lengths, other.lengths);
        self.finish_lessons();
        add(&mut self.solved, other.solved);
        add(&mut self.tried, other.tried);
        for (name, value) in other.additions {
            self.additions.entry(name).or_insert(value);
        }
    }
}
