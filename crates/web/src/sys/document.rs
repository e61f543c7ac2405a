//! The document, its elements and their events.

use wasm_bindgen::prelude::*;

use super::Function;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = document)]
    pub static DOCUMENT: Document;

    #[derive(Clone, PartialEq)]
    pub type EventTarget;
    #[wasm_bindgen(method, js_name = addEventListener)]
    pub fn add_event_listener(this: &EventTarget, name: &str, action: &Function);
    #[wasm_bindgen(method, js_name = dispatchEvent)]
    pub fn dispatch_event(this: &EventTarget, event: &Event);

    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone)]
    pub type Document;
    #[wasm_bindgen(method, js_name = createElement)]
    pub fn create_element(this: &Document, tag: &str) -> Element;
    #[wasm_bindgen(method, js_name = querySelector)]
    pub fn query_selector(this: &Document, selector: &str) -> Option<Element>;
    #[wasm_bindgen(method, js_name = elementFromPoint)]
    pub fn element_from_point(this: &Document, x: i32, y: i32) -> Option<Element>;
    #[wasm_bindgen(method, getter, js_name = documentElement)]
    pub fn root(this: &Document) -> Element;
    #[wasm_bindgen(method, getter)]
    pub fn body(this: &Document) -> Option<Element>;
    #[wasm_bindgen(method, getter, js_name = activeElement)]
    pub fn active_element(this: &Document) -> Option<Element>;
    #[wasm_bindgen(method, getter)]
    pub fn hidden(this: &Document) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn title(this: &Document) -> String;
    #[wasm_bindgen(method, setter)]
    pub fn set_title(this: &Document, title: &str);

    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone, PartialEq)]
    pub type Element;
    #[wasm_bindgen(method, js_name = getAttribute)]
    pub fn get_attribute(this: &Element, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setAttribute)]
    pub fn set_attribute(this: &Element, name: &str, value: &str);
    #[wasm_bindgen(method, js_name = removeAttribute)]
    pub fn remove_attribute(this: &Element, name: &str);
    #[wasm_bindgen(method, getter, js_name = textContent)]
    pub fn text_content(this: &Element) -> String;
    #[wasm_bindgen(method, setter, js_name = textContent)]
    pub fn set_text_content(this: &Element, text: &str);
    #[wasm_bindgen(method, setter, js_name = innerHTML)]
    pub fn set_inner_html(this: &Element, markup: &str);
    #[wasm_bindgen(method, getter)]
    pub fn style(this: &Element) -> Style;
    #[wasm_bindgen(method, js_name = querySelector)]
    pub fn query_selector(this: &Element, selector: &str) -> Option<Element>;
    #[wasm_bindgen(method)]
    pub fn closest(this: &Element, selector: &str) -> Option<Element>;
    #[wasm_bindgen(method)]
    pub fn contains(this: &Element, other: Option<&Element>) -> bool;
    #[wasm_bindgen(method)]
    pub fn append(this: &Element, child: &Element);
    /// Fails if a translator or an extension has moved `next`.
    #[wasm_bindgen(method, catch, js_name = insertBefore)]
    pub fn insert_before(
        this: &Element,
        child: &Element,
        next: Option<&Element>,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    pub fn remove(this: &Element);
    #[wasm_bindgen(method)]
    pub fn click(this: &Element);
    #[wasm_bindgen(method, getter, js_name = clientWidth)]
    pub fn client_width(this: &Element) -> i32;
    #[wasm_bindgen(method, getter, js_name = clientHeight)]
    pub fn client_height(this: &Element) -> i32;
    #[wasm_bindgen(method, js_name = getBoundingClientRect)]
    pub fn bounds(this: &Element) -> Bounds;
    #[wasm_bindgen(method, catch, js_name = setPointerCapture)]
    pub fn set_pointer_capture(this: &Element, pointer: i32) -> Result<(), JsValue>;

    pub type Style;
    #[wasm_bindgen(method, js_name = setProperty)]
    pub fn set_property(this: &Style, name: &str, value: &str);
    #[wasm_bindgen(method, setter, js_name = cssText)]
    pub fn set_css_text(this: &Style, text: &str);

    pub type Bounds;
    #[wasm_bindgen(method, getter)]
    pub fn x(this: &Bounds) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn y(this: &Bounds) -> f64;

    pub type ResizeObserver;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(action: &Function) -> Result<ResizeObserver, JsValue>;
    #[wasm_bindgen(method)]
    pub fn observe(this: &ResizeObserver, element: &Element);

    /// An event of any kind. What its kind lacks reads as 0.
    pub type Event;
    #[wasm_bindgen(method, getter, js_name = "type")]
    pub fn kind(this: &Event) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn target(this: &Event) -> Option<EventTarget>;
    #[wasm_bindgen(method, getter, js_name = timeStamp)]
    pub fn time_stamp(this: &Event) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn cancelable(this: &Event) -> bool;
    #[wasm_bindgen(method, js_name = preventDefault)]
    pub fn prevent_default(this: &Event);
    #[wasm_bindgen(method, getter, js_name = detail)]
    pub fn click_count(this: &Event) -> i32;
    #[wasm_bindgen(method, getter)]
    pub fn button(this: &Event) -> i32;
    #[wasm_bindgen(method, getter, js_name = pointerId)]
    pub fn pointer_id(this: &Event) -> i32;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    pub fn client_x(this: &Event) -> i32;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    pub fn client_y(this: &Event) -> i32;
}
