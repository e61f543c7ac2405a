//! How a command ends.

use std::io;
use std::process::ExitCode;

use fairdeal_batch::{Outcome, Status, output};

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
