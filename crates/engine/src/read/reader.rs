//! The ways in: many positions from bytes, or one from text.

use std::marker::PhantomData;
use std::str::FromStr;

use super::bytes::Decoder;
use super::detail::ReadDetail;
use super::draft::{Defaults, Found};
use super::error::{Entry, ReadError};
use super::limits::MAX_POSITION_BYTES;
use super::lines::Lines;
use crate::{Game, Knowledge, PlayerView, Position, Rules};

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
            lines: Lines::new(Defaults {
                game,
                overrides: rules.to_vec(),
                allows_unseen: T::ALLOWS_UNSEEN,
                ..Defaults::default()
            }),
        }
    }

    /// The entries that `bytes` complete.
    #[must_use]
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Entry<T>> {
        self.lines.push(&self.decoder.push_raw(bytes, false));
        entries(self.lines.take_entries())
    }

    /// Whether the input proved to be no list of positions, so that the rest need not be pushed.
    /// The last entry said why.
    pub fn has_given_up(&self) -> bool {
        self.lines.has_given_up()
    }

    /// The entries that the end of the input completes. Input with no position is an error.
    #[must_use]
    pub fn finish(mut self) -> Vec<Entry<T>> {
        self.lines.push(&self.decoder.push_raw(&[], true));
        entries(self.lines.finish())
    }
}

fn entries<T: Readable>(found: Vec<Found>) -> Vec<Entry<T>> {
    let entry = |(line, (position, knowledge))| (line, T::from_parts(position, knowledge));
    found.into_iter().map(|found| found.map(entry)).collect()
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
        read_one(text, game, None)
    }

    /// Reads exactly one position, under `rules` if the text has no `Game:` line. They give way to
    /// a title that names another game, and to the piles of another layout.
    ///
    /// ```
    /// use fairdeal_engine::{Game, Position};
    ///
    /// let draw_one = Game::Canfield.rules().with("draw=1")?;
    /// let piles = "Base: A\nFoundations: KC KD KH QS\nStock: KS";
    /// assert_eq!(Position::read_under(piles, draw_one)?.rules(), draw_one);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_under(text: &str, rules: Rules) -> Result<Position, ReadError> {
        read_one(text, None, Some(rules))
    }
}

impl PlayerView {
    /// [`Position::read`], where `??` stands for a card that the player has not seen.
    ///
    /// A stock card that is named counts as seen. A hidden reserve below its top never does.
    pub fn read(text: &str, game: Option<Game>) -> Result<PlayerView, ReadError> {
        read_one(text, game, None)
    }

    /// [`Position::read_under`], where `??` stands for a card that the player has not seen.
    pub fn read_under(text: &str, rules: Rules) -> Result<PlayerView, ReadError> {
        read_one(text, None, Some(rules))
    }
}

fn read_one<T: Readable>(
    text: &str,
    game: Option<Game>,
    preferred: Option<Rules>,
) -> Result<T, ReadError> {
    if text.len() > MAX_POSITION_BYTES {
        return Err(ReadError::new(1, ReadDetail::PositionTooLong));
    }
    let mut lines = Lines::new(Defaults {
        game,
        preferred,
        allows_unseen: T::ALLOWS_UNSEEN,
        ..Defaults::default()
    });
    lines.push(text);
    let mut found = lines.finish().into_iter();
    let first = found.next().expect("input with no position gives an error");
    let (_, (position, knowledge)) = first?;
    let line = match found.next() {
        None => return Ok(T::from_parts(position, knowledge)),
        Some(Err(error)) if matches!(error.detail(), ReadDetail::StrayRule(_)) => {
            return Err(error);
        }
        Some(Err(error)) => error.line(),
        Some(Ok((line, _))) => line,
    };
    Err(ReadError::new(line, ReadDetail::SecondPosition))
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
