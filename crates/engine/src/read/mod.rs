//! Reads positions and moves as people write them. `docs/formats.md` lists the forms.
//!
//! Bytes become text in `decode`, and lines in `stream`. `line` tells what each line is, `split`
//! tells which position it belongs to, and `draft` collects a position and validates it.

mod cards;
mod decode;
mod draft;
mod json;
mod line;
mod moves;
mod rules;
mod split;
mod stream;

use std::str::FromStr;

pub use cards::BadCard;
pub use decode::decode;
pub use moves::BadMove;
pub use rules::RuleError;
pub use stream::Reader;

use crate::{Game, Knowledge, PlayerView, Position};

/// The longest line that is read, in bytes of UTF-8.
pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// The most text that one position may take, with its comments and blank lines.
pub const MAX_POSITION_BYTES: usize = 64 * 1024;

/// Text that is malformed or ambiguous, or that describes an impossible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: String,
}

impl ReadError {
    fn new(line: usize, cause: impl ToString) -> ReadError {
        let cause = cause.to_string();
        ReadError { line, cause }
    }

    /// The line at fault, from 1. For a fault of no one line, it is the position's first.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong. Any input that it quotes is short and has no control characters.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A position with the line on which it starts, or why it could not be read.
pub type Entry<T = Position> = Result<(usize, T), ReadError>;

type Found = Entry<(Position, Knowledge)>;

/// What a [`Reader`] can give: a [`Position`] or a [`PlayerView`].
pub trait Readable: sealed::Readable {}

mod sealed {
    use crate::{Knowledge, Position};

    pub trait Readable {
        const ALLOWS_UNSEEN: bool;

        fn from_parts(position: Position, knowledge: Knowledge) -> Self;
    }
}

impl Readable for Position {}

impl sealed::Readable for Position {
    const ALLOWS_UNSEEN: bool = false;

    fn from_parts(position: Position, _: Knowledge) -> Position {
        position
    }
}

impl Readable for PlayerView {}

impl sealed::Readable for PlayerView {
    const ALLOWS_UNSEEN: bool = true;

    fn from_parts(position: Position, knowledge: Knowledge) -> PlayerView {
        PlayerView::new(&position, knowledge)
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

impl Position {
    /// Reads exactly one position, in any accepted form. `game` applies if the text names none.
    ///
    /// ```
    /// use fairdeal_engine::{Game, Position};
    ///
    /// let board = "Founds: H-K C-K D-K S-10\n: k♠ q♠ j♠\n:\n:\n:\n:\n:\n:\n:";
    /// let position = Position::read(board, Some(Game::Canister))?;
    /// assert_eq!(position.cards_up(), 49);
    ///
    /// let error = Position::read(&board.replace("q♠", "1X"), None).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: 1X is not a card");
    /// # Ok::<(), fairdeal_engine::ReadError>(())
    /// ```
    pub fn read(text: &str, game: Option<Game>) -> Result<Position, ReadError> {
        read_one(text, game)
    }
}

impl PlayerView {
    /// [`Position::read`], where `??` stands for a card that the player has not seen.
    ///
    /// A stock card that is named counts as seen. The reserve below its top never does.
    pub fn read(text: &str, game: Option<Game>) -> Result<PlayerView, ReadError> {
        read_one(text, game)
    }
}

fn read_one<T: Readable>(text: &str, game: Option<Game>) -> Result<T, ReadError> {
    if text.len() > MAX_POSITION_BYTES {
        return Err(stream::too_long(1, "a position", MAX_POSITION_BYTES));
    }
    let mut entries = stream::read_text(text, game).into_iter();
    let (_, position) = entries.next().unwrap_or_else(|| Err(stream::nothing()))?;
    let Some(extra) = entries.next() else {
        return Ok(position);
    };
    let line = extra.map_or_else(|error| error.line, |(line, _)| line);
    let cause = "the position above is complete, and only one can be read here";
    Err(ReadError::new(line, cause))
}

/// [`PlayerView::read`] with no game given.
impl FromStr for PlayerView {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<PlayerView, ReadError> {
        PlayerView::read(text, None)
    }
}

/// [`Position::read`] with no game given.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Position, ReadError> {
        Position::read(text, None)
    }
}
