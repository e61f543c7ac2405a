//! The window, and what it offers besides its document.

use wasm_bindgen::prelude::*;

use super::{Array, Event, EventTarget, Function};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    pub static WINDOW: Window;

    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone)]
    pub type Window;
    #[wasm_bindgen(method, js_name = setTimeout)]
    pub fn set_timeout(this: &Window, action: &Function, millis: u32) -> i32;
    #[wasm_bindgen(method, js_name = clearTimeout)]
    pub fn clear_timeout(this: &Window, timer: i32);
    #[wasm_bindgen(method, js_name = requestAnimationFrame)]
    pub fn request_animation_frame(this: &Window, action: &Function);
    #[wasm_bindgen(method, getter)]
    pub fn history(this: &Window) -> History;
    #[wasm_bindgen(method, catch, getter, js_name = localStorage)]
    pub fn local_storage(this: &Window) -> Result<Option<Storage>, JsValue>;

    pub type History;
    #[wasm_bindgen(method, catch, js_name = replaceState)]
    pub fn replace_state(this: &History, state: f64, title: &str, url: &str)
    -> Result<(), JsValue>;

    pub type Storage;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    pub fn get_item(this: &Storage, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setItem)]
    pub fn set_item(this: &Storage, key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = removeItem)]
    pub fn remove_item(this: &Storage, key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(extends = EventTarget)]
    pub type Worker;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(url: &str, options: &JsValue) -> Result<Worker, JsValue>;
    #[wasm_bindgen(method, catch, js_name = postMessage)]
    pub fn post_message(this: &Worker, message: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    pub fn terminate(this: &Worker);

    #[wasm_bindgen(extends = Event)]
    pub type CustomEvent;
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, options: &JsValue) -> CustomEvent;

    /// The one reader of the browser's that honours a UTF-16 byte-order mark.
    pub type FileReader;
    #[wasm_bindgen(constructor)]
    pub fn new() -> FileReader;

    pub type Blob;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(parts: &Array) -> Result<Blob, JsValue>;
    #[wasm_bindgen(catch, js_namespace = URL, js_name = createObjectURL)]
    pub fn create_object_url(blob: &Blob) -> Result<String, JsValue>;
    #[wasm_bindgen(js_namespace = URL, js_name = revokeObjectURL)]
    pub fn revoke_object_url(url: &str);
}
