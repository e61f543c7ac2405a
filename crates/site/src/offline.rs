//! What makes the site an app that can be installed and played with no network.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{ASSET_DIRECTORY, File};

pub fn manifest() -> String {
    include_str!("../templates/app.webmanifest").replace("{assets}", ASSET_DIRECTORY)
}

/// A service worker that keeps `files`. Its text changes with theirs, which starts an update.
pub fn service_worker(files: &[File]) -> String {
    let mut hasher = DefaultHasher::new();
    for file in files.iter().filter(|file| !file.immutable) {
        file.bytes.hash(&mut hasher);
    }
    let paths: Vec<&str> = files.iter().map(|file| file.path).collect();
    format!(
        "const RELEASE = {{ id: \"{:016x}\", assets: {ASSET_DIRECTORY:?}, paths: {paths:?} }};\n{}",
        hasher.finish(),
        include_str!("../templates/sw.js")
    )
}
