//! The player's files, and the clipboard.

use fairdeal_app::{FileFault, Intent};
use wasm_bindgen::JsValue;

use super::{call, callback, property, set_property, when_settled};
use crate::page::dispatch;
use crate::sys::{self, Array, Blob, FileReader, document, window};

/// Sends the text of the file chosen in `input`. One over `limit` bytes is refused unread.
pub fn read_chosen_file(
    input: &JsValue,
    limit: usize,
    intent: fn(Result<String, FileFault>) -> Intent,
) {
    let file = call(&property(input, "files"), "item", &[&0.into()]);
    let Some(size) = property(&file, "size").as_f64() else {
        return;
    };
    // Choosing the same file again should count as a change.
    set_property(input, "value", &"".into());
    if size > limit as f64 {
        return dispatch(intent(Err(FileFault::TooLarge(limit))));
    }
    let reader = FileReader::new();
    let deliver = callback(move |event| {
        let text = property(&property(&event, "target"), "result").as_string();
        dispatch(intent(text.ok_or(FileFault::Unreadable)));
    });
    set_property(&reader, "onloadend", &deliver);
    call(&reader, "readAsText", &[&file]);
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = sys::create_object_url(&Blob::new(&Array::of(&[&text.into()]))?)?;
    let anchor = document().create_element("a");
    anchor.set_attribute("href", &url);
    anchor.set_attribute("download", name);
    anchor.click();
    window().set_timeout(&callback(move |_| sys::revoke_object_url(&url)), 60_000);
    Ok(())
}

/// Only secure pages have a clipboard.
pub fn copy(text: &str) {
    let clipboard = property(&property(&window(), "navigator"), "clipboard");
    let written = call(&clipboard, "writeText", &[&text.into()]);
    when_settled(&written, |outcome| {
        dispatch(Intent::Copied(outcome.is_some()))
    });
}
