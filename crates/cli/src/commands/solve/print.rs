//! The parts of an answer that is for a person.

use std::io;

use super::limits::Answer;
use crate::output::Output;

/// `claim`, and what it cost. `line` is where the position starts in the input.
pub fn heading<F>(
    out: &mut Output,
    claim: &str,
    line: usize,
    answer: &Answer<F>,
) -> io::Result<()> {
    out.line(format_args!(
        "{claim} ({}, line {line}; {}, {:.3} s)",
        answer.rules.game(),
        counted(answer.states, "state"),
        answer.seconds()
    ))
}

pub fn line_of_play(out: &mut Output, moves: &[String]) -> io::Result<()> {
    rows(moves).iter().try_for_each(|row| out.cards(row))
}

/// A line of play in rows, each under its first move's number, with runs of draws as `draw×3`.
fn rows(moves: &[String]) -> Vec<String> {
    const STEPS_A_ROW: usize = 10;
    const LONGEST_RUN: usize = 99;
    let runs = moves.chunk_by(|a, b| a == b);
    let mut rows = Vec::new();
    let mut number = 1;
    for (index, run) in runs.flat_map(|run| run.chunks(LONGEST_RUN)).enumerate() {
        if index % STEPS_A_ROW == 0 {
            rows.push(format!("{number:>4}."));
        }
        rows[index / STEPS_A_ROW] += &match run.len() {
            1 => format!(" {}", run[0]),
            count => format!(" {}×{count}", run[0]),
        };
        number += run.len();
    }
    rows
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
