//! A game's lessons, as their file has them. The format is in `docs/puzzles.md`.

use fairdeal_engine::{Move, Position};
use serde::Deserialize;

use crate::asset::position_from_lines;
use crate::goal::Goal;
use crate::task::{Cue, Plot, Saying, Script, Task, TaskKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Course(Vec<Lesson>);

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lesson {
    /// From 1.
    pub number: u8,
    pub(crate) tasks: Vec<Stage>,
}

/// One task of a lesson.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub struct Stage {
    #[serde(deserialize_with = "position_from_lines")]
    position: Position,
    goal: Goal,
    line: Vec<Move>,
    prompt: Saying,
    #[serde(default)]
    after: Vec<Cue>,
    #[serde(default)]
    traps: Vec<Cue>,
    done: Saying,
    /// What the words claim, for the tests to prove.
    #[cfg(test)]
    #[serde(default)]
    pub facts: Vec<crate::tests::Fact>,
}

impl Lesson {
    /// How many tasks it has.
    pub fn stages(&self) -> u8 {
        self.tasks.len() as u8
    }
}

impl Course {
    pub fn read(file: &str) -> Option<Course> {
        serde_json::from_str(file).ok().map(Course)
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.0
    }

    /// Task `stage`, from 0, of lesson `number`.
    pub fn task(&self, number: u8, stage: u8) -> Option<Task> {
        let lesson = self.0.iter().find(|lesson| lesson.number == number)?;
        let written = lesson.tasks.get(usize::from(stage))?.clone();
        Some(Task {
            kind: TaskKind::Lesson {
                number,
                stage,
                stages: lesson.stages(),
            },
            position: written.position,
            goal: written.goal,
            line: written.line,
            plot: Plot::Scripted(Script {
                prompt: written.prompt,
                after: written.after,
                traps: written.traps,
                done: written.done,
            }),
        })
    }
}
