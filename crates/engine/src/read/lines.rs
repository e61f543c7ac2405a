//! Text to lines, within the limits.

use std::mem::take;

use super::draft::{Defaults, Found};
use super::error::{ReadCause, ReadError};
use super::json;
use super::split::Splitter;
use super::text::is_line_end;

/// The longest line that is read, in bytes of UTF-8. In a line of JSON it applies to each object.
pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// The most text that one position may take, with its comments and blank lines.
pub const MAX_POSITION_BYTES: usize = 64 * 1024;

/// After a limit is passed, how far to look for another position. It makes endless junk end.
const MAX_SKIPPED_BYTES: usize = 16 * 1024 * 1024;

#[derive(Debug)]
pub(super) struct Lines {
    splitter: Splitter,
    number: usize,
    /// The line so far; `None` once it is past the limit.
    text: Option<String>,
    after_carriage_return: bool,
    given_up: bool,
}

impl Lines {
    pub fn new(defaults: Defaults) -> Lines {
        Lines {
            splitter: Splitter::new(defaults),
            number: 1,
            text: Some(String::new()),
            after_carriage_return: false,
            given_up: false,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.given_up
    }

    pub fn take_entries(&mut self) -> Vec<Found> {
        self.splitter.take_entries()
    }

    pub fn push(&mut self, text: &str) {
        for piece in text.split_inclusive(|c| is_line_end(c) || c == '\0') {
            if self.given_up {
                return;
            }
            if take(&mut self.after_carriage_return) && piece == "\n" {
                continue;
            }
            match piece.strip_suffix(is_line_end) {
                Some(line) => {
                    self.after_carriage_return = piece.ends_with('\r');
                    self.extend_line(line);
                    self.end_line();
                }
                None => {
                    self.extend_line(piece.trim_end_matches('\0'));
                    if piece.ends_with('\0') {
                        self.give_up(ReadError::not_text(self.number));
                    }
                }
            }
        }
    }

    fn extend_line(&mut self, mut more: &str) {
        while let Some(text) = &mut self.text
            && text.len() + more.len() > MAX_LINE_BYTES
        {
            let room = 0..=MAX_LINE_BYTES - text.len();
            let fits = room.rev().find_map(|at| more.split_at_checked(at));
            let (start, rest) = fits.unwrap_or(("", more));
            text.push_str(start);
            self.splitter.bytes += start.len();
            more = rest;
            // A list of deals on one line may be of any length, as its objects are read in turn.
            if let Some(end) = json::end_of_objects(text) {
                self.splitter.line(self.number, &text[..end]);
                text.drain(..end);
            } else {
                self.text = None;
                (self.splitter).abandon(ReadError::too_long(self.number, "a line", MAX_LINE_BYTES));
            }
        }
        self.splitter.bytes += more.len();
        if let Some(text) = &mut self.text {
            text.push_str(more);
        }
        if self.splitter.bytes > MAX_SKIPPED_BYTES {
            let cause = "no position starts in 16 MiB of text, so the rest was not read";
            self.give_up(ReadError::new(self.number, ReadCause::TooLong, cause));
        }
    }

    fn end_line(&mut self) {
        if self.given_up {
            return;
        }
        if let Some(text) = &self.text {
            self.splitter.line(self.number, text);
        }
        if self.splitter.bytes > MAX_POSITION_BYTES {
            (self.splitter).abandon(ReadError::too_long(
                self.number,
                "a position",
                MAX_POSITION_BYTES,
            ));
        }
        self.splitter.bytes += 1;
        self.text.get_or_insert_default().clear();
        self.number = self.number.saturating_add(1);
    }

    fn give_up(&mut self, error: ReadError) {
        if !std::mem::replace(&mut self.given_up, true) {
            self.splitter.stop(error);
        }
    }

    pub fn finish(mut self) -> Vec<Found> {
        if self.text.as_ref().is_some_and(|text| !text.is_empty()) {
            self.end_line();
        }
        self.splitter.finish()
    }
}
