//! Positions from a file or standard input, read as they arrive.

use std::collections::VecDeque;

use fairdeal_engine::{Entry, Game, PlayerView, Position, Readable, Reader, Rules};

use crate::output;
use crate::source::Source;

/// What a command reads: whole positions, or those in which `??` may stand for a card.
pub trait Given: Readable + Send + 'static {
    fn rules(&self) -> Rules;
}

impl Given for Position {
    fn rules(&self) -> Rules {
        Position::rules(self)
    }
}

impl Given for PlayerView {
    fn rules(&self) -> Rules {
        self.position().rules()
    }
}

/// The input's entries, in order.
pub struct Positions<T> {
    source: Source,
    /// `None` once the input has ended.
    reader: Option<Reader<T>>,
    ready: VecDeque<Entry<T>>,
    /// `--game`, until the user has been told that the file overrules it.
    asked_for: Option<Game>,
}

impl<T: Given> Positions<T> {
    /// `game` applies where the text names none, and `settings` to every position.
    pub fn new(source: Source, game: Option<Game>, settings: &[String]) -> Positions<T> {
        Positions {
            source,
            reader: Some(Reader::of(game, settings)),
            ready: VecDeque::new(),
            asked_for: game,
        }
    }

    pub fn next(&mut self) -> anyhow::Result<Option<Entry<T>>> {
        while self.must_read()
            && let Some(mut reader) = self.reader.take()
        {
            let bytes = self.source.piece()?;
            self.ready.extend(reader.push(bytes));
            if bytes.is_empty() || reader.has_given_up() {
                self.ready.extend(reader.finish());
            } else {
                self.reader = Some(reader);
            }
        }
        let entry = self.ready.pop_front();
        if let Some(Ok((line, position))) = &entry {
            let game = position.rules().game();
            if let Some(asked) = self.asked_for.take_if(|asked| *asked != game) {
                output::note(format_args!(
                    "Line {line} names {game}, so --game {asked} does not apply to it."
                ));
            }
        }
        Ok(entry)
    }

    /// Whether [`Positions::next`] has nothing at hand, and so may have to wait.
    pub fn must_read(&self) -> bool {
        self.ready.is_empty()
    }

    /// Whether it is known that nothing more will come.
    pub fn is_over(&self) -> bool {
        self.ready.is_empty() && self.reader.is_none()
    }
}
