//! The few things that the page needs of the platform.

mod files;
mod sound;
mod storage;

use std::time::Duration;

use fairdeal_bank::Date;
use reactive_graph::graph::untrack;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, Window};

pub use files::{asset_url, copy, download, fetch_asset, read_chosen_file};
pub use sound::Sound;
pub use storage::{BrowserStorage, ask_to_persist};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn set_timeout(action: impl FnOnce() + 'static, wait: Duration) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    let function = Closure::once_into_js(move || untrack(action));
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        function.unchecked_ref(),
        wait.as_millis() as i32,
    );
}

/// Waits until the next frame is on screen, or briefly if the page is hidden and has none.
pub async fn painted() {
    let frame = js_sys::Promise::new(&mut |resolve, _| {
        let finish = move || _ = resolve.call0(&JsValue::NULL);
        set_timeout(finish.clone(), Duration::from_millis(500));
        let after_frame = Closure::once_into_js(move || set_timeout(finish, Duration::ZERO));
        _ = window().request_animation_frame(after_frame.unchecked_ref());
    });
    _ = frame.await;
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The player's local date at a time in milliseconds since 1970.
pub fn date_at(millis: u64) -> Date {
    let local = js_sys::Date::new(&(millis as f64).into());
    let (month, day) = (local.get_month() as u8 + 1, local.get_date() as u8);
    Date::new(local.get_full_year() as i32, month, day).unwrap_or(Date::FIRST_DAILY)
}

pub fn today() -> Date {
    date_at(now())
}

pub fn random_bits() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// The `content` of a `<meta>` that the site put in the page.
pub fn meta(name: &str) -> Option<String> {
    let tag = document().query_selector(&format!("meta[name={name}]"));
    tag.ok()??.get_attribute("content")
}

/// The page's address with `fragment` in place of its own.
pub fn link(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    [href.split('#').next().unwrap_or_default(), fragment].concat()
}

/// Listens for as long as `target` lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    add_listener(
        target,
        name,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

fn add_listener(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let function =
        Closure::<dyn Fn(Event)>::new(move |event| untrack(|| handler(event))).into_js_value();
    _ = target.add_event_listener_with_callback(name, function.unchecked_ref());
}
