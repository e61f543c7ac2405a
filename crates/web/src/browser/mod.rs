//! The few things that the page needs of the platform.

mod files;
mod host;
mod storage;

use fairdeal_app::{Intent, Moment};
use wasm_bindgen::prelude::*;

use crate::sys::{self, Array, CustomEvent, Date, Event, EventTarget, Function, document, window};

pub use files::{copy, download, read_chosen_file};
pub use host::Host;
pub use storage::{BrowserStorage, check_persistence};

/// A property, or `undefined` if it or its owner is missing.
pub fn property(owner: &JsValue, name: &str) -> JsValue {
    sys::get(owner, name).unwrap_or_default()
}

pub fn set_property(owner: &JsValue, name: &str, value: &JsValue) {
    _ = sys::set(owner, name, value);
}

/// Calls a method that may be missing, or may throw. It then gives `undefined`.
pub fn call(owner: &JsValue, method: &str, arguments: &[&JsValue]) -> JsValue {
    let method: Function = property(owner, method).unchecked_into();
    (method.apply(owner, &Array::of(arguments))).unwrap_or_default()
}

pub fn from_json(text: &str) -> JsValue {
    sys::parse_json(text).unwrap_or_default()
}

fn boxed_callback(action: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(action).into_js_value().unchecked_into()
}

pub fn callback(action: impl Fn(JsValue) + 'static) -> Function {
    boxed_callback(Box::new(action))
}

/// Passes on what a promise comes to, or `None` if it fails or is no promise.
pub fn when_settled(promise: &JsValue, action: impl Fn(Option<JsValue>) + 'static) {
    fn settle(promise: &JsValue, action: std::rc::Rc<dyn Fn(Option<JsValue>)>) {
        let on_failure = action.clone();
        let failed = callback(move |_| on_failure(None));
        let kept = callback(move |value| action(Some(value)));
        if call(promise, "then", &[&kept, &failed]).is_undefined() {
            failed.run();
        }
    }
    settle(promise, std::rc::Rc::new(action));
}

/// Listens for as long as `target` lives.
pub fn listen(target: &EventTarget, name: &str, handler: fn(Event)) {
    let function = callback(move |event| handler(event.unchecked_into()));
    target.add_event_listener(name, &function);
}

/// Acts once the next frame is on screen, or at once if the page is hidden and will have none.
pub fn after_paint(action: impl Fn() + 'static) {
    let action = callback(move |_| action());
    if document().hidden() {
        window().set_timeout(&action, 0);
    } else {
        window().request_animation_frame(&callback(move |_| _ = window().set_timeout(&action, 0)));
    }
}

/// Tells the page's other scripts of something.
pub fn announce(name: &str, detail: &str) {
    let options = from_json("{}");
    set_property(&options, "detail", &detail.into());
    document().dispatch_event(&CustomEvent::new(name, &options));
}

pub fn now() -> Moment {
    let date = Date::now();
    Moment {
        millis: date.time() as u64,
        offset_minutes: -date.timezone_offset() as i32,
    }
}

/// The intent to open whatever the address bar names.
pub fn visit() -> Intent {
    let fragment = property(&property(&window(), "location"), "hash").as_string();
    let attempt = property(&window().history(), "state").as_f64();
    Intent::Visit(fragment.unwrap_or_default(), attempt.map(|id| id as u64))
}

pub fn random_bits() -> u64 {
    let half = || (sys::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub fn matches_media(query: &str) -> bool {
    property(&call(&window(), "matchMedia", &[&query.into()]), "matches").is_truthy()
}

pub fn is_at_top() -> bool {
    property(&window(), "scrollY").is_falsy()
}
