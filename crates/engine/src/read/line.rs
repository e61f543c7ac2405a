//! What one line of a position is, judged by itself.

use super::cards::{Scan, take_card};
use crate::text::{after_any, closest, first_word, quote, squash, trim};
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
}

pub(super) enum Line<'a> {
    /// Nothing at all, which PySolFC writes for an empty column.
    Blank,
    /// A comment, a ruled line or a heading such as `Tableau:`.
    Decoration,
    /// A title, if it stands outside a position.
    Prose,
    /// Part of a position, but unreadable.
    Faulty(String),
    Field(Label, &'a str),
}

/// Classifies a cleaned line.
pub(super) fn classify(line: &str) -> Line<'_> {
    if line.trim_ascii().is_empty() {
        return Line::Blank;
    }
    let text = trim(super::without_comment(line));
    match text.split_once(':') {
        Some((name, value)) => labelled(text, name, value),
        None => unlabelled(text),
    }
}

fn labelled<'a>(text: &'a str, name: &str, value: &'a str) -> Line<'a> {
    let squashed = squash(name);
    let has_cards = || Scan::of(value).is_mostly_cards();
    let is_heading = matches!(&*squashed, "tableau" | "columns" | "piles");
    match Label::named(&squashed) {
        // A time of day, say.
        Some(Label::Column(0 | 9..)) if !has_cards() && !trim(value).is_empty() => Line::Prose,
        Some(label) => Line::Field(label, value),
        None if is_heading && trim(value).is_empty() => Line::Decoration,
        None if has_cards() => Line::Faulty(unreadable(text)),
        None if is_rule(text) || is_rule(value) => stray_rule(text),
        None => Line::Prose,
    }
}

/// A line with no colon: bare cards, or a row of a spreadsheet whose first cell is its label.
fn unlabelled(text: &str) -> Line<'_> {
    let is_mark = |c: char| c.is_ascii_punctuation() || matches!(c, ' ' | '─'..='▟');
    if text.chars().all(is_mark) || text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Line::Decoration;
    }
    if let Some(value) = after_any(text, &["redeals used"]) {
        return Line::Field(Label::RedealsUsed, value);
    }
    let (name, value) = first_word(text);
    // In `7 ♦`, the 7 is no column's number.
    let starts_with_card = take_card(text).is_some_and(|(_, rest)| rest.len() < value.len());
    if !starts_with_card && let Some(label) = Label::named(&squash(name)) {
        let fits = match label {
            Label::Game => value.parse::<Game>().is_ok(),
            Label::Rules => value.contains('='),
            Label::Base => base(value).is_ok(),
            _ => {
                let scan = Scan::of(value);
                scan.first_stray.is_none() || scan.is_mostly_cards()
            }
        };
        // A bullet may stand before a column, but not any sign at all.
        if fits && (label != Label::NextColumn || name == "-") {
            return Line::Field(label, value);
        }
    }
    if Scan::of(text).is_mostly_cards() {
        Line::Field(Label::NextColumn, text)
    } else if is_rule(text) {
        stray_rule(text)
    } else {
        Line::Prose
    }
}

fn is_rule(text: &str) -> bool {
    text.contains(['=', ':']) && Game::Canfield.rules().with(text).is_ok()
}

/// To pass over a rule as a title would be to answer for another game.
fn stray_rule(text: &str) -> Line<'static> {
    let text = quote(text);
    Line::Faulty(format!("{text} belongs on a Rules: line, as key=value"))
}

/// Why a line that is no field cannot be part of a position.
pub(super) fn unreadable(line: &str) -> String {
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
    let text = trim(super::without_comment(line));
    if let Some((name, _)) = text.split_once(':') {
        let quoted = quote(name);
        return match closest(name, &LABELS) {
            Some(label) => format!("there is no such label as {quoted}; did you mean {label}?"),
            None => format!("there is no such label as {quoted}; start a comment with #"),
        };
    }
    let scan = Scan::of(text);
    let is_pile = !scan.cards.is_empty();
    match scan.finish() {
        Err(bad) if is_pile => bad.to_string(),
        _ => format!("{} is not a pile; start a comment with #", quote(text)),
    }
}

/// The base, given as a rank or as the card that set it.
pub(super) fn base(value: &str) -> Result<Rank, String> {
    (value.parse().or_else(|_| value.parse().map(Card::rank)))
        .map_err(|_| format!("the base {} is not a rank", quote(value)))
}

pub(super) fn redeals_used(value: &str) -> Result<u8, String> {
    match trim(value) {
        "" => Ok(0),
        count => (count.parse()).map_err(|_| format!("{} is not a count of redeals", quote(count))),
    }
}
