//! What the owner of a site chooses.

use crate::base_url::BaseUrl;

/// What the owner of a site chooses.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// The address behind the feedback link.
    pub feedback: Option<&'a str>,
    /// Where the site will be, for search engines and share previews.
    pub base_url: Option<&'a BaseUrl>,
}
