//! Whether a position can be won.

use std::fmt::Write;
use std::io;

use fairdeal_engine::{Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict};
use serde::Serialize;

use super::limits::{Answer, Limits, Search};
use super::print::{self, counted};
use crate::output::notation;
use crate::pool::Answerer;
use crate::report::Report;

impl Search for Solver {
    type Finding = Verdict;

    fn new(position: &Position, budget: Budget) -> Solver {
        Solver::new(position, budget)
    }

    fn step(&mut self, states: u64) -> Option<Verdict> {
        Solver::step(self, states)
    }

    fn so_far(&self) -> Verdict {
        Verdict::Unknown
    }

    fn states(&self) -> u64 {
        Solver::states(self)
    }

    fn is_final(verdict: &Verdict) -> bool {
        *verdict != Verdict::Unknown
    }

    fn combine(_unknown: Verdict, second: Verdict) -> Verdict {
        second
    }
}

#[derive(Serialize)]
struct VerdictJson {
    verdict: &'static str,
    moves: Vec<String>,
    states: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Answerer for Limits<Solver> {
    type Given = Position;
    type Answer = Answer<Verdict>;

    fn answer(&self, position: Position, is_only_one: bool) -> Answer<Verdict> {
        self.solve(&position, is_only_one)
    }

    fn print(report: &mut Report, line: usize, answer: &Answer<Verdict>) -> io::Result<()> {
        report.introduce(answer.rules)?;
        let verdict = &answer.finding;
        let moves = notation(winning_line(verdict));
        if report.json {
            return report.out.json(&VerdictJson {
                verdict: name(verdict),
                moves,
                states: answer.states,
                seconds: answer.seconds(),
                reason: reason(answer),
            });
        }
        let heading = match verdict {
            Verdict::Winnable(_) => format!("winnable in {}", counted(moves.len() as u64, "move")),
            _ => name(verdict).to_owned(),
        };
        print::heading(&mut report.out, &heading, line, answer)?;
        print::line_of_play(&mut report.out, &moves)?;
        match reason(answer) {
            Some(reason) => report.out.line(format_args!("  {reason}")),
            None => Ok(()),
        }
    }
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

fn reason(answer: &Answer<Verdict>) -> Option<String> {
    match &answer.finding {
        Verdict::Winnable(_) => None,
        Verdict::Unwinnable(reason) => {
            // Room for a long sentence saves growing it piece by piece.
            let mut sentence = String::with_capacity(256);
            write!(sentence, "{reason}").expect("a string takes any text");
            Some(sentence)
        }
        Verdict::Unknown => Some(answer.limit_reached()),
    }
}
