//! The whole site as static files, which work from any host and sub-path.
//!
//! The build script compiles the page. Its files go in a directory named after their contents, so
//! a page can only ever load the assets that it was released with.

mod art;
mod assets;
mod base_url;
mod diagram;
mod figures;
mod games;
mod offline;
mod pages;
mod scripts;
mod styles;

use std::borrow::Cow;

use fairdeal_engine::Game;

use assets::ASSETS;
pub use base_url::{BadBaseUrl, BaseUrl};
pub use scripts::content_security_policy;

/// What the owner of a site chooses.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// The address behind the feedback link.
    pub feedback: Option<&'a str>,
    /// Where the site will be, for search engines and share previews.
    pub base_url: Option<&'a BaseUrl>,
}

/// One file of the site.
#[non_exhaustive]
pub struct File {
    /// Relative to the site's root.
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
    /// Whether the path changes whenever the contents do.
    pub immutable: bool,
}

impl File {
    fn text(path: &str, template: &impl askama::Template) -> File {
        File::fixed(path, template.to_string())
    }

    fn fixed(path: &str, text: String) -> File {
        File {
            path: path.to_owned(),
            bytes: text.into_bytes().into(),
            immutable: false,
        }
    }
}

/// Every file.
pub fn files(options: Options) -> Vec<File> {
    let mut files = vec![pages::front(options), offline::manifest()];
    files.extend(
        Game::ALL
            .iter()
            .flat_map(|&game| pages::of_game(game, options)),
    );
    files.push(offline::service_worker(&files));
    files.extend(options.base_url.map(pages::sitemap));
    files.extend(ASSETS.iter().map(|(name, asset)| File {
        path: ASSETS.path(name),
        bytes: Cow::Borrowed(&asset.bytes),
        immutable: true,
    }));
    files
}
