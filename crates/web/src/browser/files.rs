//! The site's own files, the player's files, and the clipboard.

use super::{document, meta, set_timeout, window};
use js_sys::{Array, Uint8Array};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, HtmlInputElement, Response, Url};

pub fn asset_url(name: &str) -> String {
    format!("{}/{name}", meta("assets").unwrap_or_default())
}

async fn bytes_of(buffer: js_sys::Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

pub async fn fetch_asset(name: &str) -> Option<Vec<u8>> {
    let request = JsFuture::from(window().fetch_with_str(&asset_url(name)));
    let response: Response = request.await.ok()?.unchecked_into();
    bytes_of(response.array_buffer().ok().filter(|_| response.ok())?).await
}

/// The text of the file chosen in `input`. One over `limit` bytes is refused unread.
pub async fn read_chosen_file(input: HtmlInputElement, limit: usize) -> Result<String, String> {
    let file = input.files().and_then(|files| files.get(0));
    // Choosing the same file again should count as a change.
    input.set_value("");
    let file = file.ok_or("no file was chosen")?;
    if file.size() > limit as f64 {
        return Err(format!("it is larger than {} kB", limit / 1000));
    }
    let bytes = (bytes_of(file.array_buffer()).await).ok_or("it could not be read")?;
    fairdeal_engine::decode(&bytes).map_err(|why| why.to_string())
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    set_timeout(
        move || _ = Url::revoke_object_url(&url),
        Duration::from_secs(60),
    );
    Ok(())
}

/// Whether the text reached the clipboard, which only secure pages have.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
