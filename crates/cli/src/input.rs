//! Positions from a file or standard input, read as they arrive.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::Context;
use fairdeal_engine::{Entry, Game, Reader};

use crate::options::{GameName, HouseRules};
use crate::output;

/// `FILE`, `--game` and `--rule`
#[derive(clap::Args)]
pub struct Input {
    /// A file of one or more positions, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The game, where the file does not say
    #[arg(long, value_parser = GameName)]
    game: Option<Game>,
    #[command(flatten)]
    rules: HouseRules,
}

impl Input {
    /// What to call the input in a message.
    pub fn name(&self) -> String {
        match self.is_stdin() {
            true => "standard input".into(),
            false => self.file.display().to_string(),
        }
    }

    fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    pub fn open(&self) -> anyhow::Result<Positions> {
        // Canfield has every setting, so what it refuses would be wrong for every position.
        self.rules.apply(Game::Canfield.rules())?;
        let source: Box<dyn Read + Send> = if self.is_stdin() {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                output::note(format_args!(
                    "Paste a position, then press Enter and {key}."
                ));
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file).with_context(|| cannot_read(&self.name()))?)
        };
        Ok(Positions {
            name: self.name(),
            source,
            buffer: vec![0; 1 << 16],
            reader: Some(Reader::new(self.game, &self.rules.settings)),
            ready: VecDeque::new(),
            asked_for: self.game,
        })
    }
}

fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}

/// The input's entries, in order.
pub struct Positions {
    name: String,
    source: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    /// `None` once the input has ended.
    reader: Option<Reader>,
    ready: VecDeque<Entry>,
    /// `--game`, until the user has been told that the file overrules it.
    asked_for: Option<Game>,
}

impl Positions {
    pub fn next(&mut self) -> anyhow::Result<Option<Entry>> {
        while self.must_read()
            && let Some(mut reader) = self.reader.take()
        {
            let length = self.fill().with_context(|| cannot_read(&self.name))?;
            self.ready.extend(reader.push(&self.buffer[..length]));
            if length == 0 || reader.has_given_up() {
                self.ready.extend(reader.finish());
            } else {
                self.reader = Some(reader);
            }
        }
        let entry = self.ready.pop_front();
        if let Some(Ok((line, position))) = &entry {
            let game = position.rules().game();
            if let Some(asked) = self.asked_for.take_if(|asked| *asked != game) {
                output::note(format_args!(
                    "Line {line} names {game}, so --game {asked} does not apply to it."
                ));
            }
        }
        Ok(entry)
    }

    /// Whether [`Positions::next`] has nothing at hand, and so may have to wait.
    pub fn must_read(&self) -> bool {
        self.ready.is_empty()
    }

    /// Whether it is known that nothing more will come.
    pub fn is_over(&self) -> bool {
        self.ready.is_empty() && self.reader.is_none()
    }

    fn fill(&mut self) -> io::Result<usize> {
        loop {
            match self.source.read(&mut self.buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}
