//! Decides each position, and prints its verdict.

mod limits;

use std::io;
use std::time::Duration;

use fairdeal_engine::Position;
use fairdeal_solver::Verdict;
use serde::Serialize;

use self::limits::{Answer, Limits};
use crate::input::Positions;
use crate::output::{Output, spelt};
use crate::pool::{self, Task};
use crate::report::Report;
use crate::{Outcome, Status};

/// `time` is for each position, and `memory` for all the threads together.
pub fn run(
    positions: Positions<Position>,
    report: Report,
    time: Duration,
    memory: u64,
    threads: usize,
    interruption: fn() -> Option<Status>,
) -> Outcome {
    let limits = Limits::new(time, memory, threads);
    pool::run(positions, report, limits, threads, interruption)
}

impl Task for Limits {
    type Given = Position;
    type Answer = Answer;

    fn answer(&self, position: Position, is_only_one: bool) -> Answer {
        self.solve(&position, is_only_one)
    }

    fn print(report: &mut Report, line: usize, answer: &Answer) -> io::Result<()> {
        report.introduce(answer.rules)?;
        if report.json {
            report.out.json(&Row::of(answer))
        } else {
            print_readable(&mut report.out, line, answer)
        }
    }
}

#[derive(Serialize)]
struct Row {
    verdict: &'static str,
    moves: Vec<String>,
    states: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Row {
    fn of(answer: &Answer) -> Row {
        let (verdict, moves, reason) = match &answer.verdict {
            Verdict::Winnable(line) => ("winnable", spelt(line), None),
            Verdict::Unwinnable(reason) => ("unwinnable", Vec::new(), Some(reason.to_string())),
            Verdict::Unknown if answer.timed_out => (
                "unknown",
                Vec::new(),
                Some("The time ran out; try a longer --time.".into()),
            ),
            Verdict::Unknown => (
                "unknown",
                Vec::new(),
                Some("The memory ran out; try a larger --memory.".into()),
            ),
        };
        Row {
            verdict,
            moves,
            states: answer.states,
            seconds: answer.time.as_micros() as f64 / 1e6,
            reason,
        }
    }
}

fn print_readable(out: &mut Output, line: usize, answer: &Answer) -> io::Result<()> {
    let Row {
        verdict,
        moves,
        states,
        seconds,
        reason,
    } = Row::of(answer);
    let length = match reason {
        None => format!(" in {}", counted(moves.len() as u64, "move")),
        Some(_) => String::new(),
    };
    let (game, states) = (answer.rules.game(), counted(states, "state"));
    out.line(format_args!(
        "{verdict}{length} ({game}, line {line}; {states}, {seconds:.3} s)"
    ))?;
    for row in rows(&moves) {
        out.cards(&row)?;
    }
    reason.map_or(Ok(()), |reason| out.line(format_args!("  {reason}")))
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
