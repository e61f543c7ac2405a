//! The player's files, and the clipboard.

use fairdeal_app::FileFault;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use super::platform::{callback, document, set_timeout, window};

/// How long a download has to start, in milliseconds.
const DOWNLOAD_LIFE: u32 = 60_000;

/// The file that has been chosen. The input is emptied, so that choosing it again is a change.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.item(0)?;
    input.set_value("");
    Some(file)
}

/// A file's text. One of over `most_bytes` bytes is refused unread.
pub async fn read(file: File, most_bytes: usize) -> Result<String, FileFault> {
    if file.size() > most_bytes as f64 {
        return Err(FileFault::TooLarge { most_bytes });
    }
    let text = text_of(&file).await.ok().and_then(|text| text.as_string());
    text.ok_or(FileFault::Unreadable)
}

/// `FileReader` is the one reader of the browser's that honours a UTF-16 byte-order mark.
async fn text_of(file: &File) -> Result<JsValue, JsValue> {
    let reader = FileReader::new()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file)?;
    ended.await?;
    reader.result()
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    let release = callback(move |_| _ = Url::revoke_object_url(&url));
    set_timeout(&release, DOWNLOAD_LIFE);
    Ok(())
}

/// Says whether it worked. Only secure pages have a clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}
