//! `fairdeal solve`

mod limits;
mod print;

use std::io;
use std::time::Duration;

use fairdeal_engine::Position;

use self::limits::{Answer, Limits};
use crate::exit::Outcome;
use crate::input::Input;
use crate::options::{Json, Threads};
use crate::pool::{self, Answerer};
use crate::report::Report;
use crate::units;

/// Decide whether each position can be won
///
/// The verdict is winnable, with a line that wins; unwinnable, which is proven; or unknown, if a
/// limit was reached first. The solver sees face-down cards. Each thread takes one position at a
/// time, and answers come in the order of the input.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal solve deal.txt
  fairdeal solve deal.txt --game american-canister --rule returns=no
  fairdeal deal canfield 1 --count 10 | fairdeal solve - --time 250ms --json")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The time allowed for each position, like 250ms or 2m
    #[arg(long, value_name = "T", default_value = "30s", value_parser = units::duration)]
    time: Duration,
    /// The memory allowed for all searches together, like 512M
    #[arg(long, value_name = "M", default_value = "2G", value_parser = units::size)]
    memory: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    json: Json,
}

pub fn run(args: Args) -> Outcome {
    let threads = args.threads.count();
    let limits = Limits::new(args.time, args.memory, threads);
    pool::run(
        args.input.open()?,
        args.input.report(args.json),
        limits,
        threads,
    )
}

impl Answerer for Limits {
    type Given = Position;
    type Answer = Answer;

    fn answer(&self, position: Position, is_only_one: bool) -> Answer {
        self.solve(&position, is_only_one)
    }

    fn print(report: &mut Report, line: usize, answer: &Answer) -> io::Result<()> {
        report.introduce(answer.rules)?;
        if report.json {
            print::json(&mut report.out, answer)
        } else {
            print::readable(&mut report.out, line, answer)
        }
    }
}
