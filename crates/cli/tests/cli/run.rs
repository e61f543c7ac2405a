//! Runs the binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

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

/// Runs the binary on `input`.
pub fn piped(args: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(args), input)
}

/// Whether a test can use `program`. In CI, a missing one fails the test rather than skipping it.
pub fn is_installed(program: &str) -> bool {
    let is_found = Command::new(program).arg("--version").output().is_ok();
    if !is_found {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI must install {program}"
        );
        eprintln!("skipped: {program} is not installed");
    }
    is_found
}

/// The text of a file in `fixtures/input/`.
pub fn sample(name: &str) -> String {
    std::fs::read_to_string(fairdeal_cases::path("input").join(name)).unwrap()
}

/// A program that is still running. It is killed when this is dropped.
pub struct Running {
    pub child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Running {
    pub fn start(command: &mut Command) -> Running {
        let mut child = command.spawn().expect("the program starts");
        let stdout = BufReader::new(child.stdout.take().unwrap());
        Running { child, stdout }
    }

    /// Writes to standard input, and leaves it open.
    pub fn send(&mut self, text: &str) {
        let stdin = self.child.stdin.as_mut().unwrap();
        stdin.write_all(text.as_bytes()).unwrap();
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line
    }

    /// Presses Ctrl-C, and returns the exit status.
    #[cfg(unix)]
    pub fn interrupt(&mut self) -> Option<i32> {
        self.end_with(&["INT"])
    }

    /// Sends these signals in turn, and returns the exit status.
    #[cfg(unix)]
    pub fn end_with(&mut self, signals: &[&str]) -> Option<i32> {
        // Waiting would close standard input, and the program might end for that reason.
        let _open = self.child.stdin.take();
        let kill = |signal| format!("kill -{signal} {};", self.child.id());
        let script: String = signals.iter().map(kill).collect();
        let sent = Command::new("sh").args(["-c", &script]).status();
        assert!(sent.unwrap().success());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The first block of `language` after `heading` in a page of the manual.
#[cfg(unix)]
pub fn example(page: &str, heading: &str, language: &str) -> String {
    let text = std::fs::read_to_string(fairdeal_cases::path("../docs").join(page)).unwrap();
    let (_, section) = text.split_once(&format!("# {heading}\n")).expect(heading);
    let (_, block) = section.split_once(&format!("```{language}\n")).unwrap();
    block.split_once("```").unwrap().0.into()
}

/// Another program, which finds the binary on its `PATH`, with every stream piped.
#[cfg(unix)]
pub fn with_fairdeal_on_path(program: &str) -> Command {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_fairdeal")).parent();
    let path = std::env::var("PATH").unwrap_or_default();
    let mut command = Command::new(program);
    command.env("PATH", format!("{}:{path}", folder.unwrap().display()));
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}
