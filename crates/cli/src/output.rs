//! Standard output for results, standard error for the rest. Use these and not `println!`, which
//! panics on a broken pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use fairdeal_engine::{Card, Game, Move, Rules};
use serde::Serialize;

/// Buffered standard output. Call [`Output::flush`] at the end, so that a full disk is reported.
pub struct Output {
    stream: BufWriter<AutoStream<Stdout>>,
    coloured: bool,
}

impl Default for Output {
    fn default() -> Output {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Plain text has no codes in it, so it need not be searched for them.
        let stream = if coloured {
            AutoStream::always(io::stdout())
        } else {
            AutoStream::always_ansi(io::stdout())
        };
        Output {
            stream: BufWriter::with_capacity(1 << 16, stream),
            coloured,
        }
    }
}

impl Output {
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.stream, "{text}")
    }

    /// A line in which the cards of the red suits are red, on a terminal that allows colour.
    pub fn cards(&mut self, text: &str) -> io::Result<()> {
        if !self.coloured {
            return self.line(text);
        }
        const RED: Style = AnsiColor::Red.on_default();
        for piece in text.split_inclusive([' ', '-', '\n']) {
            let (word, end) = piece.split_at(piece.trim_end_matches([' ', '-', '\n']).len());
            if word.parse().is_ok_and(Card::is_red) {
                write!(self.stream, "{RED}{word}{RED:#}{end}")?;
            } else {
                self.stream.write_all(piece.as_bytes())?;
            }
        }
        writeln!(self.stream)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, value)?;
        self.stream.write_all(b"\n")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Each move in the notation, as `7H-3`.
pub fn notation(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// A line on standard error. If that is closed, there is nobody to tell.
pub fn note(text: impl Display) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn error(text: impl Display) {
    note(format_args!("error: {text}"));
}

/// British Canister also goes by plain "Canister", so whoever chose `canister` is told what it is.
pub fn explain_canister(rules: Rules) {
    if rules.game() == Game::Canister {
        let summary = rules.summary();
        note(format_args!(
            "Canister: {summary} (The 1890s game is british-canister.)"
        ));
    }
}
