//! `fairdeal completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::{Outcome, Status};
use crate::output::Output;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal completions bash > fairdeal.bash
  fairdeal completions zsh > _fairdeal")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut crate::Cli::command(),
        "fairdeal",
        &mut script,
    );
    let mut out = Output::default();
    out.line(String::from_utf8(script)?.trim_end())?;
    out.flush()?;
    Ok(Status::Done)
}
