//! An element, with changes that are skipped when they would change nothing.

use std::ops::Deref;

use crate::browser::{call, from_json};
use crate::sys::{Element, document};

#[derive(Clone)]
pub struct El(Element);

impl Deref for El {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.0
    }
}

impl From<Element> for El {
    fn from(element: Element) -> El {
        El(element)
    }
}

impl El {
    pub fn new(tag: &str) -> El {
        document().create_element(tag).into()
    }

    /// Sets an attribute, or removes it if `value` is empty.
    pub fn set(&self, name: &str, value: &str) {
        if self.get_attribute(name).unwrap_or_default() == value {
            return;
        }
        match value {
            "" => self.remove_attribute(name),
            _ => self.set_attribute(name, value),
        }
    }

    pub fn set_flag(&self, name: &str, is_on: bool) {
        self.set(name, if is_on { "true" } else { "" });
    }

    pub fn set_style(&self, name: &str, value: &str) {
        self.style().set_property(name, value);
    }

    pub fn take_focus(&self) {
        call(self, "focus", &[&from_json(r#"{"preventScroll":true}"#)]);
    }
}
