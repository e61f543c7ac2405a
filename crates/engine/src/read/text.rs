//! Text as people type and paste it. No Unicode tables: this is linked into WebAssembly.

use std::borrow::Cow;
use std::fmt;

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

/// Whether there is a colon before any comment.
pub fn has_colon(line: &str) -> bool {
    line.bytes().find(|byte| matches!(byte, b':' | b'#')) == Some(b':')
}

/// Whether this is ASCII that can be seen, or a space.
pub fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// `text` without invisible characters or colour codes, and with look-alike punctuation made ASCII.
pub fn clean(text: &str) -> Cow<'_, str> {
    // Unlike `all`, a fold looks at many bytes at once.
    let is_ascii = text
        .bytes()
        .fold(true, |all, byte| all & is_printable(byte));
    if is_ascii || text.chars().all(|c| matches!(c, ' '..='~' | '♠'..='♧')) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(plainly(text))
    }
}

fn plainly(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' => Some(c),
        // The byte-order mark, emoji selectors, the soft hyphen and the end-of-file mark of DOS.
        '\u{feff}' | '\u{fe00}'..='\u{fe0f}' | '\u{ad}' | '\u{1a}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2018}'..='\u{201f}' => Some('"'),
        '→' | '⇒' | '➔' | '➜' | '➡' | '⟶' => Some('>'),
        '、' | '·' | '•' => Some(','),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '│' | '┃' | '║' => Some('|'),
        // A byte that is not UTF-8 never spells a card: it is an older editor's space or dash.
        char::REPLACEMENT_CHARACTER => Some(' '),
        _ if is_invisible(c) => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let mut pieces = text.split('\x1b');
    let mut cleaned = String::with_capacity(text.len());
    cleaned.extend(pieces.next().unwrap_or_default().chars().filter_map(plain));
    for piece in pieces {
        let rest = after_colour_code(piece);
        if rest.is_none() {
            cleaned.push('\x1b');
        }
        cleaned.extend(rest.unwrap_or(piece).chars().filter_map(plain));
    }
    cleaned
}

/// What follows a terminal's colour code, given the text after its escape character.
fn after_colour_code(text: &str) -> Option<&str> {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
    let parameters = text.strip_prefix('[')?;
    parameters
        .trim_start_matches(is_parameter)
        .strip_prefix('m')
}

/// Characters of no width, some of which reorder the text around them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// What may stand between two cards, moves or rules.
pub fn is_separator(c: char) -> bool {
    matches!(
        c,
        ' ' | '\n'
            | ','
            | ';'
            | '|'
            | '/'
            | '.'
            | '"'
            | '\''
            | '`'
            | '*'
            | '>'
            | '['
            | ']'
            | '('
            | ')'
    )
}

/// Whether a word is over where `rest` starts.
pub fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_separator)
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_separator)
}

/// The text up to the first separator, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_separator).unwrap_or(text.len()))
}

/// A name without its case, spaces and punctuation: `British Canister` is `britishcanister`.
pub fn squash(name: &str) -> String {
    clean(name)
        .chars()
        .filter(|c| c.is_ascii_alphanumeric() || !c.is_ascii())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// What follows `prefix`, in either case, at the start of `text`.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// What follows the first of `prefixes` that `text` starts with.
pub fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| after(text, prefix))
}

/// Input made fit for a message: short, and unable to steer a terminal.
pub fn quote(input: &str) -> String {
    const LONGEST: usize = 32;
    let mut chars = input.trim().chars().map(|c| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() || is_invisible(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    });
    let mut quoted: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() {
        quoted.push('…');
    }
    if quoted.is_empty() {
        quoted.push_str("\"\"");
    }
    quoted
}

/// The name that `typed` is a slip for, if there is exactly one.
pub fn closest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = squash(typed);
    let slips = |name: &str| {
        let name = squash(name);
        let allowed = (name.len() / 4).clamp(1, 3);
        if typed.len() >= 3 && name.starts_with(&typed) {
            return Some(allowed);
        }
        // One slip turns any name of one character into any other.
        if name.len() <= 1 || typed.len() > name.len() + allowed {
            return None;
        }
        Some(strsim::osa_distance(&typed, &name)).filter(|&distance| distance <= allowed)
    };
    let fewest = names.iter().filter_map(|name| slips(name)).min()?;
    let mut best = names.iter().filter(|name| slips(name) == Some(fewest));
    best.next().copied().filter(|_| best.next().is_none())
}

/// The end of a message about a wrong name: the likely one, or else all of them.
pub struct Advice<'a> {
    suggestion: Option<&'a str>,
    choices: &'a [&'a str],
}

impl<'a> Advice<'a> {
    pub fn new(suggestion: Option<&'a str>, choices: &'a [&'a str]) -> Advice<'a> {
        Advice {
            suggestion,
            choices,
        }
    }
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.suggestion {
            Some(name) => write!(f, "did you mean {name}?"),
            None => write!(f, "choose from {}", self.choices.join(", ")),
        }
    }
}
