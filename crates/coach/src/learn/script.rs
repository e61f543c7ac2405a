//! A task as text: lines of `key: value` in lower case, and a position in its usual form.
//! A task in a file of lessons is written in just this way.

use std::fmt;

use fairdeal_engine::{Move, Position};

use super::explore::after;
use super::goal::Goal;

/// What to say in the position that some moves lead to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Remark {
    pub moves: Vec<Move>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Script {
    pub start: Position,
    pub goal: Goal,
    /// A way to the goal that keeps the win.
    pub line: Vec<Move>,
    /// For positions that are still winnable.
    pub prompts: Vec<Remark>,
    /// For lines whose last move loses. One with no text gets the judge's own.
    pub traps: Vec<Remark>,
    /// For the end. Without it, the judge names the idea in the moves that were made.
    pub done: String,
}

pub(super) fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(Move::from_canonical).collect()
}

pub(super) fn spell(moves: &[Move]) -> String {
    let words: Vec<String> = moves.iter().map(Move::to_string).collect();
    words.join(" ")
}

/// The value of each line of `text` that has this key.
pub(super) fn values<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    (text.lines()).filter_map(move |line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
}

impl Script {
    /// A task with one known mistake, and no words of its own.
    pub fn plain(start: &Position, goal: Goal, line: &[Move], trap: Move) -> Script {
        Script {
            start: start.clone(),
            goal,
            line: line.to_vec(),
            prompts: Vec::new(),
            traps: vec![Remark {
                moves: vec![trap],
                text: String::new(),
            }],
            done: String::new(),
        }
    }

    pub fn read(text: &str) -> Option<Script> {
        let is_table = |line: &&str| !line.starts_with(|c: char| c.is_ascii_lowercase());
        let table: Vec<&str> = text.lines().filter(is_table).collect();
        let remarks = |key| -> Option<Vec<Remark>> {
            let remark = |value: &str| {
                let (moves, text) = value.split_once('|')?;
                let (moves, text) = (read_moves(moves)?, text.trim().to_owned());
                Some(Remark { moves, text })
            };
            values(text, key).map(remark).collect()
        };
        Some(Script {
            start: Position::from_canonical(&(table.join("\n") + "\n"))?,
            goal: Goal::read(values(text, "goal").next()?)?,
            line: read_moves(values(text, "line").next()?)?,
            prompts: remarks("after")?,
            traps: remarks("trap")?,
            done: values(text, "done").next().unwrap_or_default().to_owned(),
        })
    }

    /// What one of `remarks` has to say in `position`.
    pub fn remark<'a>(&self, remarks: &'a [Remark], position: &Position) -> Option<&'a str> {
        (remarks.iter().filter(|remark| !remark.text.is_empty()))
            .find(|remark| after(&self.start, &remark.moves).as_ref() == Some(position))
            .map(|remark| remark.text.as_str())
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "goal: {}\nline: {}", self.goal, spell(&self.line))?;
        for (key, remarks) in [("after", &self.prompts), ("trap", &self.traps)] {
            for remark in remarks {
                writeln!(f, "{key}: {} | {}", spell(&remark.moves), remark.text)?;
            }
        }
        write!(f, "done: {}\n{}", self.done, self.start)
    }
}
