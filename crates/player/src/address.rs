//! What follows the `#` in the page's address.

use std::fmt;
use std::str::FromStr;

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game, Move, Position};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::text::join;
use crate::words::capitalised;

/// An address that opens nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadAddress(String);

fn bad(cause: impl fmt::Display) -> BadAddress {
    BadAddress(cause.to_string())
}

/// Which of a game's deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Numbered(DealNumber),
    /// A place in the bank, counted from 1.
    Bank(Difficulty, u32),
    Daily(Date),
}

impl Origin {
    /// The deal as a player sees it named: `Easy deal 17`.
    pub fn name(self) -> String {
        match self {
            Origin::Numbered(number) => format!("Deal {number}"),
            Origin::Bank(grade, place) => format!("{} deal {place}", capitalised(grade.id())),
            Origin::Daily(date) => format!("Daily deal {date}"),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Numbered(number) => write!(f, "{number}"),
            Origin::Bank(grade, place) => write!(f, "{grade}/{place}"),
            Origin::Daily(date) => write!(f, "daily/{date}"),
        }
    }
}

impl FromStr for Origin {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Origin, BadAddress> {
        Ok(match text.split_once('/') {
            None => Origin::Numbered(text.parse().map_err(bad)?),
            Some(("daily", date)) => Origin::Daily(date.parse().map_err(bad)?),
            Some((grade, place)) => Origin::Bank(
                grade.parse().map_err(bad)?,
                (place.parse().ok().filter(|&place| place > 0))
                    .ok_or_else(|| bad("a place in the bank is a whole number from 1"))?,
            ),
        })
    }
}

/// Something that a link can open. The moves are those of a shared game, and are not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// The game in progress, else a new one.
    Game(Game),
    Deal(Game, Origin, Vec<Move>),
    Position(Box<Position>, Vec<Move>),
    Demo(Game),
    Analysis,
}

impl Address {
    /// The longest address that is read, in bytes. A game of 10,000 moves fits.
    pub const LIMIT: usize = 100_000;
}

fn decode(text: &str) -> Result<String, BadAddress> {
    let decoded = percent_decode_str(text).decode_utf8();
    (decoded.map(String::from)).map_err(|_| bad("the link is not percent-encoded UTF-8"))
}

fn read_moves(text: &str) -> Result<Vec<Move>, BadAddress> {
    (decode(text)?.split(',').filter(|word| !word.is_empty()))
        .map(|word| word.parse().map_err(bad))
        .collect()
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        if text.len() > Address::LIMIT {
            let limit = Address::LIMIT;
            return Err(bad(format!("the link is longer than {limit} characters")));
        }
        let text = text.strip_prefix('#').unwrap_or(text);
        let (place, moves) = text.split_once("&moves=").unwrap_or((text, ""));
        let moves = read_moves(moves)?;
        if let Some(encoded) = place.strip_prefix("position=") {
            // Form encoders write a space as a plus, which no position uses.
            let position = decode(&encoded.replace('+', " "))?.parse().map_err(bad)?;
            return Ok(Address::Position(Box::new(position), moves));
        }
        let place = decode(place)?.to_ascii_lowercase();
        let place = place.trim_end_matches('/');
        let (name, deal) = place.split_once('/').unwrap_or((place, ""));
        let game = || name.parse::<Game>().map_err(bad);
        match (name, deal) {
            (_, "" | "demo") if !moves.is_empty() => Err(bad("the link has moves but no deal")),
            ("analysis", "") => Ok(Address::Analysis),
            (_, "") => Ok(Address::Game(game()?)),
            (_, "demo") => Ok(Address::Demo(game()?)),
            _ => Ok(Address::Deal(game()?, deal.parse()?, moves)),
        }
    }
}

/// The address with its `#`.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = match self {
            Address::Game(game) => return write!(f, "#{game}"),
            Address::Demo(game) => return write!(f, "#{game}/demo"),
            Address::Analysis => return f.write_str("#analysis"),
            Address::Deal(game, origin, moves) => {
                write!(f, "#{game}/{origin}")?;
                moves
            }
            Address::Position(position, moves) => {
                let text = position.to_string();
                write!(
                    f,
                    "#position={}",
                    utf8_percent_encode(&text, NON_ALPHANUMERIC)
                )?;
                moves
            }
        };
        if !moves.is_empty() {
            write!(f, "&moves={}", join(moves, ","))?;
        }
        Ok(())
    }
}
