//! A stream of bytes to lines, within the limits.

use std::marker::PhantomData;
use std::mem::take;

use super::decode::{Decoder, not_text};
use super::draft::Defaults;
use super::split::Splitter;
use super::{Entry, Found, MAX_LINE_BYTES, MAX_POSITION_BYTES, ReadError, Readable, is_line_end};
use crate::{Game, Position};

/// After a limit is passed, how far to look for another position. It makes endless junk end.
const MAX_SKIPPED_BYTES: usize = 16 * 1024 * 1024;

/// Reads any number of positions from bytes that are pushed in pieces, in bounded memory.
///
/// A bad position is one error, and those after it are still read. A position is known to be over
/// when the next one starts or the input ends.
///
/// ```
/// use fairdeal_engine::Reader;
///
/// let mut reader = Reader::new(None, &[]);
/// let mut entries = reader.push(b"Game: klondike\nGame: canister\nFoundations: KC KD K");
/// entries.extend(reader.push(b"H KS\n"));
/// entries.extend(reader.finish());
/// assert!(matches!(&entries[..], [Err(_), Ok((2, position))] if position.is_won()));
/// ```
#[derive(Debug)]
pub struct Reader<T = Position> {
    reads: PhantomData<T>,
    decoder: Decoder,
    lines: Lines,
}

impl Reader {
    /// `game` applies where the text names none. `rules` are `key=value` settings for every
    /// position, which override its own.
    pub fn new(game: Option<Game>, rules: &[String]) -> Reader {
        Reader::of(game, rules)
    }
}

impl<T: Readable> Reader<T> {
    /// [`Reader::new`] for either kind of entry. `Reader::<PlayerView>::of` takes `??` for a card.
    pub fn of(game: Option<Game>, rules: &[String]) -> Reader<T> {
        Reader {
            reads: PhantomData,
            decoder: Decoder::default(),
            lines: Lines::new::<T>(game, rules),
        }
    }

    /// The entries that `bytes` complete.
    #[must_use]
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Entry<T>> {
        self.lines.push(&self.decoder.push(bytes, false));
        entries(self.lines.splitter.take_entries())
    }

    /// Whether the input proved to be no list of positions, so that the rest need not be pushed.
    /// The last entry said why.
    pub fn has_given_up(&self) -> bool {
        self.lines.given_up
    }

    /// The entries that the end of the input completes. Input with no position is an error.
    #[must_use]
    pub fn finish(mut self) -> Vec<Entry<T>> {
        self.lines.push(&self.decoder.push(&[], true));
        entries(self.lines.finish())
    }
}

fn entries<T: Readable>(found: Vec<Found>) -> Vec<Entry<T>> {
    let entry = |(line, (position, knowledge))| (line, T::from_parts(position, knowledge));
    found.into_iter().map(|found| found.map(entry)).collect()
}

pub(super) fn read_text<T: Readable>(text: &str, game: Option<Game>) -> Vec<Entry<T>> {
    let mut lines = Lines::new::<T>(game, &[]);
    lines.push(text);
    entries(lines.finish())
}

pub(super) fn too_long(line: usize, what: &str, limit: usize) -> ReadError {
    let cause = format!("{what} can be at most {} KiB long", limit / 1024);
    ReadError::new(line, cause)
}

pub(super) fn nothing() -> ReadError {
    ReadError::new(1, "there is no position here")
}

#[derive(Debug)]
struct Lines {
    splitter: Splitter,
    number: usize,
    /// The line so far; `None` once it is past the limit.
    text: Option<String>,
    after_carriage_return: bool,
    given_up: bool,
}

impl Lines {
    fn new<T: Readable>(game: Option<Game>, rules: &[String]) -> Lines {
        Lines {
            splitter: Splitter::new(Defaults {
                game,
                rules: rules.to_vec(),
                allows_unseen: T::ALLOWS_UNSEEN,
                previous: None,
            }),
            number: 1,
            text: Some(String::new()),
            after_carriage_return: false,
            given_up: false,
        }
    }

    fn push(&mut self, text: &str) {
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
                        self.give_up(not_text(self.number));
                    }
                }
            }
        }
    }

    fn extend_line(&mut self, more: &str) {
        self.splitter.bytes += more.len();
        match &mut self.text {
            Some(text) if text.len() + more.len() <= MAX_LINE_BYTES => text.push_str(more),
            Some(_) => {
                self.text = None;
                (self.splitter).abandon(too_long(self.number, "a line", MAX_LINE_BYTES));
            }
            None => {}
        }
        if self.splitter.bytes > MAX_SKIPPED_BYTES {
            let cause = "no position starts in 16 MiB of text, so the rest was not read";
            self.give_up(ReadError::new(self.number, cause));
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
            (self.splitter).abandon(too_long(self.number, "a position", MAX_POSITION_BYTES));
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

    fn finish(mut self) -> Vec<Found> {
        if self.text.as_ref().is_some_and(|text| !text.is_empty()) {
            self.end_line();
        }
        self.splitter.finish()
    }
}
