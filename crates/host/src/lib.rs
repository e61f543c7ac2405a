//! Hosts a bundle of static files: from memory with [`Server`], or from a folder with [`export`].
//!
//! It knows nothing of the page, so it builds and is tested without WebAssembly.

mod authorship;
mod encoding;
mod export;
mod feedback;
mod respond;
mod server;

use std::borrow::Cow;

pub use export::{ExportError, export};
pub use feedback::{BadFeedback, Feedback};
pub use server::Server;

/// One file of the bundle.
#[derive(Clone, Debug)]
pub struct Asset {
    /// Relative, with `/` between folders: `rules/canfield.html`.
    pub path: &'static str,
    pub bytes: Cow<'static, [u8]>,
    /// Whether the name changes whenever the content does, so that it may be cached for good.
    pub immutable: bool,
}

const INDEX: &str = "index.html";
