//! A verdict as JSON, or for a person.

use std::fmt::Write;
use std::io;

use fairdeal_engine::Move;
use fairdeal_solver::Verdict;
use serde::Serialize;

use super::limits::Answer;
use crate::output::{Output, notation};

#[derive(Serialize)]
struct VerdictJson {
    verdict: &'static str,
    moves: Vec<String>,
    states: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn json(out: &mut Output, answer: &Answer) -> io::Result<()> {
    out.json(&VerdictJson {
        verdict: name(&answer.verdict),
        moves: notation(winning_line(&answer.verdict)),
        states: answer.states,
        seconds: seconds(answer),
        reason: reason(answer),
    })
}

pub fn readable(out: &mut Output, line: usize, answer: &Answer) -> io::Result<()> {
    let moves = notation(winning_line(&answer.verdict));
    let heading = match answer.verdict {
        Verdict::Winnable(_) => format!("winnable in {}", counted(moves.len() as u64, "move")),
        _ => name(&answer.verdict).to_owned(),
    };
    out.line(format_args!(
        "{heading} ({}, line {line}; {}, {:.3} s)",
        answer.rules.game(),
        counted(answer.states, "state"),
        seconds(answer)
    ))?;
    for row in rows(&moves) {
        out.cards(&row)?;
    }
    if let Some(reason) = reason(answer) {
        out.line(format_args!("  {reason}"))?;
    }
    Ok(())
}

fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable(_) => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

fn winning_line(verdict: &Verdict) -> &[Move] {
    match verdict {
        Verdict::Winnable(moves) => moves,
        _ => &[],
    }
}

fn reason(answer: &Answer) -> Option<String> {
    match &answer.verdict {
        Verdict::Winnable(_) => None,
        Verdict::Unwinnable(reason) => {
            // Room for a long sentence saves growing it piece by piece.
            let mut sentence = String::with_capacity(256);
            write!(sentence, "{reason}").expect("a string takes any text");
            Some(sentence)
        }
        Verdict::Unknown if answer.timed_out => {
            Some("The time ran out; try a longer --time.".into())
        }
        Verdict::Unknown => Some("The memory ran out; try a larger --memory.".into()),
    }
}

fn seconds(answer: &Answer) -> f64 {
    answer.time.as_micros() as f64 / 1e6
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

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
