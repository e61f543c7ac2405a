//! Small helpers for elements. They write only what has changed, to spare the browser's styling.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub fn div(class: &str) -> HtmlElement {
    let element = document().create_element("div").unwrap_throw();
    element.set_class_name(class);
    element.unchecked_into()
}

/// Sets an attribute, or removes it if `value` is empty.
pub fn set(element: &HtmlElement, name: &str, value: &str) {
    if value.is_empty() {
        _ = element.remove_attribute(name);
    } else if element.get_attribute(name).as_deref() != Some(value) {
        _ = element.set_attribute(name, value);
    }
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    _ = element.style().set_property(name, value);
}

pub fn set_pixels(element: &HtmlElement, name: &str, pixels: i32) {
    set_style(element, name, &format!("{pixels}px"));
}

pub fn set_class(element: &HtmlElement, class: &str, on: bool) {
    _ = element.class_list().toggle_with_force(class, on);
}

/// Makes `element` a button called `name`, or with an empty name hides it from screen readers.
pub fn expose(element: &HtmlElement, name: &str) {
    let hidden = name.is_empty();
    set(element, "aria-label", name);
    set(element, "role", if hidden { "" } else { "button" });
    set(element, "tabindex", if hidden { "" } else { "-1" });
    set(element, "aria-hidden", if hidden { "true" } else { "" });
}
