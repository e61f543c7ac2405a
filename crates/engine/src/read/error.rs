//! Why text gives no position.

use super::rules::{RuleCause, RuleError};
use crate::{Impossible, Position, SetupCause};

/// A position with the line on which it starts, or why it could not be read.
pub type Entry<T = Position> = Result<(usize, T), ReadError>;

/// Text that is malformed or ambiguous, or that describes an impossible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {sentence}")]
pub struct ReadError {
    line: usize,
    cause: ReadCause,
    sentence: String,
}

/// The kind of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadCause {
    /// The input is binary, or in an encoding that is not read.
    NotText,
    /// A line or a position is over its limit.
    TooLong,
    /// There are no cards.
    NoPosition,
    /// There is more than the one position asked for.
    SecondPosition,
    /// The JSON is malformed, or is not a deal.
    Json,
    /// A line's label is unknown, repeated, missing, or not one of this game's.
    Label,
    /// A word is not the card, rank or count that belongs there.
    Value,
    /// The lines of a board do not make the game's columns.
    Columns,
    /// The game, its rules, the base or the way that the columns run is left open.
    Ambiguous,
    /// `??` stands where a card must be named, or too often, or too seldom.
    Unseen,
    /// The game or a house rule is wrong.
    Rule(RuleCause),
    /// The cards were read, but cannot lie so.
    Impossible(SetupCause),
}

impl ReadError {
    pub(super) fn new(line: usize, cause: ReadCause, sentence: impl ToString) -> ReadError {
        ReadError {
            line,
            cause,
            sentence: sentence.to_string(),
        }
    }

    pub(super) fn rule(line: usize, error: &RuleError) -> ReadError {
        ReadError::new(line, ReadCause::Rule(error.cause()), error)
    }

    pub(super) fn impossible(line: usize, error: &Impossible, advice: &str) -> ReadError {
        let cause = ReadCause::Impossible(error.cause().clone());
        ReadError::new(line, cause, format_args!("{error}{advice}"))
    }

    pub(super) fn not_text(line: usize) -> ReadError {
        let sentence = "this is not plain text: save it as UTF-8 or UTF-16";
        ReadError::new(line, ReadCause::NotText, sentence)
    }

    pub(super) fn too_long(line: usize, what: &str, limit: usize) -> ReadError {
        let sentence = format!("{what} can be at most {} KiB long", limit / 1024);
        ReadError::new(line, ReadCause::TooLong, sentence)
    }

    pub(super) fn nothing() -> ReadError {
        ReadError::new(1, ReadCause::NoPosition, "there is no position here")
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line, ..self }
    }

    /// The line at fault, from 1. For a fault of no one line, it is the position's first.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong, in words. Any input that it quotes is short and has no control characters.
    pub fn cause(&self) -> &str {
        &self.sentence
    }

    /// What is wrong, for a program to match on.
    pub fn kind(&self) -> &ReadCause {
        &self.cause
    }
}
