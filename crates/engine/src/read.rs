//! Reads a position in the text form.

use std::error::Error;
use std::str::FromStr;

use crate::{Card, Game, Position, Setup};

/// Text that is malformed, or that describes an impossible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: String,
}

fn read_line(setup: &mut Setup, text: &str) -> Result<(), Box<dyn Error>> {
    let (label, rest) = text.split_once(':').ok_or("a label is missing")?;
    let words = rest.split_whitespace();
    let cards = words.clone().map(Card::from_str).collect::<Result<_, _>>();
    match label {
        "Game" => *setup = Setup::new(rest.trim().parse::<Game>()?.rules()),
        "Rules" => setup.rules = { words }.try_fold(setup.rules, |rules, w| rules.with(w))?,
        "Base" => setup.base = rest.trim().parse()?,
        "Foundations" => setup.foundations = cards?,
        "Reserve" => setup.reserve = cards?,
        "Stock" => setup.stock = cards?,
        "Waste" => setup.waste = cards?,
        number => {
            let index = number.parse::<usize>()?.wrapping_sub(1);
            *setup.columns.get_mut(index).ok_or("no such column")? = cards?;
        }
    }
    Ok(())
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Position, ReadError> {
        let mut setup = Setup::new(Game::BritishCanister.rules());
        for (text, line) in text.lines().zip(1..) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if !text.is_empty() {
                read_line(&mut setup, text).map_err(|error| ReadError {
                    line,
                    cause: error.to_string(),
                })?;
            }
        }
        setup.validate().map_err(|error| ReadError {
            line: 1,
            cause: error.to_string(),
        })
    }
}
