//! How far a long job has come, on standard error.

use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::output;

/// How often a terminal's line is redrawn.
pub const TICK: Duration = Duration::from_millis(200);
/// A log gets a new line after a second, then at doubling intervals up to this.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// A terminal's line is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// When to show the next line, from the start.
    due: Duration,
}

impl Progress {
    /// For a job of `total` deals, or of no known length.
    pub fn new(total: impl Into<Option<u64>>) -> Progress {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style);
        if let Some(total) = total.into() {
            bar.set_length(total);
        }
        let due = if bar.is_hidden() { 5 * TICK } else { TICK };
        Progress { bar, due }
    }

    /// Shows a line, if one is due. `news` follows the count of deals: `17 winnable`.
    pub fn show(&mut self, done: u64, news: impl std::fmt::Display) {
        let elapsed = self.bar.elapsed();
        if elapsed < self.due {
            return;
        }
        self.bar.update(|state| state.set_pos(done));
        let mut line = format!("{} deals, {news}", HumanCount(done));
        if let Some(total) = self.bar.length().filter(|_| done > 0) {
            let (rate, left) = (self.bar.per_sec(), HumanDuration(self.bar.eta()));
            let rate = match rate {
                ..100.0 => format!("{rate:.1}"),
                _ => HumanCount(rate as u64).to_string(),
            };
            line = format!(
                "{}%: {line}, {rate} deals/s, {left} left",
                done * 100 / total
            );
        }
        if self.bar.is_hidden() {
            self.due = elapsed + elapsed.min(LONGEST_SILENCE);
            output::note(line);
        } else {
            self.due = elapsed + TICK;
            self.bar.set_message(line);
        }
    }
}
