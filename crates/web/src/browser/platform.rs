//! The window, its events and its clock.

use fairdeal_app::Moment;
use fairdeal_words::Language;
use js_sys::{Date, Function, Math};
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Document, DomParser, EventTarget, MediaQueryList, Response,
    SupportedType, Window,
};

pub fn window() -> Window {
    thread_local! {
        static WINDOW: Window = web_sys::window().expect_throw("the page has a window");
    }
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    thread_local! {
        static DOCUMENT: Document = window().document().expect_throw("the page has a document");
    }
    DOCUMENT.with(Document::clone)
}

/// A function for the browser to keep.
pub fn callback(action: impl Fn(JsValue) + 'static) -> Function {
    let action: Box<dyn Fn(JsValue)> = Box::new(action);
    Closure::wrap(action).into_js_value().unchecked_into()
}

/// Listens for as long as `target` lives. `E` must be the type of the events called `name`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, action: impl Fn(E) + 'static) {
    let listener = callback(move |event| action(event.unchecked_into()));
    _ = target.add_event_listener_with_callback(name, &listener);
}

/// Hears each event called `name` before anything in the page does.
pub fn intercept<E: JsCast>(name: &str, action: impl Fn(E) + 'static) {
    let listener = callback(move |event| action(event.unchecked_into()));
    _ = document().add_event_listener_with_callback_and_bool(name, &listener, true);
}

/// Gives the timer's handle.
pub fn set_timeout(action: &Function, millis: u32) -> Option<i32> {
    let millis = i32::try_from(millis).unwrap_or(i32::MAX);
    let timer = window().set_timeout_with_callback_and_timeout_and_arguments_0(action, millis);
    timer.ok()
}

/// Calls `action` once the next frame is on screen, or soon if the page is hidden and will have none.
pub fn after_paint(action: Function) {
    if document().hidden() {
        set_timeout(&action, 0);
    } else {
        _ = window().request_animation_frame(&callback(move |_| {
            set_timeout(&action, 0);
        }));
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
    let date = Date::new_0();
    Moment {
        millis: date.get_time() as u64,
        offset_minutes: -date.get_timezone_offset() as i32,
    }
}

/// Another page of the site, parsed and not run.
pub async fn fetch_document(address: &str) -> Result<Document, JsValue> {
    let response: Response = window().fetch_with_str(address).await?.unchecked_into();
    let text = response.text()?.await?.as_string().unwrap_or_default();
    DomParser::new()?.parse_from_string(&text, SupportedType::TextHtml)
}

/// The first of the browser's languages that the site is in.
pub fn preferred_language() -> Option<Language> {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::of(&tag.as_string()?))
}

pub fn random_bits() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// A media query, parsed once.
pub struct Media(Option<MediaQueryList>);

impl Media {
    pub fn new(query: &str) -> Media {
        Media(window().match_media(query).ok().flatten())
    }

    pub fn matches(&self) -> bool {
        self.0.as_ref().is_some_and(MediaQueryList::matches)
    }
}
