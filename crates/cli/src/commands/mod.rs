//! One module a command. Each has its `Args`, whose comments are its help, and a `run`.

mod deal;

use crate::exit::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Deal(deal::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Deal(args) => deal::run(args),
        }
    }
}
