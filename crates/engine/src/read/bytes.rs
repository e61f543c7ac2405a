//! From a file's bytes to text.

use std::fmt;

use super::detail::ReadDetail;
use super::error::ReadError;
use super::text::is_line_end;

/// Decodes UTF-8, or UTF-16 under its byte-order mark, from bytes that arrive in pieces.
///
/// A byte that is neither becomes U+FFFD. Byte-order marks and NULs are left out.
pub struct Decoder(encoding_rs::Decoder);

impl Default for Decoder {
    fn default() -> Decoder {
        Decoder(encoding_rs::UTF_8.new_decoder())
    }
}

impl Decoder {
    /// The text that `bytes` complete. `last` says that they end the input.
    pub fn push(&mut self, bytes: &[u8], last: bool) -> String {
        visible(self.push_raw(bytes, last))
    }

    /// [`Decoder::push`] with nothing left out, so that all of it counts towards a limit.
    pub(super) fn push_raw(&mut self, bytes: &[u8], last: bool) -> String {
        let room = self.0.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("the text fits in memory"));
        _ = self.0.decode_to_string(bytes, &mut text, last);
        if last {
            *self = Decoder::default();
        }
        text
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

fn visible(mut text: String) -> String {
    // Looking for one character is many times quicker than `retain`.
    if text.contains('\0') || !text.is_ascii() && text.contains('\u{feff}') {
        text.retain(|c| !matches!(c, '\0' | '\u{feff}'));
    }
    text
}

/// The text of a whole file, as a [`Decoder`] gives it. A binary file, which has control codes
/// as well as NULs, is an error.
///
/// ```
/// assert_eq!(fairdeal_engine::decode(b"\xff\xfe7\0H\0")?, "7H");
/// # Ok::<(), fairdeal_engine::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = Decoder::default().push_raw(bytes, true);
    if let Some((before, _)) = text.split_once('\0')
        && text.contains(|c| matches!(c, '\u{1}'..='\u{8}'))
    {
        let ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        return Err(ReadError::new(ends + 1, ReadDetail::NotText));
    }
    Ok(visible(text))
}
