//! What follows the `#` in the page's address.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use fairdeal_bank::{Date, Difficulty, Shelf, shelves};
use fairdeal_engine::{DealNumber, Game, Move, Rules};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::casino::{CASINO, casino_rules};
use crate::variant::with_overrides;

/// Why an address opens nothing. Most name the part of it that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAddress {
    TooLong,
    NotUtf8,
    MovesWithoutDeal,
    Game,
    Number,
    Date,
    Grade,
    Place,
    Lesson,
    /// Only Canfield has a casino game.
    NoCasino,
    /// They are not rules, or there is no such deal under them.
    Rules,
    /// The move with this number, from 1, is not written as a move.
    Move {
        number: usize,
    },
}

/// Which of a game's deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Numbered(DealNumber),
    /// A place in the bank, counted from 1.
    Bank {
        grade: Difficulty,
        place: u32,
    },
    Daily(Date),
    /// A shuffle that is played as the casino game.
    Casino(DealNumber),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Numbered(number) => write!(f, "{number}"),
            Origin::Bank { grade, place } => write!(f, "{grade}/{place}"),
            Origin::Daily(date) => write!(f, "daily/{date}"),
            Origin::Casino(number) => write!(f, "{CASINO}/{number}"),
        }
    }
}

impl Origin {
    fn read(text: &str) -> Result<Origin, BadAddress> {
        Ok(match text.split_once('/') {
            None => Origin::Numbered(text.parse().map_err(|_| BadAddress::Number)?),
            Some(("daily", date)) => Origin::Daily(date.parse().map_err(|_| BadAddress::Date)?),
            Some((CASINO, number)) => {
                Origin::Casino(number.parse().map_err(|_| BadAddress::Number)?)
            }
            Some((grade, place)) => {
                let grade = grade.parse().map_err(|_| BadAddress::Grade)?;
                let place: NonZeroU32 = place.parse().map_err(|_| BadAddress::Place)?;
                Origin::Bank {
                    grade,
                    place: place.get(),
                }
            }
        })
    }

    /// Whether there are such deals under `rules`.
    fn suits(self, rules: Rules) -> bool {
        match self {
            Origin::Numbered(_) => true,
            Origin::Bank { grade, .. } => shelves(rules).contains(&Shelf::Graded(grade)),
            Origin::Daily(_) => shelves(rules).contains(&Shelf::Daily),
            Origin::Casino(_) => rules == casino_rules(),
        }
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, &'static str> {
        Origin::read(text).map_err(|_| "unknown origin")
    }
}

/// Something that a link can open. The moves are those of a shared game, and are not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// The game in progress, else a new one.
    Game(Game),
    /// The casino game in progress, else a new one.
    Casino,
    Deal {
        rules: Rules,
        origin: Origin,
        moves: Vec<Move>,
    },
    /// A position's text, in any form, not yet read.
    Position {
        text: String,
        moves: Vec<Move>,
    },
    Demo(Game),
    /// A lesson, counted from 1.
    Lesson {
        game: Game,
        number: u8,
    },
    Puzzle {
        game: Game,
        id: String,
    },
    DailyPuzzle {
        game: Game,
        date: Date,
    },
    Analysis,
}

impl Address {
    /// The longest address that is read, in bytes. A game of 10,000 moves fits.
    pub const LIMIT: usize = 100_000;
}

fn decode(text: &str) -> Result<String, BadAddress> {
    let decoded = percent_decode_str(text).decode_utf8();
    decoded.map(String::from).map_err(|_| BadAddress::NotUtf8)
}

fn read_moves(text: &str) -> Result<Vec<Move>, BadAddress> {
    let text = decode(text)?;
    let words = text.split(',').filter(|word| !word.is_empty());
    words
        .zip(1..)
        .map(|(word, number)| word.parse().map_err(|_| BadAddress::Move { number }))
        .collect()
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        if text.len() > Address::LIMIT {
            return Err(BadAddress::TooLong);
        }
        let text = text.strip_prefix('#').unwrap_or(text);
        let (place, moves) = text.split_once("&moves=").unwrap_or((text, ""));
        let moves = read_moves(moves)?;
        if let Some(encoded) = place.strip_prefix("position=") {
            // Form encoders write a space as a plus, which no position uses.
            let text = decode(&encoded.replace('+', " "))?;
            return Ok(Address::Position { text, moves });
        }
        let place = decode(place)?.to_ascii_lowercase();
        let (place, overrides) = place.split_once("&rules=").unwrap_or((&place, ""));
        let place = place.trim_end_matches('/');
        let (name, deal) = place.split_once('/').unwrap_or((place, ""));
        let game = || name.parse::<Game>().map_err(|_| BadAddress::Game);
        let address = match deal.split_once('/').unwrap_or((deal, "")) {
            ("", "") if name == "analysis" => Address::Analysis,
            ("", "") => Address::Game(game()?),
            (CASINO, "") if game()? == Game::Canfield => Address::Casino,
            (CASINO, _) if game()? != Game::Canfield => return Err(BadAddress::NoCasino),
            ("demo", "") => Address::Demo(game()?),
            ("puzzle", id) => match id.strip_prefix("daily/") {
                Some(date) => Address::DailyPuzzle {
                    game: game()?,
                    date: date.parse().map_err(|_| BadAddress::Date)?,
                },
                None => Address::Puzzle {
                    game: game()?,
                    id: id.into(),
                },
            },
            ("lesson", number) => {
                let number = number.parse().map_err(|_| BadAddress::Lesson)?;
                Address::Lesson {
                    game: game()?,
                    number,
                }
            }
            _ => {
                let (game, origin) = (game()?, Origin::read(deal)?);
                let rules = match origin {
                    Origin::Casino(_) if overrides.is_empty() => Some(casino_rules()),
                    _ => with_overrides(game, overrides),
                };
                let rules = rules.filter(|&rules| origin.suits(rules));
                let rules = rules.ok_or(BadAddress::Rules)?;
                return Ok(Address::Deal {
                    rules,
                    origin,
                    moves,
                });
            }
        };
        if !moves.is_empty() {
            return Err(BadAddress::MovesWithoutDeal);
        }
        if !overrides.is_empty() {
            return Err(BadAddress::Rules);
        }
        Ok(address)
    }
}

/// The address with its `#`.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = match self {
            Address::Game(game) => return write!(f, "#{game}"),
            Address::Casino => return write!(f, "#{}/{CASINO}", Game::Canfield),
            Address::Demo(game) => return write!(f, "#{game}/demo"),
            Address::Lesson { game, number } => return write!(f, "#{game}/lesson/{number}"),
            Address::Puzzle { game, id } => return write!(f, "#{game}/puzzle/{}", encoded(id)),
            Address::DailyPuzzle { game, date } => return write!(f, "#{game}/puzzle/daily/{date}"),
            Address::Analysis => return f.write_str("#analysis"),
            Address::Deal {
                rules,
                origin,
                moves,
            } => {
                write!(f, "#{}/{origin}", rules.game())?;
                if *rules != rules.game().rules() && !matches!(origin, Origin::Casino(_)) {
                    write!(f, "&rules={}", rules.overrides().join(","))?;
                }
                moves
            }
            Address::Position { text, moves } => {
                write!(f, "#position={}", encoded(text))?;
                moves
            }
        };
        let mut separator = "&moves=";
        for mv in moves {
            write!(f, "{separator}{mv}")?;
            separator = ",";
        }
        Ok(())
    }
}

fn encoded(text: &str) -> impl fmt::Display {
    utf8_percent_encode(text, NON_ALPHANUMERIC)
}
