//! A game's puzzles. A position is read only when its puzzle is asked for.

use fairdeal_bank::Date;
use fairdeal_engine::{Game, Move};

use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::table::read_table;
use crate::theme::Theme;

/// Daily puzzles come from so many at the start of the file, so that adding more changes no date's.
const DAILY_POOL: usize = 800;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzles(Vec<Entry>);

/// What a [`Puzzle`] can be chosen by.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub level: u8,
    pub rating: u16,
    pub theme: Theme,
    pub names_goal: bool,
    game: Game,
    /// Its line, from the goal to the solution.
    rest: String,
}

impl Entry {
    fn read(game: Game, line: &str) -> Option<Entry> {
        let (id, line) = line.split_once(' ')?;
        let (level, line) = line.split_once(' ')?;
        let (unrated, last) = line.rsplit_once(' ')?;
        let (line, rating) = match last.parse() {
            Ok(rating) => (unrated, rating),
            Err(_) => (line, 0),
        };
        let (theme, rest) = line.split_once(' ')?;
        let unmarked = rest.strip_prefix('?');
        Some(Entry {
            id: id.to_owned(),
            level: level.parse().ok()?,
            rating,
            theme: Theme::read(game, theme)?,
            names_goal: unmarked.is_none(),
            game,
            rest: unmarked.unwrap_or(rest).to_owned(),
        })
    }

    /// `None` if its line is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut fields = self.rest.split(' ');
        Some(Puzzle {
            id: self.id.clone(),
            level: self.level,
            rating: self.rating,
            theme: self.theme,
            names_goal: self.names_goal,
            goal: Goal::read(fields.next()?)?,
            position: read_table(self.game.rules(), fields.next()?)?
                .validate()
                .ok()?,
            trap: Move::from_canonical(fields.next()?)?,
            solution: fields.map(Move::from_canonical).collect::<Option<_>>()?,
        })
    }

    /// The number of the lesson that teaches its theme.
    pub fn lesson(&self) -> Option<u8> {
        self.theme.lesson(self.game)
    }

    /// Its level, or 4 if it names no card. Unlike a rating, this never changes.
    fn step(&self) -> u8 {
        if self.names_goal { self.level } else { 4 }
    }
}

impl Puzzles {
    /// The first line of the file is the game, and each of the others is a puzzle.
    pub fn read(file: &str) -> Option<Puzzles> {
        let mut lines = file.lines();
        let game = Game::from_id(lines.next()?)?;
        let all: Option<_> = lines.map(|line| Entry::read(game, line)).collect();
        all.map(Puzzles)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|p| p.id.eq_ignore_ascii_case(id))
    }

    pub fn find(&self, id: &str) -> Option<Puzzle> {
        self.entry(id)?.puzzle()
    }

    /// Every puzzle, with its position read.
    pub fn all(&self) -> Vec<Puzzle> {
        self.0.iter().filter_map(Entry::puzzle).collect()
    }

    /// The puzzle of `date`. Each level has two days, from Monday on, and Sunday's names no card.
    pub fn daily(&self, date: Date) -> Option<&Entry> {
        let day = i32::from(date.weekday());
        let week = (date.days_since(Date::FIRST_DAILY) - day).div_euclid(7);
        let step = date.weekday() / 2 + 1;
        let turn = if step == 4 { week } else { 2 * week + day % 2 };
        let pool = self.0.iter().take(DAILY_POOL);
        let mut fitting = pool.filter(|entry| entry.step() == step);
        let place = turn.checked_rem_euclid(fitting.clone().count() as i32)?;
        fitting.nth(place as usize)
    }
}
