//! An element, with changes that are skipped when they would change nothing.

use std::ops::Deref;

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::browser::{call, document};

#[derive(Clone)]
pub struct El(HtmlElement);

impl Deref for El {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl From<Element> for El {
    fn from(element: Element) -> El {
        El(element.unchecked_into())
    }
}

impl El {
    pub fn new(tag: &str) -> El {
        document().create_element(tag).unwrap_throw().into()
    }

    /// Sets an attribute, or removes it if `value` is empty.
    pub fn set(&self, name: &str, value: &str) {
        if self.get_attribute(name).unwrap_or_default() == value {
            return;
        }
        _ = match value {
            "" => self.remove_attribute(name),
            _ => self.set_attribute(name, value),
        };
    }

    pub fn set_flag(&self, name: &str, is_on: bool) {
        self.set(name, if is_on { "true" } else { "" });
    }

    pub fn set_style(&self, name: &str, value: &str) {
        _ = self.style().set_property(name, value);
    }

    pub fn take_focus(&self) {
        call(
            self,
            "focus",
            &JSON::parse(r#"{"preventScroll":true}"#).unwrap_or_default(),
        );
    }
}
