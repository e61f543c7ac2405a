//! Bytes to text, whichever way an editor saved them.

use super::{ReadError, is_line_end};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Decodes bytes that arrive in pieces, cut anywhere.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has not arrived.
    held: Vec<u8>,
}

impl Decoder {
    /// The text that `bytes` complete. `last` says that no more will come.
    pub fn push(&mut self, bytes: &[u8], last: bool) -> String {
        self.held.extend_from_slice(bytes);
        let mut text = String::with_capacity(self.held.len());
        if self.encoding.is_none() && self.held.len() < 2 && !last {
            return text;
        }
        let left = match *self.encoding.get_or_insert_with(|| sniff(&self.held)) {
            Encoding::Utf8 => utf8(&self.held, last, &mut text),
            Encoding::Utf16(unit) => utf16(&self.held, unit, last, &mut text),
        };
        self.held.drain(..self.held.len() - left);
        text
    }
}

/// UTF-16 starts with its byte-order mark, or else with an ASCII character, half of which is zero.
fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    }
}

/// Appends to `text`, and returns how many bytes at the end must wait for more.
fn utf8(mut bytes: &[u8], last: bool, text: &mut String) -> usize {
    loop {
        let fault = match str::from_utf8(bytes) {
            Ok(valid) => {
                text.push_str(valid);
                return 0;
            }
            Err(fault) => fault,
        };
        let (valid, rest) = bytes.split_at(fault.valid_up_to());
        text.push_str(str::from_utf8(valid).unwrap_or_default());
        if fault.error_len().is_none() && !last {
            return rest.len();
        }
        text.push(windows_1252(rest[0]));
        bytes = &rest[1..];
    }
}

/// A byte that is not UTF-8 is most likely from an older Windows editor. It can never spell a card.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91..=0x94 => '"',
        0x96 | 0x97 => '-',
        0xa0.. => char::from(byte),
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// Appends to `text`, and returns how many bytes at the end must wait for more.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, last: bool, text: &mut String) -> usize {
    let (mut pairs, _) = bytes.as_chunks::<2>();
    if let [whole @ .., end] = pairs
        && (0xd800..0xdc00).contains(&unit(*end))
        && !last
    {
        pairs = whole;
    }
    let chars = char::decode_utf16(pairs.iter().copied().map(unit));
    text.extend(chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    bytes.len() - 2 * pairs.len()
}

pub(super) fn not_text(line: usize) -> ReadError {
    ReadError::new(line, "this is not plain text: save it as UTF-8 or UTF-16")
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark.
///
/// ```
/// assert_eq!(fairdeal_engine::decode(b"\xff\xfe7\0H\0")?, "7H");
/// # Ok::<(), fairdeal_engine::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = Decoder::default().push(bytes, true);
    match text.split_once('\0') {
        Some((before, _)) => {
            let ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
            Err(not_text(ends + 1))
        }
        None => Ok(text.trim_start_matches('\u{feff}').into()),
    }
}
