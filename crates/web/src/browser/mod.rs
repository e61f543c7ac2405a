//! The few things that the page needs of the platform.

pub mod files;
mod host;
mod platform;
mod storage;

pub use host::Host;
pub use platform::{
    Media, after_paint, announce, callback, document, listen, now, random_bits, visit, window,
};
pub use storage::{BrowserStorage, is_storage_kept};
