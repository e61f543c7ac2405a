//! Cards, in every spelling that is accepted.

use std::str::FromStr;

use super::text::{after, after_any, clean, ends_word, first_word, is_separator, quote, trim};
use crate::{Card, Rank, Suit};

/// Text that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a card")]
pub struct BadCard(String);

impl BadCard {
    /// The text, cut short and with no control characters.
    pub fn text(&self) -> &str {
        &self.0
    }

    fn new(text: &str) -> BadCard {
        BadCard(quote(text))
    }
}

fn rank_letter(letter: u8) -> Option<Rank> {
    Rank::from_letter(letter.to_ascii_uppercase())
}

fn suit_letter(letter: u8) -> Option<Suit> {
    Suit::from_letter(letter.to_ascii_uppercase())
}

fn suit_sign(sign: char) -> Option<Suit> {
    match sign {
        '♣' | '♧' => Some(Suit::Clubs),
        '♦' | '♢' => Some(Suit::Diamonds),
        '♥' | '♡' | '❤' => Some(Suit::Hearts),
        '♠' | '♤' => Some(Suit::Spades),
        _ => suit_letter(sign.try_into().ok()?),
    }
}

fn take_rank(text: &str) -> Option<(Rank, &str)> {
    const WORDS: [&str; 13] = [
        "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
        "queen", "king",
    ];
    let word = |(word, steps)| Some((Rank::ACE.up(steps), after(text, word)?));
    let mut words = WORDS.into_iter().zip(0..).chain([("10", 9)]);
    let letter = || Some((rank_letter(text.bytes().next()?)?, &text[1..]));
    words.find_map(word).or_else(letter)
}

pub(super) fn take_suit(text: &str) -> Option<(Suit, &str)> {
    let sign = text.chars().next()?;
    let suit = suit_sign(sign)?;
    let plural = suit.name();
    let word = after_any(text, &[plural, &plural[..plural.len() - 1]]);
    Some((suit, word.unwrap_or(&text[sign.len_utf8()..])))
}

/// Solvitaire's numbers for the ranks that have letters.
fn take_numbered_rank(text: &str) -> Option<(Rank, &str)> {
    let numbers = [("11", 10), ("12", 11), ("13", 12), ("1", 0)];
    numbers
        .iter()
        .find_map(|(number, steps)| Some((Rank::ACE.up(*steps), after(text, number)?)))
}

/// One of Unicode's playing cards, which has a Knight between the Jack and the Queen.
fn take_picture(text: &str) -> Option<(Card, &str)> {
    let picture = text.chars().next()?;
    let place = (picture as usize).checked_sub(0x1f0a0)?;
    let suit = *Suit::ALL.iter().rev().nth(place / 16)?;
    let rank = rank_letter(b"-A23456789TJ-QK-"[place % 16])?;
    Some((Card::new(rank, suit), &text[picture.len_utf8()..]))
}

/// The card at the start of cleaned text, and what follows it.
pub(super) fn take_card(text: &str) -> Option<(Card, &str)> {
    take_short_card(text).or_else(|| take_spelt_card(text))
}

/// `7H` or `7♥`, before a space or the end. Nearly all input is in one of these forms.
#[inline]
pub(super) fn take_short_card(text: &str) -> Option<(Card, &str)> {
    let mut chars = text.chars();
    let rank = rank_letter(chars.next()?.try_into().ok()?)?;
    let suit = suit_sign(chars.next()?)?;
    let rest = chars.as_str();
    (rest.is_empty() || rest.starts_with(' ')).then_some((Card::new(rank, suit), rest))
}

fn take_spelt_card(text: &str) -> Option<(Card, &str)> {
    let rank_first = || {
        let (rank, rest) = take_rank(text)?;
        let rest = rest.trim_start();
        let (suit, rest) = take_suit(after(rest, "of ").unwrap_or(rest).trim_start())?;
        Some((Card::new(rank, suit), rest))
    };
    let suit_first = || {
        let (suit, rest) = take_suit(text)?;
        let (rank, rest) = take_rank(rest.strip_prefix('-').unwrap_or(rest).trim_start())?;
        Some((Card::new(rank, suit), rest))
    };
    let numbered = || {
        let (rank, rest) = take_numbered_rank(text)?;
        let (suit, rest) = take_suit(rest)?;
        Some((Card::new(rank, suit), rest))
    };
    rank_first()
        .or_else(suit_first)
        .or_else(numbered)
        .or_else(|| take_picture(text))
}

/// What follows Freecell Solver's mark for an empty foundation, `H-0`.
fn after_empty_foundation(text: &str) -> Option<&str> {
    after_any(take_suit(text)?.1, &["-0", " 0"]).filter(|rest| ends_word(rest))
}

/// A mark for an empty place.
fn is_placeholder(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'-' || byte == b'_')
        || after_any(word, &["empty", "none"]) == Some("")
}

/// A card in a list: `None` is `??`, one that the player has not seen.
pub(super) type Listed = Option<Card>;

/// The card or `??` at the start of cleaned text, and what follows it.
pub(super) fn take_listed(text: &str) -> Option<(Listed, &str)> {
    let (word, rest) = first_word(text);
    let card = take_card(text).map(|(card, rest)| (Some(card), rest));
    card.or(is_unseen(word).then_some((None, rest)))
}

pub(super) fn is_unseen(word: &str) -> bool {
    matches!(word, "??" | "?" | "🂠")
}

/// The cards in a stretch of cleaned text, and the words that are not cards.
pub(super) struct Scan<'a> {
    pub cards: Vec<Listed>,
    pub first_stray: Option<&'a str>,
    strays: usize,
}

impl Scan<'_> {
    pub fn of(mut text: &str) -> Scan<'_> {
        let mut scan = Scan {
            cards: Vec::with_capacity(text.len() / 3 + 1),
            first_stray: None,
            strays: 0,
        };
        loop {
            while let Some((card, rest)) = take_short_card(text.trim_start_matches(' ')) {
                scan.cards.push(Some(card));
                text = rest;
            }
            text = text.trim_start_matches(is_separator);
            if text.is_empty() {
                return scan;
            }
            let rest = scan
                .take_cards(text)
                .or_else(|| after_empty_foundation(text));
            text = rest.unwrap_or_else(|| {
                let (word, rest) = first_word(text);
                if is_unseen(word) {
                    scan.cards.push(None);
                } else if !is_placeholder(word) {
                    scan.first_stray.get_or_insert(word);
                    scan.strays += 1;
                }
                rest
            });
        }
    }

    /// Takes the cards up to a separator, as in `7♦K♦`, or none if anything else is there too.
    fn take_cards<'a>(&mut self, mut text: &'a str) -> Option<&'a str> {
        let before = self.cards.len();
        while let Some((card, rest)) = take_card(text) {
            self.cards.push(Some(card));
            if ends_word(rest) {
                return Some(rest);
            }
            text = rest;
        }
        self.cards.truncate(before);
        None
    }

    /// Whether this is a list of cards, perhaps with a slip in it, rather than prose.
    pub fn is_mostly_cards(&self) -> bool {
        let named = self.cards.iter().flatten().count();
        named > self.strays || self.strays == 0 && !self.cards.is_empty()
    }
}

fn whole<T>(text: &str, take: fn(&str) -> Option<(T, &str)>) -> Result<T, BadCard> {
    match take(trim(&clean(text))) {
        Some((value, "")) => Ok(value),
        _ => Err(BadCard::new(text)),
    }
}

/// Reads `T`, `10` or `ten`, in either case.
impl FromStr for Rank {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Rank, BadCard> {
        whole(text, |text| {
            take_rank(text).or_else(|| take_numbered_rank(text))
        })
    }
}

/// Reads `TH`, `10h`, `10♥`, `♥ 10`, `H-T` or `ten of hearts`, and `1H` for an Ace.
impl FromStr for Card {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Card, BadCard> {
        whole(text, take_card)
    }
}
