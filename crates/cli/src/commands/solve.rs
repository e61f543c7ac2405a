//! `fairdeal solve`

mod limits;
mod most_up;
mod print;
mod verdict;

use std::time::Duration;

use fairdeal_solver::{MostUp, Solver};

use self::limits::Limits;
use crate::exit::Outcome;
use crate::input::Input;
use crate::options::{Json, Threads};
use crate::{pool, units};

/// Decide whether each position can be won
///
/// The verdict is winnable, with a line that wins; unwinnable, which is proven; or unknown, if a
/// limit was reached first. The solver sees face-down cards. Each thread takes one position at a
/// time, and answers come in the order of the input.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal solve deal.txt
  fairdeal solve deal.txt --game american-canister --rule returns=no
  fairdeal deal canfield 1 --count 10 | fairdeal solve - --time 250ms --json
  fairdeal deal canfield 1 --rule draw=1 --rule redeals=0 | fairdeal solve - --most-up")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Find the most cards that can go up, and a line that gets them there
    ///
    /// If a limit is reached first, the answer is the best line so far, and is not proven.
    #[arg(long)]
    most_up: bool,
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
    let (positions, report) = (args.input.open()?, args.input.report(args.json));
    let threads = args.threads.count();
    if args.most_up {
        let limits = Limits::<MostUp>::new(args.time, args.memory, threads);
        return pool::run(positions, report, limits, threads);
    }
    let limits = Limits::<Solver>::new(args.time, args.memory, threads);
    pool::run(positions, report, limits, threads)
}
