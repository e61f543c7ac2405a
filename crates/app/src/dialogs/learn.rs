//! The lessons, the puzzles and the analysis board.

use fairdeal_engine::Game;
use fairdeal_learn::{Asset, Course, has_lessons, teacher, words};
use fairdeal_player::{Address, Learning, Variant};
use fairdeal_words::{Phrase, names, say};

use super::contents::{Behind, Contents};
use crate::intent::{DialogIntent, Open};
use crate::messages::{Delay, Failure};
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;

pub struct LearnDialog {
    game: Game,
    /// `None` while it is on its way.
    course: Option<Result<Course, Failure>>,
}

impl LearnDialog {
    pub fn new(game: Game) -> LearnDialog {
        LearnDialog {
            game: teacher(game),
            course: None,
        }
    }

    fn lesson(&self, number: u8, learning: &Learning) -> Widget {
        let game = self.game;
        let title = say!(
            numbered_lesson,
            number,
            title = words::lesson_title(game, number)
        );
        let lesson = button(
            title.clone(),
            Open::Address(Address::Lesson { game, number }),
        )
        .detail(words::lesson_summary(game, number));
        if learning.has_finished(number) {
            return lesson.style("finished").named(say!(finished_lesson, title));
        }
        lesson
    }

    fn lessons(&self, learning: &Learning) -> Widget {
        let list = group("lessons");
        match &self.course {
            None => list.with(aside(say!(loading))),
            Some(Ok(course)) => {
                let lessons = course.lessons().iter();
                list.with_all(lessons.map(|lesson| self.lesson(lesson.number, learning)))
            }
            Some(Err(_)) => {
                let again = DialogIntent::Browse(Variant::of(self.game.rules()));
                list.with(button(say!(try_again), again))
            }
        }
    }
}

impl Contents for LearnDialog {
    fn title(&self) -> Phrase {
        say!(learn)
    }

    fn update(&mut self, intent: DialogIntent, _: &mut Services) -> Option<Wanted> {
        if let DialogIntent::Browse(variant) = intent {
            *self = LearnDialog::new(variant.rules().game());
        }
        None
    }

    fn settle(&mut self, services: &mut Services) {
        if self.course.is_some() {
            return;
        }
        self.course = match services
            .assets
            .read(Asset::Lessons(self.game), Course::read)
        {
            Ok(course) => Some(Ok(course)),
            Err(Delay::Failed(failure)) => Some(Err(failure)),
            Err(Delay::Fetching | Delay::Asking(_)) => None,
        };
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let game = self.game;
        let learning = services.saves.library.learning(game);
        let mut games = Widget::new(Kind::Choices, say!(game)).style("unlabelled");
        for &other in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
            let browse = DialogIntent::Browse(Variant::of(other.rules()));
            games.add(radio(names::game(other), other == game, browse));
        }
        let progress = say!(
            puzzle_progress,
            level = learning.level(),
            solved = learning.solved.len(),
            tried = learning.tried.len()
        );
        let analysis = button(say!(analysis_board), Open::Analysis(game));
        let demonstration = Open::Address(Address::Demo(game));
        vec![
            games,
            heading(say!(lessons)),
            self.lessons(learning),
            heading(say!(puzzles)),
            aside(progress),
            primary(say!(solve_a_puzzle), Open::Puzzle { game, lesson: None }),
            heading(say!(more)),
            group("lessons")
                .with(analysis.detail(say!(about_analysis)))
                .with(button(say!(watch_demonstration), demonstration)),
        ]
    }

    fn note(&self) -> Phrase {
        match &self.course {
            Some(Err(failure)) => failure.phrase(),
            _ => Phrase::default(),
        }
    }
}
