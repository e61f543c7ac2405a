//! Reads and writes a file of puzzles, and picks from it.
//!
//! The first line is the game. Each of the others is one puzzle: its ID, level, theme, goal,
//! table, trap and solution. The table is the base, the foundations' tops, the reserve, the stock,
//! the waste and the columns, with a `/` between each and the next.

use std::fmt;

use fairdeal_engine::{Card, Game, Move, Position, Setup};

use super::goal::Goal;
use super::script::{Script, read_moves, spell};
use super::words::{self, Saying};
use super::{Task, Theme};

/// A winnable position in which a natural move loses and a short idea wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Made from the position, so that it can never name another.
    pub id: String,
    pub level: u8,
    pub theme: Theme,
    pub position: Position,
    pub trap: Move,
    /// The moves that reach the goal. The game is still winnable after them.
    pub solution: Vec<Move>,
    pub(super) goal: Goal,
}

/// FNV-1a. It is spelt out here because IDs rest on it.
pub(super) fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Six letters and digits, with no vowel to spell a word and none that looks like another.
pub(super) fn id_of(position: &Position) -> String {
    const SIGNS: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
    let digits = std::iter::successors(Some(digest(&write_table(position))), |n| Some(n / 27));
    (digits.take(6).map(|n| char::from(SIGNS[(n % 27) as usize]))).collect()
}

fn write_table(position: &Position) -> String {
    let setup = Setup::from(position);
    let piles = [setup.foundations, setup.reserve, setup.stock, setup.waste];
    let mut text = setup.base.to_string();
    for pile in piles.iter().chain(&setup.columns) {
        text.push('/');
        text.extend(pile.iter().map(Card::to_string));
    }
    text
}

fn read_table(game: Game, text: &str) -> Option<Position> {
    let (base, piles) = text.split_once('/')?;
    let mut piles = piles.split('/').map(|pile| -> Option<Vec<Card>> {
        let starts = (0..pile.len()).step_by(2);
        starts
            .map(|at| Card::from_canonical(pile.get(at..at + 2)?))
            .collect()
    });
    let mut setup = Setup::new(game.rules());
    setup.base = Card::from_canonical(&format!("{base}C"))?.rank();
    setup.foundations = piles.next()??;
    setup.reserve = piles.next()??;
    setup.stock = piles.next()??;
    setup.waste = piles.next()??;
    setup.columns = piles.collect::<Option<_>>()?;
    setup.validate().ok()
}

/// A line of the file, read only as far as choosing needs.
struct Row<'a> {
    game: Game,
    id: &'a str,
    level: u8,
    theme: Theme,
    rest: &'a str,
}

fn rows(file: &str) -> impl Iterator<Item = Row<'_>> {
    let mut lines = file.lines();
    let game: Option<Game> = lines.next().and_then(Game::from_id);
    lines.filter_map(move |line| {
        let (game, mut fields) = (game?, line.splitn(4, ' '));
        let (id, level, theme) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Row {
            game,
            id,
            level: level.parse().ok()?,
            theme: *Theme::of(game).iter().find(|known| known.id() == theme)?,
            rest: fields.next()?,
        })
    })
}

impl Row<'_> {
    fn read(&self) -> Option<Puzzle> {
        let mut fields = self.rest.splitn(4, ' ');
        Some(Puzzle {
            id: self.id.to_owned(),
            level: self.level,
            theme: self.theme,
            goal: Goal::read(fields.next()?)?,
            position: read_table(self.game, fields.next()?)?,
            trap: Move::from_canonical(fields.next()?)?,
            solution: read_moves(fields.next()?)?,
        })
    }
}

/// The puzzle as a line of its file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (table, solution) = (write_table(&self.position), spell(&self.solution));
        write!(f, "{} {} {} ", self.id, self.level, self.theme.id())?;
        write!(f, "{} {table} {} {solution}", self.goal, self.trap)
    }
}

impl Puzzle {
    /// What the player is asked to do.
    pub fn prompt(&self) -> String {
        self.task().prompt
    }

    fn task(&self) -> Task {
        let prompt = Saying::of(&words::puzzle_prompt(&self.position, self.goal));
        Task {
            id: self.id.clone(),
            title: words::PUZZLE_TITLE.to_owned(),
            prompt: prompt.text,
            position: self.position.clone(),
            script: Script::plain(&self.position, self.goal, &self.solution, self.trap).to_string(),
            marks: prompt.marks,
            lesson: self.theme.lesson(self.position.rules().game()),
            level: self.level,
            stages: 1,
        }
    }
}

/// Every puzzle in `file`.
pub fn puzzles(file: &str) -> Vec<Puzzle> {
    rows(file).filter_map(|row| row.read()).collect()
}

/// The puzzle with this ID.
pub fn puzzle(file: &str, id: &str) -> Option<Task> {
    let row = rows(file).find(|row| row.id.eq_ignore_ascii_case(id))?;
    Some(row.read()?.task())
}

/// A puzzle that is not among those `done`, unless all are, as near to `level` as there is one.
///
/// With a `lesson` that has puzzles, it is one of those. Otherwise its theme is the one that has
/// been met least.
pub fn next_puzzle(
    file: &str,
    level: u8,
    lesson: Option<u8>,
    done: &[String],
    seed: u32,
) -> Option<Task> {
    let rows: Vec<(Row, bool)> = rows(file)
        .map(|row| (done.iter().any(|id| id == row.id), row))
        .map(|(is_done, row)| (row, is_done))
        .collect();
    let met = |theme| (rows.iter().filter(|(r, done)| *done && r.theme == theme)).count();
    let themes = Theme::of(rows.first()?.0.game);
    let met: Vec<(Theme, usize)> = themes.iter().map(|&theme| (theme, met(theme))).collect();
    let (row, _) = rows.iter().min_by_key(|(row, is_done)| {
        let is_off_topic = lesson.is_some_and(|number| number != row.theme.lesson(row.game));
        // Halving leaves some doubt about which theme comes next.
        let met = (met.iter().find(|(theme, _)| *theme == row.theme)).map(|(_, count)| count / 2);
        let luck = digest(&format!("{seed}{}{seed}", row.id));
        let staleness = met.filter(|_| !is_done);
        (
            *is_done,
            is_off_topic,
            row.level.abs_diff(level),
            staleness,
            luck,
        )
    })?;
    Some(row.read()?.task())
}
