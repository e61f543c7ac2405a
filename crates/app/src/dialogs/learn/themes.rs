//! The themes, to practise one.

use fairdeal_learn::{Topic, words};
use fairdeal_words::say;

use super::pupil::Pupil;
use crate::scene::widget::*;

pub fn view(pupil: &Pupil) -> Vec<Widget> {
    let (game, weakest) = (pupil.game, pupil.weakest());
    let mut themes = group("lessons");
    for lesson in pupil.lessons() {
        if Topic::of_lesson(game, lesson) == Topic::Any {
            continue;
        }
        let title = words::lesson_title(game, lesson);
        let is_weakest = weakest.is_some_and(|skill| skill.lesson == lesson);
        let theme = button(title, pupil.open_puzzles(Some(lesson)))
            .detail(words::lesson_summary(game, lesson))
            .with_if(is_weakest, text(say!(weakness)).style("tag weak"));
        themes.add(theme);
    }
    vec![themes]
}
