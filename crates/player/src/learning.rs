//! How far a player has come in one game's lessons and puzzles.

use serde::{Deserialize, Serialize};

use crate::format::Additions;

/// Clean solves in a row that move a player up a level, and slips in a row that move them down.
const UP_AFTER: i32 = 3;
const DOWN_AFTER: i32 = 2;
const HIGHEST_LEVEL: u32 = 3;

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
    pub solved: Vec<String>,
    /// Every puzzle that has had a result, solved or slipped on.
    pub tried: Vec<String>,
    level: u32,
    /// Clean solves in a row or, below zero, slips in a row.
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
    /// The level of the next puzzle, from 1 to 3.
    pub fn level(&self) -> u8 {
        self.level.clamp(1, HIGHEST_LEVEL) as u8
    }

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

    /// Only a puzzle's first result counts.
    pub fn score_puzzle(&mut self, id: &str, clean: bool) {
        if self.tried.iter().any(|tried| tried == id) {
            return;
        }
        self.tried.push(id.into());
        if clean {
            self.solved.push(id.into());
            self.run = self.run.clamp(0, UP_AFTER) + 1;
        } else {
            self.run = self.run.clamp(-DOWN_AFTER, 0) - 1;
        }
        if self.run >= UP_AFTER {
            self.level = u32::from(self.level()) + 1;
            self.run = 0;
        } else if self.run <= -DOWN_AFTER {
            self.level = u32::from(self.level()) - 1;
            self.run = 0;
        }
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
