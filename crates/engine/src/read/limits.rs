//! How much text is read.

/// The longest line that is read, in bytes of UTF-8. In a line of JSON it applies to each object.
pub const MAX_LINE_BYTES: usize = 16 * 1024;

/// The most text that one position may take, with its comments and blank lines.
pub const MAX_POSITION_BYTES: usize = 64 * 1024;

/// After a limit is passed, how far to look for another position. It makes endless junk end.
pub(super) const MAX_SKIPPED_BYTES: usize = 16 * 1024 * 1024;
