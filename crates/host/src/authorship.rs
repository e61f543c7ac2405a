//! Tells a file that an export wrote from one that only has the same name.

use crate::Asset;

const PAGE_SIGNATURE: &str = r#"<meta name="generator" content="Fairdeal">"#;
/// In a comment of any other text file.
const TEXT_SIGNATURE: &str = "generator: Fairdeal";

/// The first release did not sign its pages, so they are known by their titles.
const UNSIGNED_FRONT_TITLE: &str = "Fairdeal: British Canister and Canfield patience";
const UNSIGNED_RULES_TITLE_END: &str = ": rules, strategy and odds · Fairdeal";

/// Whether `old` is this or an earlier version of `asset`.
pub fn is_ours(old: &[u8], asset: &Asset) -> bool {
    let has_our_title = title(old).is_some_and(|old| {
        old == UNSIGNED_FRONT_TITLE
            || old.ends_with(UNSIGNED_RULES_TITLE_END)
            || old.contains("Fairdeal") && title(&asset.bytes) == Some(old)
    });
    *old == *asset.bytes || is_signed(old, asset.path) || has_our_title
}

pub fn is_signed(bytes: &[u8], path: &str) -> bool {
    let signature = match path.ends_with(".html") {
        true => PAGE_SIGNATURE,
        false => TEXT_SIGNATURE,
    };
    str::from_utf8(bytes).is_ok_and(|text| text.contains(signature))
}

fn title(page: &[u8]) -> Option<&str> {
    let (_, rest) = str::from_utf8(page).ok()?.split_once("<title>")?;
    Some(rest.split_once("</title>")?.0)
}
