//! Every word that the page itself shows or says. The rules' refusals are worded by the engine, and
//! the coach's reasons by `fairdeal_coach::words`, which runs in the worker.

mod cards;
mod coaching;
mod games;
mod labels;
mod messages;
mod results;

pub use cards::*;
pub use coaching::*;
pub use games::*;
pub use labels::*;
pub use messages::*;
pub use results::*;

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Text with a capital and one full stop.
pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '?']) { "" } else { "." };
    capitalised(text) + stop
}

/// The parts that are not empty, with `between` between them.
pub fn joined(parts: &[&str], between: &str) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        text += if text.is_empty() { "" } else { between };
        text += part;
    }
    text
}

pub fn sentences(parts: &[&str]) -> String {
    joined(parts, " ")
}

/// Short facts in a row.
pub fn facts(parts: &[&str]) -> String {
    joined(parts, " · ")
}

/// A button's name for someone who cannot see the row that it is in.
pub fn action_on(action: &str, thing: &str) -> String {
    sentences(&[action, thing])
}
