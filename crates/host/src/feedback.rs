//! The address behind the page's feedback link.

use std::str::FromStr;

/// An `http`, `https` or `mailto` address. Any other kind could run code in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback(String);

/// Text that is not such an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give an address that starts with https://, http:// or mailto:, with no spaces or quotes")]
#[non_exhaustive]
pub struct BadFeedback;

impl Feedback {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Feedback {
    type Err = BadFeedback;

    fn from_str(text: &str) -> Result<Feedback, BadFeedback> {
        let (scheme, rest) = text.trim().split_once(':').ok_or(BadFeedback)?;
        let scheme = scheme.to_ascii_lowercase();
        let target = match &*scheme {
            "http" | "https" => rest.strip_prefix("//"),
            "mailto" => Some(rest).filter(|rest| rest.contains('@')),
            _ => None,
        };
        let has_target = target.is_some_and(|t| !t.is_empty() && !t.starts_with(['/', '?', '#']));
        let is_unsafe = |c: char| c.is_whitespace() || c.is_control() || "\"<>\\`".contains(c);
        if !has_target || rest.contains(is_unsafe) {
            return Err(BadFeedback);
        }
        Ok(Feedback(format!("{scheme}:{rest}")))
    }
}
