//! The one thing that is suggested.

use fairdeal_learn::words;
use fairdeal_words::{Phrase, say};

use super::pupil::Pupil;
use crate::intent::Open;
use crate::scene::widget::*;

/// Someone who has tried more puzzles than this for each lesson reached is passing the lessons by.
const PUZZLES_TO_A_LESSON: usize = 10;

fn step(title: Phrase, reason: Phrase, open: Open) -> Widget {
    button(title, open)
        .detail(reason)
        .style("primary next-step")
        .key("next-step")
}

fn lesson_step(pupil: &Pupil, number: u8, reason: Phrase) -> Widget {
    let title = words::lesson_title(pupil.game, number);
    let title = say!(step_lesson, number, title);
    step(title, reason, pupil.open_lesson(number))
}

fn next_lesson(pupil: &Pupil) -> Option<Widget> {
    let reached = pupil.learning.lessons_finished() + 1;
    if pupil.training.puzzles().len() > PUZZLES_TO_A_LESSON * reached {
        return None;
    }
    let number = pupil
        .lessons()
        .find(|&it| !pupil.learning.has_finished(it))?;
    let summary = words::lesson_summary(pupil.game, number);
    Some(lesson_step(pupil, number, summary))
}

fn what_is_due(pupil: &Pupil) -> Option<Widget> {
    let count = pupil.count_due();
    let title = say!(step_again, count);
    (count > 0).then(|| step(title, say!(step_again_reason), pupil.open_queued(None)))
}

/// The lesson on the weakest theme, and after that its puzzles.
pub fn weakness(pupil: &Pupil) -> Option<Widget> {
    let lesson = pupil.weakest()?.lesson;
    let reason = say!(step_weakest_reason);
    if !pupil.learning.has_finished(lesson) {
        return Some(lesson_step(pupil, lesson, reason));
    }
    let title = words::lesson_title(pupil.game, lesson);
    let title = say!(step_practise, title);
    Some(step(title, reason, pupil.open_puzzles(Some(lesson))))
}

pub fn suggestion(pupil: &Pupil) -> Widget {
    if pupil.is_waiting {
        let waiting = step(say!(loading), Phrase::default(), Open::MyGame);
        return waiting.enabled(false);
    }
    for suggest in [what_is_due, next_lesson, weakness] {
        if let Some(suggested) = suggest(pupil) {
            return suggested;
        }
    }
    if pupil.daily_result().is_none() {
        let reason = say!(step_daily_reason);
        return step(say!(step_daily), reason, pupil.open_daily());
    }
    let reason = say!(step_new_reason);
    step(say!(step_new), reason, pupil.open_puzzles(None))
}
