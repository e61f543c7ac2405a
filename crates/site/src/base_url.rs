//! The public address of a site.

use std::fmt;
use std::str::FromStr;

use http::Uri;

/// The `http` or `https` address of the site's root, which ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl(String);

/// Text that is not such an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}, as in https://example.org/patience/")]
pub struct BadBaseUrl(&'static str);

impl FromStr for BaseUrl {
    type Err = BadBaseUrl;

    fn from_str(text: &str) -> Result<BaseUrl, BadBaseUrl> {
        let text = text.trim();
        if text.contains(['?', '#']) {
            return Err(BadBaseUrl("give the address with no ? or # part"));
        }
        if text.contains(|c: char| c.is_whitespace() || "\"<>".contains(c)) {
            return Err(BadBaseUrl(
                "give the address with no spaces, quotes or angle brackets",
            ));
        }
        let not_whole = BadBaseUrl("give a whole address that starts with https:// or http://");
        let uri: Uri = text.parse().map_err(|_| not_whole.clone())?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority())
        else {
            return Err(not_whole);
        };
        if host.as_str().contains('@') {
            return Err(BadBaseUrl("give the address with no user name or password"));
        }
        let folder = uri.path().strip_suffix("/index.html").unwrap_or(uri.path());
        Ok(BaseUrl(format!(
            "{scheme}://{host}{}/",
            folder.trim_end_matches('/')
        )))
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
