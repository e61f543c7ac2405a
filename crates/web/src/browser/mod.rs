//! The few things that the page needs of the platform.

pub mod files;
pub mod history;
mod host;
mod platform;
pub mod share_sheet;
mod storage;

pub use host::Host;
pub use platform::{
    Media, after_paint, announce, callback, document, fetch_document, intercept, listen, now,
    preferred_language, random_bits, set_timeout, window,
};
pub use storage::{BrowserStorage, is_storage_kept};
