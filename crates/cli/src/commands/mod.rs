//! One module a command. Each has its `Args`, whose comments are its help, and a `run`.

mod advise;
mod bank;
mod completions;
mod deal;
mod man;
mod merge;
mod mine;
mod moves;
mod puzzle;
mod replay;
#[cfg(feature = "page")]
mod serve;
#[cfg(feature = "page")]
mod site;
mod solve;
mod survey;

use crate::exit::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    #[cfg(feature = "page")]
    Serve(serve::Args),
    #[cfg(feature = "page")]
    Site(site::Args),
    Deal(deal::Args),
    Bank(bank::Args),
    Puzzle(puzzle::Args),
    Mine(mine::Args),
    Moves(moves::Args),
    Replay(replay::Args),
    Solve(solve::Args),
    Advise(advise::Args),
    Survey(survey::Args),
    Merge(merge::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            #[cfg(feature = "page")]
            Command::Serve(args) => serve::run(args),
            #[cfg(feature = "page")]
            Command::Site(args) => site::run(args),
            Command::Deal(args) => deal::run(args),
            Command::Bank(args) => bank::run(args),
            Command::Puzzle(args) => puzzle::run(args),
            Command::Mine(args) => mine::run(args),
            Command::Moves(args) => moves::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Advise(args) => advise::run(args),
            Command::Survey(args) => survey::run(args),
            Command::Merge(args) => merge::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => man::run(args),
        }
    }
}
