//! One puzzle, and its line in a file of them.
//!
//! The line has its ID, level, theme, goal, table, trap and solution, and then its rating once it
//! has one. A goal that the player is not told has a `?` before it.

use std::fmt;

use fairdeal_engine::{Move, Position};

use crate::goal::Goal;
use crate::table::write_table;
use crate::task::{Plot, Task, TaskKind};
use crate::theme::Theme;

/// How unsure a puzzle's rating is, as a Glicko deviation. It is wider than the fit's own error,
/// since the fit is to programs.
pub const RATING_DEVIATION: u16 = 100;

/// A winnable position in which a natural move loses and a short idea wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Made from the position, so that it can never name another.
    pub id: String,
    /// From 1 to 3.
    pub level: u8,
    /// On the Glicko scale. It is 0 from mining until the collection is rated.
    pub rating: u16,
    pub theme: Theme,
    /// If not, the player has to find the card that is in danger.
    pub names_goal: bool,
    pub position: Position,
    pub trap: Move,
    /// The moves that reach the goal. The game is still winnable after them.
    pub solution: Vec<Move>,
    pub(crate) goal: Goal,
}

impl Puzzle {
    /// The number of the lesson that teaches its theme.
    pub fn lesson(&self) -> Option<u8> {
        self.theme.lesson(self.position.rules().game())
    }

    pub fn task(&self) -> Task {
        Task {
            kind: TaskKind::Puzzle {
                id: self.id.clone(),
                level: self.level,
                rating: self.rating,
                theme: self.theme,
                names_goal: self.names_goal,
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
        let (theme, table) = (self.theme.id(), write_table(&self.position));
        let mark = if self.names_goal { "" } else { "?" };
        write!(f, "{} {} {theme} ", self.id, self.level)?;
        write!(f, "{mark}{} {table} {}", self.goal, self.trap)?;
        for mv in &self.solution {
            write!(f, " {mv}")?;
        }
        if self.rating > 0 {
            write!(f, " {}", self.rating)?;
        }
        Ok(())
    }
}
