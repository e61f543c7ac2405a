//! The whole site as static files, which work from any host and sub-path.
//!
//! The build script compiles the page. Its files go in a directory named after their contents, so
//! a page can only ever load the assets that it was released with.

mod art;
mod assets;
mod base_url;
mod diagram;
mod digest;
mod edge;
mod edition;
mod figures;
mod file;
mod filters;
mod games;
mod head;
mod odds;
mod offline;
mod options;
mod pages;
mod scripts;
mod styles;

use std::borrow::Cow;

use fairdeal_engine::Game;
use fairdeal_words::Language;

use assets::ASSETS;
pub use base_url::{BadBaseUrl, BaseUrl};
use edition::Edition;
pub use file::File;
pub use options::Options;
pub use scripts::content_security_policy;

/// Every file.
pub fn files(options: Options) -> Vec<File> {
    let mut files = Vec::new();
    for language in Language::all() {
        let edition = &Edition::new(language, options.name);
        files.push(pages::front(edition, options));
        files.push(offline::manifest(edition));
        for &game in Game::ALL {
            files.push(pages::game(game, edition, options));
            files.push(pages::rules(game, edition, options));
        }
    }
    files.push(offline::service_worker(&files));
    files.extend(options.base_url.map(pages::sitemap));
    files.extend(ASSETS.iter().map(|(name, asset)| File {
        path: ASSETS.path(name),
        bytes: Cow::Borrowed(&asset.bytes),
        immutable: true,
    }));
    files
}
