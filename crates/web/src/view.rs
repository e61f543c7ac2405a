//! Builds elements, and keeps them in step with signals.
//!
//! The signals are Leptos's. Its view layer is left out, because it adds a third to the download
//! that a first game waits for.

use std::ops::Deref;

use reactive_graph::effect::RenderEffect;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

pub use reactive_graph::computed::Memo;
pub use reactive_graph::graph::untrack;
pub use reactive_graph::owner::{LocalStorage, StoredValue};
pub use reactive_graph::prelude::*;
pub use reactive_graph::signal::{RwSignal, Trigger};

use crate::browser::listen;
pub use crate::browser::{document, window};

/// Runs `action` now, and again after any signal that it read changes. It ends when the effect
/// that it was made in runs again.
pub fn effect(action: impl FnMut() + 'static) {
    fn start(mut action: Box<dyn FnMut()>) {
        StoredValue::new_local(RenderEffect::new(move |_| action()));
    }
    start(Box::new(action));
}

/// Whether an event happened inside something that matches `selector`.
pub fn happened_in(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// An element. Methods that take `self` build it, and those named `set` change it.
#[derive(Clone)]
pub struct El(HtmlElement);

impl Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

pub fn el(tag: &str) -> El {
    El(document()
        .create_element(tag)
        .unwrap_throw()
        .unchecked_into())
}

pub fn div(class: &str) -> El {
    el("div").class(class)
}

impl El {
    pub fn attr(self, name: &str, value: &str) -> El {
        self.set(name, value);
        self
    }

    pub fn class(self, class: &str) -> El {
        self.attr("class", class)
    }

    pub fn role(self, role: &str) -> El {
        self.attr("role", role)
    }

    pub fn labelled(self, role: &str, label: &str) -> El {
        self.role(role).attr("aria-label", label)
    }

    pub fn style(self, name: &str, value: &str) -> El {
        self.set_style(name, value);
        self
    }

    pub fn text(self, text: &str) -> El {
        _ = self.append_with_str_1(text);
        self
    }

    /// For our own drawings only. Anything that a player wrote goes through `text`.
    pub fn svg(self, markup: &str) -> El {
        _ = self.insert_adjacent_html("beforeend", markup);
        self
    }

    pub fn child(self, child: El) -> El {
        _ = self.append_child(&child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::child)
    }

    pub fn on(self, event: &str, handler: impl Fn(&El) + 'static) -> El {
        listen(&self, event, move |event: Event| {
            handler(&El(event.current_target().unwrap_throw().unchecked_into()));
        });
        self
    }

    pub fn live(self, mut update: impl FnMut(&El) + 'static) -> El {
        let element = self.clone();
        effect(move || update(&element));
        self
    }

    pub fn live_attr(self, name: &'static str, value: impl Fn() -> String + 'static) -> El {
        self.live(move |element| element.set(name, &value()))
    }

    pub fn live_text(self, text: impl Fn() -> String + 'static) -> El {
        self.live(move |element| element.set_text(&text()))
    }

    /// Children that are made afresh whenever what they read changes.
    pub fn live_children(self, children: impl Fn() -> Vec<El> + 'static) -> El {
        self.live(move |element| element.set_children(children()))
    }

    /// Sets an attribute, or removes it if `value` is empty.
    pub fn set(&self, name: &str, value: &str) {
        if value.is_empty() {
            _ = self.remove_attribute(name);
        } else if self.get_attribute(name).as_deref() != Some(value) {
            _ = self.set_attribute(name, value);
        }
    }

    /// Leaves equal text alone, so that a live region does not repeat itself.
    pub fn set_text(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
    }

    pub fn set_children(&self, children: Vec<El>) {
        self.set_text_content(None);
        self.clone().children(children);
    }

    pub fn set_style(&self, name: &str, value: &str) {
        _ = self.0.style().set_property(name, value);
    }

    pub fn set_pixels(&self, name: &str, pixels: i32) {
        self.set_style(name, &format!("{pixels}px"));
    }

    pub fn set_class(&self, class: &str, on: bool) {
        _ = self.class_list().toggle_with_force(class, on);
    }

    /// Makes this a button called `name`, or with an empty name hides it from screen readers.
    pub fn expose(&self, name: &str) {
        let hidden = name.is_empty();
        self.set("aria-label", name);
        self.set("role", if hidden { "" } else { "button" });
        self.set("tabindex", if hidden { "" } else { "-1" });
        self.set("aria-hidden", if hidden { "true" } else { "" });
    }

    fn property(&self, name: &str) -> JsValue {
        js_sys::Reflect::get(self, &name.into()).unwrap_or_default()
    }

    /// What a field or a menu holds.
    pub fn value(&self) -> String {
        self.property("value").as_string().unwrap_or_default()
    }

    pub fn is_checked(&self) -> bool {
        self.property("checked").is_truthy()
    }

    pub fn set_property(&self, name: &str, value: JsValue) {
        if self.property(name) != value {
            _ = js_sys::Reflect::set(self, &name.into(), &value);
        }
    }
}
