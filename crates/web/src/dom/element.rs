//! An element, with changes that are skipped when they would change nothing.

use std::ops::Deref;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, HtmlInputElement, HtmlSelectElement,
    HtmlTextAreaElement,
};

use crate::browser::document;

#[derive(Clone, PartialEq)]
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
        let element = document().create_element(tag);
        element.expect_throw("the tag is valid").into()
    }

    /// The `<html>` element.
    pub fn root() -> El {
        let root = document().document_element();
        root.expect_throw("the page has a root").into()
    }

    /// What has the focus, unless nothing but the page has.
    pub fn focused() -> Option<El> {
        let active = El::from(document().active_element()?);
        (document().body().as_ref() != Some(&active.0)).then_some(active)
    }

    /// What an event happened in: the nearest element that matches `selector`.
    pub fn around(event: &Event, selector: &str) -> Option<El> {
        let target: Element = event.target()?.dyn_into().ok()?;
        Some(target.closest(selector).ok()??.into())
    }

    /// The first element inside that matches `selector`.
    pub fn find(&self, selector: &str) -> Option<El> {
        Some(self.query_selector(selector).ok()??.into())
    }

    pub fn find_all(&self, selector: &str) -> Vec<El> {
        let Ok(found) = self.query_selector_all(selector) else {
            return Vec::new();
        };
        let nodes = (0..found.length()).filter_map(|index| found.item(index));
        nodes.map(|node| El(node.unchecked_into())).collect()
    }

    pub fn holds(&self, other: &El) -> bool {
        self.contains(Some(other))
    }

    pub fn has_focus_within(&self) -> bool {
        self.contains(document().active_element().as_deref())
    }

    pub fn add(&self, child: &El) {
        _ = self.append_child(child);
    }

    /// Sets an attribute, or removes it if `value` is empty.
    pub fn set(&self, name: &str, value: &str) {
        if self.get_attribute(name).unwrap_or_default() != value {
            self.change(name, value);
        }
    }

    /// Like `set`, for a caller that knows the value to be new.
    pub fn change(&self, name: &str, value: &str) {
        if value.is_empty() {
            _ = self.remove_attribute(name);
        } else {
            _ = self.set_attribute(name, value);
        }
    }

    pub fn set_flag(&self, name: &str, is_on: bool) {
        self.set(name, if is_on { "true" } else { "" });
    }

    pub fn set_style(&self, name: &str, value: &str) {
        _ = self.style().set_property(name, value);
    }

    pub fn take_focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = self.focus_with_options(&options);
    }

    /// Scrolls the positioned element that it is in. Unlike `scrollIntoView`, it never moves the window.
    pub fn centre_in_scroller(&self) {
        if let Some(scroller) = self.offset_parent() {
            let above = (scroller.client_height() - self.offset_height()) / 2;
            let beside = (scroller.client_width() - self.offset_width()) / 2;
            scroller.set_scroll_top(self.offset_top() - above);
            scroller.set_scroll_left(self.offset_left() - beside);
        }
    }

    /// What a field or a menu holds.
    pub fn value(&self) -> String {
        if let Some(input) = self.dyn_ref::<HtmlInputElement>() {
            input.value()
        } else if let Some(menu) = self.dyn_ref::<HtmlSelectElement>() {
            menu.value()
        } else if let Some(area) = self.dyn_ref::<HtmlTextAreaElement>() {
            area.value()
        } else {
            String::new()
        }
    }

    pub fn set_value(&self, value: &str) {
        if self.value() == value {
            return;
        }
        if let Some(input) = self.dyn_ref::<HtmlInputElement>() {
            input.set_value(value);
        } else if let Some(menu) = self.dyn_ref::<HtmlSelectElement>() {
            menu.set_value(value);
        } else if let Some(area) = self.dyn_ref::<HtmlTextAreaElement>() {
            area.set_value(value);
        }
    }

    pub fn set_checked(&self, is_checked: bool) {
        self.unchecked_ref::<HtmlInputElement>()
            .set_checked(is_checked);
    }
}
