//! What makes the site an app that can be installed and played with no network.

use std::collections::BTreeMap;

use fairdeal_words::{Language, say};
use serde_json::json;

use crate::assets::ASSETS;
use crate::digest::fingerprint;
use crate::edition::Edition;
use crate::file::File;

const MANIFEST: &str = "app.webmanifest";

/// The picture for previews of links, which no page shows.
const SHARE_PICTURE: &str = "share.png";

/// The way from a language's manifest to the site's root.
fn root_from(language: Language) -> &'static str {
    if language == Language::ENGLISH {
        return "./";
    }
    "../"
}

pub fn manifest(edition: &Edition) -> File {
    let language = edition.language();
    let root = root_from(language);
    let icon = |name, sizes, kind, purpose| {
        let source = format!("{root}{}", ASSETS.path(name));
        json!({ "src": source, "sizes": sizes, "type": kind, "purpose": purpose })
    };
    let name = edition.text.plain(&say!(page_app_name));
    let manifest = json!({
        "name": name,
        "short_name": name,
        "description": edition.text.plain(&say!(page_app_description)),
        "lang": language.tag(),
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": "#1c6349",
        "theme_color": "#123f31",
        "categories": ["games"],
        "icons": [
            icon("icon.svg", "any", "image/svg+xml", "any"),
            icon("icon-192.png", "192x192", "image/png", "any"),
            icon("icon-512.png", "512x512", "image/png", "any"),
            icon("icon-512.png", "512x512", "image/png", "maskable"),
        ],
    });
    File::fixed(&(language.folder() + MANIFEST), format!("{manifest:#}\n"))
}

/// Text that is in the file at `path` in this release, and in no other file or release.
pub fn mark(path: &str) -> String {
    if path.ends_with(MANIFEST) {
        return ASSETS.path("icon-512.png");
    }
    format!("{} {path}", ASSETS.path(""))
}

/// A service worker that keeps `pages` and the assets. Its text changes with theirs, which starts
/// an update.
pub fn service_worker(pages: &[File]) -> File {
    let script = include_str!("../scripts/sw.js");
    let marks: BTreeMap<_, _> = pages
        .iter()
        .map(|page| (&page.path, mark(&page.path)))
        .collect();
    let release = json!({
        "id": fingerprint(pages.iter().map(|page| &*page.bytes).chain([script.as_bytes()])),
        "assets": ASSETS.path(""),
        "digests": ASSETS.digests(|name| name != SHARE_PICTURE),
        "pages": marks,
        "languages": Vec::from_iter(Language::all().map(Language::id)),
    });
    File::fixed("sw.js", format!("const RELEASE = {release};\n{script}"))
}
