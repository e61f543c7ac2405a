//! A file or standard input. Every command reads through this.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use anyhow::Context;

use crate::output;

/// Bytes, in pieces as they arrive.
pub struct Source {
    name: String,
    stream: Box<dyn Read + Send>,
    buffer: Vec<u8>,
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Source {
    /// What to call `path` in a message.
    pub fn name(path: &Path) -> String {
        if is_stdin(path) {
            "standard input".into()
        } else {
            path.display().to_string()
        }
    }

    /// A person at a terminal is asked to paste `what`.
    pub fn open(path: &Path, what: &str) -> anyhow::Result<Source> {
        let name = Source::name(path);
        let stream: Box<dyn Read + Send> = if is_stdin(path) {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                output::note(format_args!("Paste {what}, then press Enter and {key}."));
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| format!("cannot read {name}"))?)
        };
        // The positions in a larger piece make the allocator fetch and return memory for each one.
        let buffer = vec![0; 1 << 13];
        Ok(Source {
            name,
            stream,
            buffer,
        })
    }

    /// The next bytes, which are none at the end.
    pub fn piece(&mut self) -> anyhow::Result<&[u8]> {
        loop {
            match self.stream.read(&mut self.buffer) {
                Ok(length) => return Ok(&self.buffer[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error).context(format!("cannot read {}", self.name)),
            }
        }
    }
}
