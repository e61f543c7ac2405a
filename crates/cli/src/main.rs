//! The `fairdeal` command.

mod commands;
mod exit;
mod input;
mod interrupt;
mod interval;
mod options;
mod output;
#[cfg(feature = "page")]
mod page;
mod pool;
mod positions;
mod progress;
mod report;
mod source;
mod tally;
mod units;

use std::process::ExitCode;

use clap::Parser;

/// British Canister and Canfield patience, with an exact solver
///
/// With no command, fairdeal serves the game and opens it in a browser.
#[derive(Parser)]
#[command(name = "fairdeal", version, max_term_width = 100)]
#[command(arg_required_else_help = !cfg!(feature = "page"))]
#[command(after_help = "Examples:
  fairdeal
  fairdeal deal canfield 1 | fairdeal solve -
  fairdeal deal british-canister --winnable

Exit status:
  0    done, whatever the verdict
  1    an illegal move in replay
  2    bad usage, bad input or any other failure
  130  interrupted
  143  ended by SIGTERM
  129  ended by SIGHUP")]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    interrupt::install();
    let implied = || Cli::parse_from(["fairdeal", "serve", "--open"]).command;
    let command = Cli::parse().command.or_else(implied);
    exit::code(command.expect("serve is a command").run())
}
