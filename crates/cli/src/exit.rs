//! How a command ends.

use std::io;
use std::process::ExitCode;

use crate::output;

/// An exit status. Of two, the greater is the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    IllegalMove = 1,
    /// The cause has been reported already.
    Failed = 2,
    #[cfg(unix)]
    HungUp = 129,
    Interrupted = 130,
    #[cfg(unix)]
    Terminated = 143,
}

/// What a command returns. An error is printed, and the status is then 2.
pub type Outcome = anyhow::Result<Status>;

pub fn code(outcome: Outcome) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        // The reader has all that it wants, as with `| head`.
        Err(error) if is_broken_pipe(&error) => Status::Done,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    (error.chain().filter_map(|cause| cause.downcast_ref()))
        .any(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
}
