//! The `fairdeal` command.
#![allow(dead_code)]

mod commands;
mod exit;
mod interrupt;
mod options;
mod output;
mod units;

use std::process::ExitCode;

use clap::Parser;

/// British Canister and Canfield patience, with an exact solver.
#[derive(Parser)]
#[command(name = "fairdeal", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    exit::code(Cli::parse().command.run())
}
