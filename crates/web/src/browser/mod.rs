//! The few things that the page needs of the platform.

mod files;
mod host;
mod storage;

use fairdeal_app::{Intent, Moment};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Document, Event, EventTarget, Window};

pub use files::{copy, download, read_chosen_file};
pub use host::Host;
pub use storage::{BrowserStorage, check_persistence};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// A property, or `undefined` if it or its owner is missing.
pub fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or_default()
}

pub fn set_property(owner: &JsValue, name: &str, value: &JsValue) {
    _ = Reflect::set(owner, &name.into(), value);
}

/// Calls a method that some browsers lack. It then gives `undefined`.
pub fn call(owner: &JsValue, method: &str, argument: &JsValue) -> JsValue {
    let method: Function = property(owner, method).unchecked_into();
    method.call1(owner, argument).unwrap_or_default()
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
        let (then, on_failure): (Function, _) =
            (property(promise, "then").unchecked_into(), action.clone());
        let failed = callback(move |_| on_failure(None));
        if then
            .call2(
                promise,
                &callback(move |value| action(Some(value))),
                &failed,
            )
            .is_err()
        {
            _ = failed.call0(&JsValue::NULL);
        }
    }
    settle(promise, std::rc::Rc::new(action));
}

/// Listens for as long as `target` lives.
pub fn listen(target: &EventTarget, name: &str, handler: fn(Event)) {
    let function = callback(move |event| handler(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(name, &function);
}

pub fn set_timeout(action: &Function, millis: u32) -> i32 {
    let set = window().set_timeout_with_callback_and_timeout_and_arguments_0(action, millis as i32);
    set.unwrap_or_default()
}

/// Acts once the next frame is on screen, or at once if the page is hidden and will have none.
pub fn after_paint(action: impl Fn() + 'static) {
    let action = callback(move |_| action());
    if document().hidden() {
        set_timeout(&action, 0);
    } else {
        _ = window().request_animation_frame(&callback(move |_| _ = set_timeout(&action, 0)));
    }
}

/// Tells the page's other scripts of something.
pub fn announce(name: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        _ = document().dispatch_event(&event);
    }
}

pub fn now() -> Moment {
    let date = js_sys::Date::new_0();
    Moment {
        millis: date.get_time() as u64,
        offset_minutes: -date.get_timezone_offset() as i32,
    }
}

/// The intent to open whatever the address bar names.
pub fn visit() -> Intent {
    let state = window().history().and_then(|history| history.state());
    let attempt = state.ok().and_then(|state| state.as_f64());
    Intent::Visit(
        window().location().hash().unwrap_or_default(),
        attempt.map(|id| id as u64),
    )
}

pub fn random_bits() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub fn matches_media(query: &str) -> bool {
    (window().match_media(query).ok().flatten()).is_some_and(|query| query.matches())
}

pub fn is_at_top() -> bool {
    property(&window(), "scrollY").is_falsy()
}
