//! Reads a file of lessons. Blank lines part it into blocks: a lesson's heading, then its tasks.

use super::Task;
use super::script::{Script, values};
use super::words::Saying;

pub(super) struct Lesson {
    pub title: String,
    pub summary: String,
    /// The text of each task, which is also its script.
    pub tasks: Vec<String>,
}

pub(super) fn read(file: &str) -> Vec<Lesson> {
    let lines: Vec<&str> = file.lines().filter(|l| !l.starts_with('#')).collect();
    let mut lessons: Vec<Lesson> = Vec::new();
    for block in lines.split(|line| line.is_empty()).map(|b| b.join("\n")) {
        let value = |key| values(&block, key).next().map(str::to_owned);
        if let (Some(title), Some(summary)) = (value("lesson"), value("summary")) {
            lessons.push(Lesson {
                title,
                summary,
                tasks: Vec::new(),
            });
        } else if let (Some(_), Some(lesson)) = (value("task"), lessons.last_mut()) {
            lesson.tasks.push(block);
        }
    }
    lessons
}

/// The title and summary of each lesson in `file`.
pub fn lessons(file: &str) -> Vec<(String, String)> {
    let heading = |lesson: Lesson| (lesson.title, lesson.summary);
    read(file).into_iter().map(heading).collect()
}

/// Task `stage`, from 0, of lesson `number`, from 1.
pub fn lesson(file: &str, number: u8, stage: u8) -> Option<Task> {
    let index = usize::from(number.checked_sub(1)?);
    let lesson = read(file).into_iter().nth(index)?;
    let script = lesson.tasks.get(usize::from(stage))?;
    let prompt = Saying::of(values(script, "task").next()?);
    Some(Task {
        id: String::new(),
        title: lesson.title,
        prompt: prompt.text,
        position: Script::read(script)?.start,
        script: script.clone(),
        marks: prompt.marks,
        lesson: number,
        level: 0,
        stages: u8::try_from(lesson.tasks.len()).ok()?,
    })
}
