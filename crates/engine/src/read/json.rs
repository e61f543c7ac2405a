//! Solvitaire's deals, and the `position` in Fairdeal's own JSON output.

use serde_json::Value;

use super::cards::{Listed, is_unseen};
use super::detail::{DEAL_KEYS, ReadDetail};
use super::draft::Draft;
use super::error::ReadError;
use super::gap::Title;
use super::line::Label;
use super::remark::Remark;
use super::text::{clean, closest, quote, squash};
use crate::Card;

/// What an object holds.
pub(super) enum Contents {
    /// A position in the text form, and the rules that stand beside it.
    Text {
        text: String,
        remarks: Vec<Remark>,
    },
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
        && let Some(after) = Object::default().feed(&rest[brace..])
    {
        rest = after;
    }
    Some(line.len() - rest.len()).filter(|&end| end > 0)
}

fn is_tableau(key: &str) -> bool {
    matches!(&*squash(key), "tableaupiles" | "tableau" | "columns")
}

/// A string, a count or a list of them, as it would be typed.
fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => {
            let items: Option<Vec<String>> = items.iter().map(as_text).collect();
            Some(items?.join(" "))
        }
        _ => value.as_u64().map(|count| count.to_string()),
    }
}

/// The text of an object, collected up to its closing brace.
#[derive(Debug, Default)]
pub(super) struct Object {
    line: usize,
    text: String,
    depth: usize,
    title: Title,
    remarks: Vec<Remark>,
}

impl Object {
    /// An object that opens on `line`, with what the lines over it say.
    pub fn titled(line: usize, title: Title, remarks: Vec<Remark>) -> Object {
        Object {
            line,
            title,
            remarks,
            ..Object::default()
        }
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

    pub fn read(&self) -> Result<Contents, ReadError> {
        let value: Value = serde_json::from_str(&self.text).map_err(|error| {
            let message = error.to_string();
            let reason = message.split(" at line").next().unwrap_or_default();
            let line = self.line + error.line().saturating_sub(1);
            ReadError::new(line, ReadDetail::BadJson(reason.into()))
        })?;
        let members = || value.as_object().into_iter().flatten();
        match value.get("position") {
            Some(Value::String(text)) => {
                let beside = members().filter(|(key, _)| *key != "position");
                let mut remarks = self.remarks.clone();
                remarks.extend(beside.filter_map(|(key, value)| self.remark(key, value)));
                let text = text.clone();
                return Ok(Contents::Text { text, remarks });
            }
            // Beside the piles of a deal, a null is as good as no key.
            Some(_) if !members().any(|(key, value)| is_tableau(key) && !value.is_null()) => {
                return Err(ReadError::new(
                    self.line_of("position"),
                    ReadDetail::NotOnePosition,
                ));
            }
            _ => {}
        }
        let mut draft = Draft::default();
        draft.title = self.title;
        draft.remarks = self.remarks.clone();
        // An empty field that pins faults of the whole deal to its first line.
        draft.add_cards(self.line, Label::FreeCells, Vec::new());
        for (key, value) in members() {
            self.add_member(&mut draft, key, value)?;
        }
        Ok(Contents::Fields(draft))
    }

    /// The rule or count that a member gives, such as `"draw": 1` or `"rules": ["draw=1"]`.
    fn remark(&self, key: &str, value: &Value) -> Option<Remark> {
        let text = format!("{key}={}", as_text(value)?);
        let remark = Remark::of(self.line, &clean(&text))?;
        let is_rules = Label::named(&squash(key)) == Some(Label::Rules);
        (remark.is_plain || is_rules).then_some(remark)
    }

    fn add_member(&self, draft: &mut Draft, key: &str, value: &Value) -> Result<(), ReadError> {
        let line = self.line_of(key);
        let refuse = |detail| Err(ReadError::new(line, detail));
        match (Label::named(&squash(key)), value) {
            (_, Value::Null) => {}
            (None, Value::Array(piles)) if is_tableau(key) => {
                for pile in piles {
                    let Value::Array(cards) = pile else {
                        return refuse(ReadDetail::NotPiles(quote(key)));
                    };
                    let first = cards.first().and_then(Value::as_str);
                    let line = first.map_or(line, |card| self.line_of(card));
                    draft.add_cards(line, Label::NextColumn, self.cards(pile, line)?);
                }
            }
            (None, _) if is_tableau(key) => return refuse(ReadDetail::NotPiles(quote(key))),
            (Some(label @ (Label::Game | Label::Rules | Label::Base)), Value::String(text)) => {
                draft.add(line, label, text);
            }
            (Some(Label::Game | Label::Rules | Label::Base), _) => {
                return refuse(ReadDetail::NotAString(quote(key)));
            }
            (Some(Label::RedealsUsed), _) => match as_text(value) {
                Some(count) => draft.add(line, Label::RedealsUsed, &count),
                None => return refuse(ReadDetail::NotACount(quote(key))),
            },
            (Some(Label::FreeCells), _) if self.cards(value, line)?.is_empty() => {}
            (Some(Label::FreeCells), _) => return refuse(ReadDetail::FreeCells),
            (Some(label), _) => draft.add_cards(line, label, self.cards(value, line)?),
            (None, _) => {
                return refuse(ReadDetail::NoSuchKey {
                    text: quote(key),
                    suggestion: closest(key, &DEAL_KEYS),
                });
            }
        }
        Ok(())
    }

    /// The cards of a list, and of lists within it: some versions keep one for each foundation.
    fn cards(&self, value: &Value, line: usize) -> Result<Vec<Listed>, ReadError> {
        match value {
            Value::Array(items) => {
                let mut cards = Vec::new();
                for item in items {
                    cards.extend(self.cards(item, line)?);
                }
                Ok(cards)
            }
            Value::String(text) if text.is_empty() => Ok(Vec::new()),
            Value::String(text) if is_unseen(text) => Ok(vec![None]),
            Value::String(text) => match text.parse::<Card>() {
                Ok(card) => Ok(vec![Some(card)]),
                Err(_) => Err(ReadError::new(
                    self.line_of(text),
                    ReadDetail::NotACard(quote(text)),
                )),
            },
            _ => Err(ReadError::new(line, ReadDetail::CardNotAString)),
        }
    }

    /// The line on which a string first appears.
    fn line_of(&self, string: &str) -> usize {
        let at = self.text.find(&format!("\"{string}\"")).unwrap_or(0);
        self.line + self.text[..at].matches('\n').count()
    }
}
