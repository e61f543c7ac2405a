//! Runs the binary.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// What a finished run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, as one JSON value a line.
    pub fn json(&self) -> Vec<Value> {
        let lines = self.stdout.lines();
        lines.map(|l| serde_json::from_str(l).expect(l)).collect()
    }

    #[track_caller]
    pub fn ok(self) -> Run {
        assert_eq!(self.status, 0, "{self:?}");
        self
    }

    /// Checks for status 2, and `words` in the message.
    #[track_caller]
    pub fn refused(self, words: &str) -> Run {
        assert_eq!(self.status, 2, "{self:?}");
        assert!(self.stderr.contains(words), "no {words:?} in {self:?}");
        self
    }
}

/// The binary with these space-separated arguments, in `fixtures/`, with every stream piped.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairdeal"));
    command.args(args.split_whitespace());
    command.current_dir(fairdeal_cases::path(""));
    for name in ["NO_COLOR", "CLICOLOR_FORCE", "FAIRDEAL_FEEDBACK"] {
        command.env_remove(name);
    }
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn fairdeal(args: &str) -> Run {
    feed(&mut command(args), "")
}

/// Runs a command to its end, with `input` on standard input.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may well exit before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
