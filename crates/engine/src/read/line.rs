//! What one line of a position is, judged by itself.

use super::cards::{Listed, Scan, take_card, take_short_card};
use super::detail::ReadDetail;
use super::text::{after_any, closest, is_separator, quote, squash, trim, without_comment};
use crate::{Card, Game, Rank};

/// What a line gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Game,
    Rules,
    Base,
    Foundations,
    FreeCells,
    Reserve,
    Stock,
    Waste,
    RedealsUsed,
    /// A column by its number, from 1.
    Column(u8),
    /// The next column of a board that does not number them.
    NextColumn,
}

impl Label {
    /// The label with this squashed name.
    pub fn named(name: &str) -> Option<Label> {
        Some(match name {
            "" => Label::NextColumn,
            "game" => Label::Game,
            "rules" | "rule" | "houserules" => Label::Rules,
            "base" | "baserank" => Label::Base,
            "foundations" | "foundation" | "founds" | "found" => Label::Foundations,
            "freecells" | "freecell" | "fc" | "cells" => Label::FreeCells,
            "reserve" => Label::Reserve,
            "stock" => Label::Stock,
            "waste" => Label::Waste,
            "redealsused" => Label::RedealsUsed,
            _ => {
                let number = after_any(name, &["column", "col", "pile", "tableau"]);
                Label::Column(number.unwrap_or(name).parse().ok()?)
            }
        })
    }

    pub fn is_column(self) -> bool {
        matches!(self, Label::Column(_) | Label::NextColumn)
    }
}

/// What ends a word of a label.
fn is_break(c: char) -> bool {
    is_separator(c) || matches!(c, '-' | '=' | ':')
}

/// The label of one or two words at the start of cleaned text, and what follows it.
fn take_label(text: &str) -> Option<(Label, &str)> {
    let word_end = |from| {
        text[from..]
            .find(is_break)
            .map_or(text.len(), |at| from + at)
    };
    let first = word_end(0);
    let second = text[first..]
        .starts_with([' ', '-'])
        .then(|| word_end(first + 1));
    // Two numbers are two labels.
    let second = second.filter(|_| !text.starts_with(|c: char| c.is_ascii_digit()));
    second.into_iter().chain([first]).find_map(|end| {
        let label = Label::named(&squash(&text[..end]))?;
        (label != Label::NextColumn).then(|| (label, &text[end..]))
    })
}

/// The name of a pile at the start of cleaned text, as a heading over its cards, and what follows it.
pub(super) fn take_heading(text: &str) -> Option<(Label, &str)> {
    use Label::*;
    let (label, rest) = take_label(text)?;
    matches!(label, Foundations | Reserve | Stock | Waste | Column(_))
        .then(|| (label, rest.strip_prefix(':').unwrap_or(rest)))
}

fn is_headings(mut text: &str) -> bool {
    const FEWEST: usize = 4;
    // Nearly every line ends with a card or has too few words, which is quicker to see.
    let last_word = text.rsplit(is_separator).next().unwrap_or_default();
    if take_card(last_word).is_some() || text.split(is_break).count() < FEWEST {
        return false;
    }
    let mut count = 0;
    while let Some((_, rest)) = take_heading(text) {
        text = rest.trim_start_matches(is_separator);
        count += 1;
    }
    count >= FEWEST && text.is_empty()
}

pub(super) enum Line<'a> {
    /// Nothing at all, which PySolFC writes for an empty column.
    Blank,
    /// A comment, a ruled line or a heading such as `Tableau:`.
    Decoration,
    /// The names of piles side by side, whose cards may run down the page.
    Headings,
    /// A remark on the rules, or a title if it stands outside a position.
    Prose,
    /// Part of a position, but unreadable.
    Faulty(ReadDetail),
    Field(Label, &'a str),
}

/// Classifies a cleaned line.
pub(super) fn classify(line: &str) -> Line<'_> {
    if let Some(column) = plain_column(line) {
        return column;
    }
    if line.trim_ascii().is_empty() {
        return Line::Blank;
    }
    let text = trim(without_comment(line));
    match text.split_once(':') {
        _ if is_headings(text) => Line::Headings,
        Some((name, value)) => labelled(text, name, value),
        None => unlabelled(text),
    }
}

/// A line like `3: 7H 6S`. It is by far the commonest, and needs no closer look.
fn plain_column(line: &str) -> Option<Line<'_>> {
    let [digit @ b'1'..=b'8', b':', ..] = *line.as_bytes() else {
        return None;
    };
    let cards = &line[2..];
    let last_space = cards.bytes().rposition(|byte| byte == b' ')?;
    let is_plain = take_short_card(&cards[last_space + 1..]).is_some() && !cards.contains('#');
    is_plain.then_some(Line::Field(Label::Column(digit - b'0'), cards))
}

fn labelled<'a>(text: &'a str, name: &str, value: &'a str) -> Line<'a> {
    let squashed = squash(name);
    let is_duration = || {
        trim(value)
            .strip_suffix(['s', 'h'])
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let has_cards = || Scan::of(value).is_mostly_cards() && !is_duration();
    let is_heading = matches!(&*squashed, "tableau" | "columns" | "piles");
    match Label::named(&squashed) {
        // A time of day, say.
        Some(Label::Column(0 | 9..)) if !has_cards() && !trim(value).is_empty() => Line::Prose,
        Some(label) => Line::Field(label, value),
        None if is_heading && trim(value).is_empty() => Line::Decoration,
        None if has_cards() => Line::Faulty(unreadable(text)),
        None => Line::Prose,
    }
}

/// A line with no colon: bare cards, or a label set off by a dash or in a spreadsheet's first cell.
fn unlabelled(text: &str) -> Line<'_> {
    let whole = Scan::of(text);
    let is_mark = |c: char| c.is_ascii_punctuation() || matches!(c, ' ' | '─'..='▟');
    if text.chars().all(is_mark) && !(text.starts_with("??") && whole.is_mostly_cards())
        || text.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Line::Decoration;
    }
    // In `7 ♦`, the 7 is no column's number. In `7 ♦ K` it is.
    let starts_with_card = take_card(text).is_some() && whole.first_stray.is_none();
    if !starts_with_card && let Some((label, rest)) = take_label(text) {
        let value = rest.trim_start_matches(|c| is_separator(c) || matches!(c, '-' | '='));
        let fits = match label {
            Label::Game => value.parse::<Game>().is_ok(),
            Label::Rules => value.contains('='),
            Label::Base => base(value).is_ok(),
            Label::RedealsUsed => true,
            _ => {
                let scan = Scan::of(value);
                scan.first_stray.is_none() || scan.is_mostly_cards()
            }
        };
        if fits {
            return Line::Field(label, value);
        }
    }
    if whole.is_mostly_cards() || text.starts_with("- ") && whole.first_stray.is_none() {
        Line::Field(Label::NextColumn, text)
    } else {
        Line::Prose
    }
}

/// Why a line that is no field cannot be part of a position.
pub(super) fn unreadable(line: &str) -> ReadDetail {
    const LABELS: [&str; 8] = [
        "Game",
        "Rules",
        "Base",
        "Foundations",
        "Reserve",
        "Stock",
        "Waste",
        "Redeals used",
    ];
    let text = trim(without_comment(line));
    if let Some((name, _)) = text.split_once(':') {
        return ReadDetail::NoSuchLabel {
            text: quote(name),
            suggestion: closest(name, &LABELS),
        };
    }
    let scan = Scan::of(text);
    match scan.first_stray {
        Some(word) if !scan.cards.is_empty() => ReadDetail::NotACard(quote(word)),
        _ => ReadDetail::NotAPile(quote(text)),
    }
}

pub(super) fn cards(value: &str) -> Result<Vec<Listed>, ReadDetail> {
    let scan = Scan::of(value);
    match scan.first_stray {
        None => Ok(scan.cards),
        // This is what is left of ♠ in an older Windows encoding.
        Some(word) if word.ends_with('?') => Err(ReadDetail::LostSuit(quote(word))),
        Some(word) => Err(ReadDetail::NotACard(quote(word))),
    }
}

/// The base, given as a rank or as the card that set it.
pub(super) fn base(value: &str) -> Result<Rank, ReadDetail> {
    let rank = value.parse().or_else(|_| value.parse().map(Card::rank));
    rank.map_err(|_| ReadDetail::NotARank(quote(value)))
}

pub(super) fn redeals_used(value: &str) -> Result<u8, ReadDetail> {
    match trim(value) {
        "" => Ok(0),
        count => count
            .parse()
            .map_err(|_| ReadDetail::NotACount(quote(count))),
    }
}
