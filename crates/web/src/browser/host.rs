//! What `boot.js` hands to the page.

use wasm_bindgen::prelude::*;

use super::when_settled;
use crate::sys::{Function, Uint8Array};

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn game(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn feedback(this: &Host) -> String;
    #[wasm_bindgen(method)]
    fn load(this: &Host, name: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = onUpdate)]
    pub fn on_update(this: &Host, callback: &Function);
    #[wasm_bindgen(method, js_name = applyUpdate)]
    pub fn apply_update(this: &Host);
}

impl Host {
    /// Passes on an asset's bytes if they came, and are this release's.
    pub fn fetch(&self, name: &str, deliver: impl Fn(Option<Vec<u8>>) + 'static) {
        when_settled(&self.load(name), move |bytes| {
            deliver(bytes.map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec()));
        });
    }
}
