//! The device's own way to send text to another app.

use js_sys::{Array, Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::platform::window;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

pub fn exists() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// The link goes in the text, as some apps drop the text that comes with a separate link.
async fn open(text: &str) -> Result<JsValue, JsValue> {
    let entry = Array::of2(&"text".into(), &text.into());
    share(&Object::from_entries(&Array::of1(&entry))?)?.await
}

/// Says whether the player was shown the sheet, whatever they did with it.
pub async fn offer(text: &str) -> bool {
    let Err(error) = open(text).await else {
        return true;
    };
    // They closed it, or it is still open from the last press.
    error.dyn_ref::<Error>().is_some_and(|error| {
        let name = error.name();
        name == "AbortError" || name == "InvalidStateError"
    })
}
