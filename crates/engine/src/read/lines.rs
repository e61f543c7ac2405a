//! Text to lines, within the limits.

use std::mem::take;

use super::detail::ReadDetail;
use super::draft::{Defaults, Found};
use super::error::ReadError;
use super::json;
use super::limits::{MAX_LINE_BYTES, MAX_POSITION_BYTES, MAX_SKIPPED_BYTES};
use super::split::Splitter;
use super::text::{is_line_end, is_printable};

#[derive(Debug)]
pub(super) struct Lines {
    splitter: Splitter,
    number: usize,
    /// The line so far; `None` once it is past the limit.
    text: Option<String>,
    after_carriage_return: bool,
}

/// The length of `text` up to and including its first line end or NUL.
fn piece_length(text: &str) -> usize {
    // Bytes are quicker to pass over than characters.
    let printable = text.bytes().take_while(|&byte| is_printable(byte)).count();
    let mut pieces = text[printable..].split_inclusive(|c| is_line_end(c) || c == '\0');
    printable + pieces.next().map_or(0, str::len)
}

impl Lines {
    pub fn new(defaults: Defaults) -> Lines {
        Lines {
            splitter: Splitter::new(defaults),
            number: 1,
            text: Some(String::new()),
            after_carriage_return: false,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.splitter.has_given_up()
    }

    pub fn take_entries(&mut self) -> Vec<Found> {
        self.splitter.take_entries()
    }

    pub fn push(&mut self, mut text: &str) {
        while !text.is_empty() && !self.has_given_up() {
            let (piece, rest) = text.split_at(piece_length(text));
            text = rest;
            if let Some(before) = piece.strip_suffix('\0') {
                self.after_carriage_return &= before.is_empty();
                self.extend_line(before);
                self.pass_nul();
            } else if take(&mut self.after_carriage_return) && piece == "\n" {
                // The line ended at the carriage return.
            } else if let Some(line) = piece.strip_suffix(is_line_end) {
                self.after_carriage_return = piece.ends_with('\r');
                self.extend_line(line);
                self.end_line();
            } else {
                self.extend_line(piece);
            }
        }
    }

    /// A NUL is invisible, but it counts towards the limit, so that an endless run of them ends.
    fn pass_nul(&mut self) {
        self.splitter.nul_line.get_or_insert(self.number);
        self.splitter.bytes += 1;
        if self.splitter.bytes > MAX_POSITION_BYTES {
            self.splitter
                .give_up(self.error(ReadDetail::PositionTooLong));
        }
    }

    fn error(&self, detail: ReadDetail) -> ReadError {
        ReadError::new(self.number, detail)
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
                self.splitter.abandon(self.error(ReadDetail::LineTooLong));
            }
        }
        self.splitter.bytes += more.len();
        if let Some(text) = &mut self.text {
            text.push_str(more);
        }
        if self.splitter.bytes > MAX_SKIPPED_BYTES {
            self.splitter.give_up(self.error(ReadDetail::GaveUp));
        }
    }

    fn end_line(&mut self) {
        if self.has_given_up() {
            return;
        }
        if let Some(text) = &self.text {
            self.splitter.line(self.number, text);
        }
        if self.splitter.bytes > MAX_POSITION_BYTES {
            self.splitter
                .abandon(self.error(ReadDetail::PositionTooLong));
        }
        self.splitter.bytes += 1;
        self.text.get_or_insert_default().clear();
        self.number = self.number.saturating_add(1);
    }

    pub fn finish(mut self) -> Vec<Found> {
        if self.text.as_ref().is_some_and(|text| !text.is_empty()) {
            self.end_line();
        }
        self.splitter.finish()
    }
}
