//! What makes the site an app that can be installed and played with no network.

use std::collections::BTreeMap;

use askama::Template;
use fairdeal_words::say;
use serde_json::json;

use crate::assets::ASSETS;
use crate::digest::fingerprint;
use crate::file::File;
use crate::filters;

const MANIFEST: &str = "app.webmanifest";

/// The picture for previews of links, which no page shows.
const SHARE_PICTURE: &str = "share.png";

#[derive(Template)]
#[template(path = "app.webmanifest", escape = "none")]
struct Manifest {
    assets: String,
}

pub fn manifest() -> File {
    File::text(
        MANIFEST,
        &Manifest {
            assets: ASSETS.path(""),
        },
    )
}

/// Text that is in the file at `path` in this release, and in no other file or release.
pub fn mark(path: &str) -> String {
    match path {
        MANIFEST => format!("\"src\": \"{}", ASSETS.path("")),
        page => format!("{} {page}", ASSETS.path("")),
    }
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
    });
    File::fixed("sw.js", format!("const RELEASE = {release};\n{script}"))
}
