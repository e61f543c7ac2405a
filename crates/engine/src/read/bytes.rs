//! From a file's bytes to text.

use std::fmt;

use super::error::ReadError;
use super::text::{Padding, is_line_end};

/// Decodes UTF-8, or UTF-16 under its byte-order mark, from bytes that arrive in pieces.
///
/// A byte that is neither becomes U+FFFD. Byte-order marks and stray NULs are left out, so a NUL
/// that comes through means that the input is not text.
pub struct Decoder {
    decoder: encoding_rs::Decoder,
    padding: Padding,
}

impl Default for Decoder {
    fn default() -> Decoder {
        Decoder {
            decoder: encoding_rs::UTF_8.new_decoder(),
            padding: Padding::default(),
        }
    }
}

impl Decoder {
    /// The text that `bytes` complete. `last` says that they end the input.
    pub fn push(&mut self, bytes: &[u8], last: bool) -> String {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("the text fits in memory"));
        _ = self.decoder.decode_to_string(bytes, &mut text, last);
        self.padding.remove(&mut text);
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

/// The text of a whole file, as a [`Decoder`] gives it. A binary file is an error.
///
/// ```
/// assert_eq!(fairdeal_engine::decode(b"\xff\xfe7\0H\0")?, "7H");
/// # Ok::<(), fairdeal_engine::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = Decoder::default().push(bytes, true);
    let Some((before, _)) = text.split_once('\0') else {
        return Ok(text);
    };
    let ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
    Err(ReadError::not_text(ends + 1))
}
