//! JavaScript's own objects.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Reflect)]
    pub fn get(owner: &JsValue, name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Reflect)]
    pub fn set(owner: &JsValue, name: &str, value: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = Object)]
    pub fn keys(owner: &JsValue) -> Array;
    #[wasm_bindgen(catch, js_namespace = JSON, js_name = parse)]
    pub fn parse_json(text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;

    #[derive(Clone)]
    pub type Function;
    #[wasm_bindgen(method, catch)]
    pub fn apply(this: &Function, owner: &JsValue, arguments: &Array) -> Result<JsValue, JsValue>;

    pub type Array;
    #[wasm_bindgen(constructor)]
    fn new() -> Array;
    #[wasm_bindgen(method)]
    pub fn push(this: &Array, item: &JsValue);
    #[wasm_bindgen(method)]
    pub fn pop(this: &Array) -> Option<JsValue>;
    #[wasm_bindgen(method)]
    pub fn join(this: &Array, separator: &str) -> String;

    pub type Uint8Array;
    #[wasm_bindgen(constructor)]
    pub fn new(items: &JsValue) -> Uint8Array;
    #[wasm_bindgen(constructor)]
    pub fn copy_of(bytes: &[u8]) -> Uint8Array;
    #[wasm_bindgen(method, js_name = valueOf)]
    pub fn to_vec(this: &Uint8Array) -> Vec<u8>;

    pub type Date;
    #[wasm_bindgen(constructor)]
    pub fn now() -> Date;
    #[wasm_bindgen(method, js_name = getTime)]
    pub fn time(this: &Date) -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    pub fn timezone_offset(this: &Date) -> f64;
}

impl Array {
    pub fn of(items: &[&JsValue]) -> Array {
        let array = Array::new();
        items.iter().for_each(|item| array.push(item));
        array
    }
}

impl Function {
    pub fn run(&self) {
        _ = self.apply(&JsValue::NULL, &Array::new());
    }
}
