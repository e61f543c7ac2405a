//! What the owner of a site chooses.

use fairdeal_words::BRAND;

use crate::base_url::BaseUrl;

/// What the owner of a site chooses.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// What players see the site called.
    pub name: &'a str,
    /// The address behind the feedback link.
    pub feedback: Option<&'a str>,
    /// Where the site will be, for search engines and share previews.
    pub base_url: Option<&'a BaseUrl>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            name: BRAND,
            feedback: None,
            base_url: None,
        }
    }
}
