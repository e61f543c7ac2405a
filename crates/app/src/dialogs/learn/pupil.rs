//! All that Learn's screens know of the player in one game.

use fairdeal_engine::Game;
use fairdeal_learn::{Course, Puzzles, Theme};
use fairdeal_player::{Address, Challenge, Learning, Standing, ThemeRecord, Training};

use crate::intent::Open;
use crate::services::Clock;

pub struct Pupil<'a> {
    pub game: Game,
    pub clock: &'a Clock,
    pub learning: &'a Learning,
    pub training: &'a Training,
    /// These two are `None` until their files have come.
    pub course: Option<&'a Course>,
    pub puzzles: Option<&'a Puzzles>,
    /// Whether the lessons are still on their way, rather than here or failed.
    pub is_waiting: bool,
}

/// How the player does in the theme that one lesson teaches.
#[derive(Clone, Copy)]
pub struct Skill {
    pub lesson: u8,
    pub record: ThemeRecord,
}

impl Pupil<'_> {
    /// The numbers of the lessons.
    pub fn lessons(&self) -> impl Iterator<Item = u8> {
        let lessons = self.course.map_or(&[][..], Course::lessons);
        lessons.iter().map(|lesson| lesson.number)
    }

    pub fn open_lesson(&self, number: u8) -> Open {
        let game = self.game;
        Open::Address(Address::Lesson { game, number })
    }

    /// Puzzles on the theme of one lesson, or of any.
    pub fn open_puzzles(&self, lesson: Option<u8>) -> Open {
        let game = self.game;
        Open::Puzzle { game, lesson }
    }

    pub fn open_daily(&self) -> Open {
        let (game, date) = (self.game, self.clock.today());
        Open::Address(Address::DailyPuzzle { game, date })
    }

    /// One of the queue, or else the first that is due.
    pub fn open_queued(&self, id: Option<String>) -> Open {
        let game = self.game;
        Open::Queued { game, id }
    }

    /// Today's puzzle, if it has had a result today.
    pub fn daily_result(&self) -> Option<&Challenge> {
        let today = self.clock.today();
        let tried = self.training.find(&self.puzzles?.daily(today)?.id)?;
        (self.clock.date_at(tried.changed) == today).then_some(tried)
    }

    pub fn count_due(&self) -> usize {
        let (queue, today) = (self.training.queue(), self.clock.today());
        queue.iter().filter(|it| it.is_due(today)).count()
    }

    /// In the order of the lessons.
    pub fn skills(&self) -> Vec<Skill> {
        let themes = Theme::of(self.game);
        let ids: Vec<&str> = themes.iter().map(|theme| theme.id()).collect();
        let mut skills = Vec::new();
        for (theme, record) in themes.iter().zip(self.training.by_theme(&ids)) {
            let lesson = theme.lesson(self.game);
            skills.extend(lesson.map(|lesson| Skill { lesson, record }));
        }
        skills
    }

    /// Of the weaknesses, the one with the smallest share solved. A losing move counts as a miss.
    pub fn weakest(&self) -> Option<Skill> {
        let skills = self.skills().into_iter();
        let weak = skills.filter(|skill| skill.record.standing == Standing::Weak);
        weak.min_by_key(|Skill { record, .. }| {
            100 * record.solved / (record.tried + record.losing_moves)
        })
    }
}
