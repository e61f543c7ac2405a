//! How far a player has come in one game's lessons and puzzles.

use serde::{Deserialize, Serialize};

/// Clean solves in a row that move a player up a level, and slips in a row that move them down.
const UP_AFTER: i32 = 3;
const DOWN_AFTER: i32 = 2;
const HIGHEST_LEVEL: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The lessons finished, by number.
    pub lessons: Vec<u32>,
    /// The puzzles solved at the first try, with no hint.
    pub solved: Vec<String>,
    /// Every puzzle that has had a result, solved or slipped on.
    pub tried: Vec<String>,
    level: u32,
    /// Clean solves in a row or, below zero, slips in a row.
    run: i32,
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

    pub fn finish_lesson(&mut self, number: u8) {
        add(&mut self.lessons, [number.into()]);
    }

    /// Only a puzzle's first result counts.
    pub fn score_puzzle(&mut self, id: &str, clean: bool) {
        if self.tried.iter().any(|tried| tried == id) {
            return;
        }
        self.tried.push(id.into());
        self.solved.extend(clean.then(|| id.into()));
        self.run = match clean {
            true => self.run.clamp(0, UP_AFTER) + 1,
            false => self.run.clamp(-DOWN_AFTER, 0) - 1,
        };
        let level = u32::from(self.level());
        if self.run >= UP_AFTER {
            (self.level, self.run) = (level + 1, 0);
        } else if self.run <= -DOWN_AFTER {
            (self.level, self.run) = (level - 1, 0);
        }
    }

    /// Both sets of progress, at the level of the one that has tried more puzzles.
    pub(crate) fn merged(mut self, other: Learning) -> Learning {
        if other.tried.len() > self.tried.len() {
            (self.level, self.run) = (other.level, other.run);
        }
        add(&mut self.lessons, other.lessons);
        add(&mut self.solved, other.solved);
        add(&mut self.tried, other.tried);
        self
    }
}
