//! One puzzle, and its line in a file of them.
//!
//! The line has its ID, level, theme, goal, table, trap and solution. The table is the base, the
//! foundations' tops, the reserve, the stock, the waste and the columns, with a `/` between each
//! and the next.

use std::fmt;

use fairdeal_engine::{Card, Game, Move, Position, Setup};

use crate::goal::Goal;
use crate::task::{Plot, Task, TaskKind};
use crate::theme::Theme;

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
    pub(crate) goal: Goal,
}

/// FNV-1a. It is spelt out here because IDs rest on it.
pub fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Six letters and digits, with no vowel to spell a word and none that looks like another.
pub fn id_of(position: &Position) -> String {
    const SIGNS: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
    let digits = std::iter::successors(Some(digest(&write_table(position))), |n| Some(n / 27));
    digits
        .take(6)
        .map(|n| char::from(SIGNS[(n % 27) as usize]))
        .collect()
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

impl Puzzle {
    pub(crate) fn read(game: Game, line: &str) -> Option<Puzzle> {
        let mut fields = line.split(' ');
        let id = fields.next()?.to_owned();
        let level = fields.next()?.parse().ok()?;
        let theme = fields.next()?;
        Some(Puzzle {
            id,
            level,
            theme: *Theme::of(game).iter().find(|known| known.id() == theme)?,
            goal: Goal::read(fields.next()?)?,
            position: read_table(game, fields.next()?)?,
            trap: Move::from_canonical(fields.next()?)?,
            solution: fields.map(Move::from_canonical).collect::<Option<_>>()?,
        })
    }

    /// The number of the lesson that teaches its theme.
    pub fn lesson(&self) -> Option<u8> {
        self.theme.lesson(self.position.rules().game())
    }

    pub fn task(&self) -> Task {
        Task {
            kind: TaskKind::Puzzle {
                id: self.id.clone(),
                level: self.level,
                theme: self.theme,
            },
            position: self.position.clone(),
            goal: self.goal,
            line: self.solution.clone(),
            plot: Plot::Trap(self.trap),
        }
    }
}

/// The puzzle as a line of its file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let table = write_table(&self.position);
        write!(f, "{} {} {} ", self.id, self.level, self.theme.id())?;
        write!(f, "{} {table} {}", self.goal, self.trap)?;
        for mv in &self.solution {
            write!(f, " {mv}")?;
        }
        Ok(())
    }
}
