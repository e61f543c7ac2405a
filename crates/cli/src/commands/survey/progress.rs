//! How far a survey has come, on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::output;
use crate::tally::{Tally, grouped};

/// How often a terminal's line is redrawn.
pub const TICK: Duration = Duration::from_millis(200);
/// A log gets a new line after a second, then at doubling intervals up to this.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

pub struct Progress {
    total: u64,
    done: u64,
    winnable: u64,
    start: Instant,
    /// When to show the next line, from the start.
    due: Duration,
    on_terminal: bool,
    /// How many characters of the terminal's line are in use.
    drawn: usize,
}

impl Progress {
    pub fn new(total: u64) -> Progress {
        let on_terminal = io::stderr().is_terminal();
        Progress {
            total,
            done: 0,
            winnable: 0,
            start: Instant::now(),
            due: if on_terminal {
                TICK
            } else {
                Duration::from_secs(1)
            },
            on_terminal,
            drawn: 0,
        }
    }

    pub fn count(&mut self, piece: &Tally) {
        self.done += piece.deals;
        self.winnable += piece.winnable;
    }

    /// Shows a line, if one is due.
    pub fn show(&mut self) {
        let elapsed = self.start.elapsed();
        if elapsed < self.due {
            return;
        }
        let line = self.line(elapsed);
        if self.on_terminal {
            self.due = elapsed + TICK;
            self.draw(&line);
        } else {
            self.due = elapsed + elapsed.min(LONGEST_SILENCE);
            output::note(line);
        }
    }

    fn line(&self, elapsed: Duration) -> String {
        let rate = self.done as f64 / elapsed.as_secs_f64();
        let left = match self.done {
            0 => "unknown time".into(),
            _ => roughly((self.total - self.done) as f64 / rate),
        };
        let rate = match rate {
            ..100.0 => format!("{rate:.1}"),
            _ => grouped(rate as u64),
        };
        let (percent, done) = (self.done * 100 / self.total, grouped(self.done));
        let winnable = grouped(self.winnable);
        format!("{percent}%: {done} deals, {winnable} winnable, {rate} deals/s, {left} left")
    }

    fn draw(&mut self, line: &str) {
        let padded = format!("\r{line:0$}\r", self.drawn);
        self.drawn = line.len();
        let _ = io::stderr().write_all(padded.as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn > 0 {
            self.draw("");
        }
    }
}

fn roughly(seconds: f64) -> String {
    match seconds {
        ..120.0 => format!("{seconds:.0} s"),
        ..7_200.0 => format!("{:.0} min", seconds / 60.0),
        ..172_800.0 => format!("{:.1} h", seconds / 3_600.0),
        _ => format!("{:.0} days", seconds / 86_400.0),
    }
}
