//! Why text gives no position.

use std::fmt;
use std::sync::OnceLock;

use super::detail::ReadDetail;
use super::rules::RuleCause;
use crate::{Position, SetupCause};

/// A position with the line on which it starts, or why it could not be read.
pub type Entry<T = Position> = Result<(usize, T), ReadError>;

/// Text that is malformed or ambiguous, or that describes an impossible position.
#[derive(Clone, Debug)]
pub struct ReadError {
    line: usize,
    detail: Box<ReadDetail>,
    kind: ReadCause,
    /// Made when it is asked for, so that a program with words of its own links none of these.
    sentence: OnceLock<String>,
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

fn kind_of(detail: &ReadDetail) -> ReadCause {
    use ReadDetail::*;
    match detail {
        NotText => ReadCause::NotText,
        LineTooLong | PositionTooLong | GaveUp => ReadCause::TooLong,
        NoPosition | NoCards | RulesWithoutPosition => ReadCause::NoPosition,
        SecondPosition => ReadCause::SecondPosition,
        BadJson(_) | TextAfterJson | NotOnePosition | NoSuchKey { .. } => ReadCause::Json,
        NotPiles(_) | NotAString(_) | CardNotAString => ReadCause::Json,
        FreeCells | RepeatedLabel(_) | NoSuchLabel { .. } | NotAPile(_) => ReadCause::Label,
        NoSuchColumn(..) | Unlabelled | StrayRule(_) => ReadCause::Label,
        NotACard(_) | LostSuit(_) | NotARank(_) | NotACount(_) => ReadCause::Value,
        ColumnCount(..) => ReadCause::Columns,
        CardsOverColumns | UnevenColumns | UnalignedColumns => ReadCause::Ambiguous,
        TwoGames(..) | NoBase | NoStock | NoRedealLimit => ReadCause::Ambiguous,
        OpeningRules(_) | SharedRule(_) | ContradictedRule(_) => ReadCause::Ambiguous,
        UnseenRefused | UnseenFaceUp | UnseenOnTop(_) | UnseenCount { .. } => ReadCause::Unseen,
        UnseenInOpenReserve => ReadCause::Unseen,
        Rule(error) => ReadCause::Rule(error.cause()),
        Impossible { cause, .. } => ReadCause::Impossible(cause.clone()),
    }
}

impl ReadError {
    pub(super) fn new(line: usize, detail: ReadDetail) -> ReadError {
        ReadError {
            line,
            kind: kind_of(&detail),
            detail: Box::new(detail),
            sentence: OnceLock::new(),
        }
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
        self.sentence.get_or_init(|| self.detail.to_string())
    }

    /// What is wrong, for a program to match on.
    pub fn kind(&self) -> &ReadCause {
        &self.kind
    }

    /// What is wrong, with all that it takes to put that into other words.
    pub fn detail(&self) -> &ReadDetail {
        &self.detail
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &ReadError) -> bool {
        self.line == other.line && self.detail == other.detail
    }
}

impl Eq for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.detail)
    }
}

impl std::error::Error for ReadError {}
