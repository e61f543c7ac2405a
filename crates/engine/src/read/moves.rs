//! Moves, in every spelling that is accepted.

use std::str::FromStr;

use super::cards::{take_card, take_suit};
use super::text::{
    after, after_any, clean, ends_word, first_word, is_line_end, is_separator, quote, trim,
    without_comment,
};
use crate::Move;

/// Text that spells no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a move: write draw, 7H-F or 7H-3")]
pub struct BadMove(String);

impl BadMove {
    /// The text, cut short and with no control characters.
    pub fn text(&self) -> &str {
        &self.0
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn take_card_move(text: &str) -> Option<(Move, &str)> {
    let (card, rest) = take_card(text)?;
    let mut rest = rest.trim_start_matches([' ', '-', '>', '=', ':']);
    for filler in ["to ", "onto ", "the "] {
        rest = after(rest, filler).unwrap_or(rest).trim_start();
    }
    if let Some(rest) = after_any(rest, &["foundations", "foundation", "home", "f"]) {
        let own_suit = take_suit(rest).filter(|(suit, _)| *suit == card.suit());
        let rest = own_suit.map_or(rest, |(_, rest)| rest);
        return Some((Move::ToFoundation(card), rest));
    }
    let rest = after_any(rest, &["column", "col"]).unwrap_or(rest);
    let (digits, rest) = split_digits(rest.trim_start());
    let index = digits.parse::<u8>().ok()?.checked_sub(1)?;
    Some((Move::ToColumn(card, index), rest))
}

/// The move at the start of cleaned text, and what follows it.
fn take_move(text: &str) -> Option<(Move, &str)> {
    if let Some(rest) = after_any(text, &["draw", "redeal", "deal", "stock", "d"])
        && ends_word(rest)
    {
        return Some((Move::Draw, rest));
    }
    take_card_move(text).filter(|(_, rest)| ends_word(rest))
}

/// A run of up to 99 draws, written `draw×3` or `draw x3`.
fn take_draws(text: &str) -> Option<(usize, &str)> {
    let count = after_any(after(text, "draw")?.trim_start(), &["×", "x"])?;
    let (digits, rest) = split_digits(count.trim_start());
    let count = digits
        .parse()
        .ok()
        .filter(|count| (1..100).contains(count))?;
    ends_word(rest).then_some((count, rest))
}

/// What follows a move's number in a list, such as `12.` or `12)`.
fn after_numbering(text: &str) -> Option<&str> {
    let (digits, rest) = split_digits(text);
    rest.strip_prefix(['.', ')', ':'])
        .filter(|_| !digits.is_empty())
}

impl Move {
    /// Reads any number of moves. They may be numbered, `draw×3` is three draws, and `#` starts a
    /// comment.
    ///
    /// ```
    /// use fairdeal_engine::Move;
    ///
    /// let moves = Move::read_all("1. 10♥ → 3, 2. Draw x2, 4. ac to foundation")?;
    /// assert_eq!(format!("{moves:?}"), "[TH-3, draw, draw, AC-F]");
    /// # Ok::<(), fairdeal_engine::BadMove>(())
    /// ```
    pub fn read_all(text: &str) -> Result<Vec<Move>, BadMove> {
        let mut moves = Vec::new();
        for line in text.split(is_line_end) {
            let line = clean(without_comment(line));
            let mut rest = line.trim_start_matches(is_separator);
            while !rest.is_empty() {
                if let Some((count, after)) = take_draws(rest) {
                    moves.resize(moves.len() + count, Move::Draw);
                    rest = after;
                } else if let Some((mv, after)) = take_move(rest) {
                    moves.push(mv);
                    rest = after;
                } else {
                    let bad = || BadMove(quote(first_word(rest).0));
                    rest = after_numbering(rest).ok_or_else(bad)?;
                }
                rest = rest.trim_start_matches(is_separator);
            }
        }
        Ok(moves)
    }
}

/// Reads `draw`, `7H-F` or `7H-3`, and looser forms such as `7♥ → 3` or `7h to foundation`.
impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Move, BadMove> {
        match take_move(trim(&clean(text))) {
            Some((mv, "")) => Ok(mv),
            _ => Err(BadMove(quote(text))),
        }
    }
}
