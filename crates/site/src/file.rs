//! One file of the site.

use std::borrow::Cow;

#[non_exhaustive]
pub struct File {
    /// Relative to the site's root.
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
    /// Whether the path changes whenever the contents do.
    pub immutable: bool,
}

impl File {
    pub(crate) fn fixed(path: &str, text: String) -> File {
        File {
            path: path.to_owned(),
            bytes: text.into_bytes().into(),
            immutable: false,
        }
    }
}
