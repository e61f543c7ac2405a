//! The whole site as static files, which work from any host and sub-path.
//!
//! The build script compiles the page. Its files go in a directory named after their contents, so
//! a page can only ever load the assets that it was released with.

mod art;
mod assets;
mod base_url;
mod diagram;
mod digest;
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

use assets::ASSETS;
pub use base_url::{BadBaseUrl, BaseUrl};
pub use file::File;
pub use options::Options;
pub use scripts::content_security_policy;

/// Every file.
pub fn files(options: Options) -> Vec<File> {
    let mut files = vec![pages::front(options), offline::manifest()];
    for &game in Game::ALL {
        files.push(pages::game(game, options));
        files.push(pages::rules(game, options));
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
