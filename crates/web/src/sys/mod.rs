//! The parts of the browser's interface that the page uses, declared to `wasm-bindgen`.
//!
//! `js-sys` and `web-sys` declare these among thousands of others, and take as long to compile as
//! the page and its model together.
//!
//! Whatever can throw must be marked `catch`. An exception that passed through would leave the
//! page borrowed for good.

mod document;
mod language;
mod window;

pub use document::{Document, Element, Event, EventTarget, ResizeObserver};
pub use language::{Array, Date, Function, Uint8Array, get, keys, parse_json, random, set};
pub use window::{Blob, CustomEvent, FileReader, Storage, Window, Worker};
pub use window::{create_object_url, revoke_object_url};

pub fn window() -> Window {
    window::WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    document::DOCUMENT.with(Document::clone)
}
