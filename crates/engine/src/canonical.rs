//! Reads back exactly what `Display` writes. A program that needs no more, such as the page
//! loading a save, links none of the forgiving reader.

use crate::{Card, Game, Move, Position, Rank, Setup, Suit};

impl Card {
    /// The card that is written exactly so: `TH`.
    pub fn from_canonical(text: &str) -> Option<Card> {
        let &[rank, suit] = text.as_bytes() else {
            return None;
        };
        Some(Card::new(
            Rank::from_letter(rank)?,
            Suit::from_letter(suit)?,
        ))
    }
}

impl Move {
    /// The move that is written exactly so: `draw`, `7H-F` or `7H-3`, with a column from 1 to 8.
    pub fn from_canonical(text: &str) -> Option<Move> {
        if text == "draw" {
            return Some(Move::Draw);
        }
        let (card, to) = text.split_at_checked(2)?;
        let card = Card::from_canonical(card)?;
        match *to.as_bytes() {
            [b'-', b'F'] => Some(Move::ToFoundation(card)),
            [b'-', digit @ b'1'..=b'8'] => Some(Move::ToColumn(card, digit - b'1')),
            _ => None,
        }
    }
}

impl Position {
    /// The position whose `to_string` is exactly `text`.
    ///
    /// ```
    /// use fairdeal_engine::{DealNumber, Game, Position};
    ///
    /// let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    /// let text = deal.to_string();
    /// assert_eq!(Position::from_canonical(&text), Some(deal));
    /// assert_eq!(Position::from_canonical(&text.to_lowercase()), None);
    /// ```
    pub fn from_canonical(text: &str) -> Option<Position> {
        let mut lines = text.split('\n');
        let game = Game::from_id(lines.next()?.strip_prefix("Game: ")?)?;
        let mut setup = Setup::new(game.rules());
        for line in lines {
            let mut words = line.split(' ');
            let label = words.next()?;
            for word in words {
                add_word(&mut setup, label, word)?;
            }
        }
        // Writing it again settles the order of the lines, the spacing and everything left out.
        let position = setup.validate().ok()?;
        (position.to_string() == text).then_some(position)
    }
}

fn add_word(setup: &mut Setup, label: &str, word: &str) -> Option<()> {
    let add = |pile: &mut Vec<Card>| Card::from_canonical(word).map(|card| pile.push(card));
    match (label, word.as_bytes()) {
        ("Rules:", _) => {
            let (key, value) = word.split_once('=')?;
            setup.rules = setup.rules.with_value(key, value)?;
        }
        ("Base:", &[letter]) => setup.base = Rank::from_letter(letter)?,
        ("Redeals", b"used:") => {}
        ("Redeals", &[digit]) => setup.redeals_used = digit.checked_sub(b'0')?,
        ("Foundations:", _) => add(&mut setup.foundations)?,
        ("Reserve:", _) => add(&mut setup.reserve)?,
        ("Stock:", _) => add(&mut setup.stock)?,
        ("Waste:", _) => add(&mut setup.waste)?,
        _ => {
            let index = label.bytes().next()?.checked_sub(b'1')?;
            add(setup.columns.get_mut(usize::from(index))?)?;
        }
    }
    Some(())
}
