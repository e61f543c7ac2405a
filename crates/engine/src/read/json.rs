//! Solvitaire's deals, and the `position` in Fairdeal's own JSON output.

use serde_json::Value;

use super::cards::{Listed, is_unseen};
use super::draft::Draft;
use super::error::{ReadCause, ReadError};
use super::line::Label;
use super::text::{clean, quote, squash, suggest};

/// What an object holds.
pub(super) enum Deal {
    /// A position in the text form.
    Text(String),
    Fields(Draft),
}

/// A line of JSON, cleaned. The curly quotes of an older editor come as bytes that are not UTF-8.
pub(super) fn clean_line(raw: &str) -> String {
    let is_quoted = clean(raw).contains('"') || !raw.contains(|c: char| c.is_ascii_alphabetic());
    clean(&raw.replace(
        char::REPLACEMENT_CHARACTER,
        if is_quoted { " " } else { "\"" },
    ))
    .into()
}

fn from_brace(line: &str) -> &str {
    line.trim_start_matches([' ', '[', ','])
}

/// Whether a cleaned line starts an object, perhaps one of a list. No deal has one inside another.
pub(super) fn opens(line: &str) -> bool {
    from_brace(line).starts_with('{')
}

/// Where the last whole object ends, in the start of a line that holds nothing but objects.
pub(super) fn end_of_objects(line: &str) -> Option<usize> {
    let mut rest = line;
    while let Some(brace) = rest.find('{')
        && opens(&clean(&rest[..=brace]))
        && let Some(after) = Object::new(0).feed(&rest[brace..])
    {
        rest = after;
    }
    Some(line.len() - rest.len()).filter(|&end| end > 0)
}

/// The text of an object, collected up to its closing brace.
#[derive(Debug)]
pub(super) struct Object {
    line: usize,
    text: String,
    depth: usize,
}

impl Object {
    pub fn new(line: usize) -> Object {
        let (text, depth) = (String::new(), 0);
        Object { line, text, depth }
    }

    /// Takes a line. If the object ends in it, returns what follows.
    pub fn feed<'a>(&mut self, mut line: &'a str) -> Option<&'a str> {
        if self.text.is_empty() {
            line = from_brace(line);
        } else {
            self.text.push('\n');
        }
        let (mut in_string, mut escaped) = (false, false);
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string && self.depth > 1 => self.depth -= 1,
                b'}' if !in_string => {
                    self.text.push_str(&line[..=at]);
                    return Some(&line[at + 1..]);
                }
                _ => {}
            }
        }
        self.text.push_str(line);
        None
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn read(&self) -> Result<Deal, ReadError> {
        let members: serde_json::Map<String, Value> = match serde_json::from_str(&self.text) {
            Ok(Value::Object(members)) => members,
            other => {
                let error = other.err();
                let line = error.as_ref().map_or(0, |e| e.line().saturating_sub(1));
                let message = error.map(|e| e.to_string()).unwrap_or_default();
                let cause = message.split(" at line").next().unwrap_or_default();
                let cause = format!("this is not valid JSON: {cause}");
                return Err(ReadError::new(self.line + line, ReadCause::Json, cause));
            }
        };
        if let Some(Value::String(text)) = members.get("position") {
            return Ok(Deal::Text(text.clone()));
        }
        let mut draft = Draft::default();
        // An empty field that pins faults of the whole deal to its first line.
        draft.add_cards(self.line, Label::FreeCells, Vec::new());
        for (key, value) in &members {
            self.add_member(&mut draft, key, value)?;
        }
        Ok(Deal::Fields(draft))
    }

    fn add_member(&self, draft: &mut Draft, key: &str, value: &Value) -> Result<(), ReadError> {
        const KEYS: [&str; 5] = ["tableau piles", "foundations", "reserve", "stock", "waste"];
        let (line, name) = (self.line_of(key), squash(key));
        let refuse = |cause: &str| {
            Err(ReadError::new(
                line,
                ReadCause::Json,
                format!("{} {cause}", quote(key)),
            ))
        };
        match (Label::named(&name), value) {
            (_, Value::Null) => {}
            (None, Value::Array(piles))
                if matches!(&*name, "tableaupiles" | "tableau" | "columns") =>
            {
                for pile in piles {
                    let Value::Array(cards) = pile else {
                        return refuse("must be a list of lists of cards");
                    };
                    let first = cards.first().and_then(Value::as_str);
                    let line = first.map_or(line, |card| self.line_of(card));
                    draft.add_cards(line, Label::NextColumn, self.cards(pile, line)?);
                }
            }
            (Some(label @ (Label::Game | Label::Rules | Label::Base)), Value::String(text)) => {
                draft.add(line, label, text);
            }
            (Some(Label::RedealsUsed), _) => {
                draft.add(line, Label::RedealsUsed, &value.to_string())
            }
            (Some(Label::Game | Label::Rules | Label::Base), _) => {
                return refuse("must be a string");
            }
            (Some(Label::FreeCells), _) if self.cards(value, line)?.is_empty() => {}
            (Some(Label::FreeCells), _) => {
                return Err(ReadError::new(
                    line,
                    ReadCause::Label,
                    "this game has no free cells",
                ));
            }
            (Some(label), _) => draft.add_cards(line, label, self.cards(value, line)?),
            (None, _) => {
                return refuse(&format!("is not a key of a deal; {}", suggest(key, &KEYS)));
            }
        }
        Ok(())
    }

    /// The cards of a list, and of lists within it: some versions keep one for each foundation.
    fn cards(&self, value: &Value, line: usize) -> Result<Vec<Listed>, ReadError> {
        match value {
            Value::Array(items) => items.iter().try_fold(Vec::new(), |mut cards, item| {
                cards.extend(self.cards(item, line)?);
                Ok(cards)
            }),
            Value::String(text) if text.is_empty() => Ok(Vec::new()),
            Value::String(text) if is_unseen(text) => Ok(vec![None]),
            Value::String(text) => (text.parse().map(|card| vec![Some(card)]))
                .map_err(|bad| ReadError::new(self.line_of(text), ReadCause::Value, bad)),
            _ => Err(ReadError::new(
                line,
                ReadCause::Json,
                "a card must be a string, like \"7H\"",
            )),
        }
    }

    /// The line on which a string first appears.
    fn line_of(&self, string: &str) -> usize {
        let at = self.text.find(&format!("\"{string}\"")).unwrap_or(0);
        self.line + self.text[..at].matches('\n').count()
    }
}
