//! The whole site as static files, which work from any host and sub-path.
//!
//! The build script compiles the page. Its files go in a directory named after their contents, so
//! a page can only ever load the assets that it was released with.

mod diagram;
mod offline;
mod pages;

use std::borrow::Cow;

use fairdeal_engine::Game;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The policy for a server to send. The pages repeat it for hosts that send none.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// One file of the site.
#[non_exhaustive]
pub struct File {
    /// Relative to the site's root.
    pub path: &'static str,
    pub bytes: Cow<'static, [u8]>,
    /// Whether the path changes whenever the contents do.
    pub immutable: bool,
}

impl File {
    fn text(path: &'static str, text: String) -> File {
        File {
            path,
            bytes: text.into_bytes().into(),
            immutable: false,
        }
    }
}

/// Every file. The pages link to `feedback`, if it is given.
pub fn files(feedback: Option<&str>) -> Vec<File> {
    let assets = ASSETS.iter().map(|&(path, bytes)| File {
        path,
        bytes: bytes.into(),
        immutable: true,
    });
    let mut files = vec![File::text("index.html", pages::index(feedback))];
    files.extend(assets);
    for &game in Game::ALL {
        let (path, prose) = pages::prose(game);
        files.push(File::text(path, pages::rules(game, prose, feedback)));
    }
    files.push(File::text("app.webmanifest", offline::manifest()));
    files.push(File::text("sw.js", offline::service_worker(&files)));
    files
}
