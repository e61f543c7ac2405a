//! A description of some elements, which changes the last one's elements as little as it can.

use super::action::Action;
use super::element::El;

#[derive(PartialEq)]
struct Attribute {
    name: &'static str,
    value: String,
}

#[derive(Default)]
struct Parts {
    tag: &'static str,
    /// An old node gives its element to the new one with the same tag and key.
    key: String,
    attributes: Vec<Attribute>,
    /// A node has text, or markup of the site's own, or children.
    text: String,
    markup: String,
    children: Vec<Node>,
    /// What the player can change too, and so is compared with the element itself.
    value: Option<String>,
    is_checked: Option<bool>,
    action: Option<Action>,
    element: Option<El>,
}

/// Boxed, because building by value would otherwise copy the parts at every step.
pub struct Node(Box<Parts>);

pub fn node(tag: &'static str) -> Node {
    Node(Box::new(Parts {
        tag,
        ..Parts::default()
    }))
}

impl Node {
    pub fn attr(mut self, name: &'static str, value: &str) -> Node {
        if !value.is_empty() {
            let value = value.into();
            self.0.attributes.push(Attribute { name, value });
        }
        self
    }

    pub fn flag(self, name: &'static str, is_on: bool) -> Node {
        self.attr(name, if is_on { "true" } else { "" })
    }

    pub fn class(self, class: &str) -> Node {
        self.attr("class", class)
    }

    /// Gives it each class that is on.
    pub fn classes(self, classes: &[(&str, bool)]) -> Node {
        let on = classes.iter().filter(|(_, is_on)| *is_on);
        let names: Vec<&str> = on.map(|(name, _)| *name).collect();
        self.class(&names.join(" "))
    }

    pub fn key(mut self, key: &str) -> Node {
        self.0.key = key.into();
        self
    }

    pub fn text(mut self, text: &str) -> Node {
        self.0.text = text.into();
        self
    }

    pub fn markup(mut self, markup: String) -> Node {
        self.0.markup = markup;
        self
    }

    pub fn value(mut self, value: &str) -> Node {
        self.0.value = Some(value.into());
        self
    }

    pub fn checked(mut self, is_checked: bool) -> Node {
        self.0.is_checked = Some(is_checked);
        self
    }

    pub fn action(mut self, action: impl Into<Option<Action>>) -> Node {
        self.0.action = action.into();
        self
    }

    pub fn child(mut self, child: Node) -> Node {
        self.0.children.push(child);
        self
    }

    pub fn children(mut self, mut children: Vec<Node>) -> Node {
        self.0.children.append(&mut children);
        self
    }

    /// Stands for an element that was made elsewhere.
    pub fn adopting(mut self, element: &El) -> Node {
        self.0.element = Some(element.clone());
        self
    }

    pub fn action_of(&self, control: &El) -> Option<Action> {
        let element = self.0.element.as_ref()?;
        if element == control {
            return self.0.action.clone();
        }
        if !element.holds(control) {
            return None;
        }
        let mut children = self.0.children.iter();
        children.find_map(|child| child.action_of(control))
    }

    /// Makes its elements, for a tree that will never change.
    pub fn build(mut self) -> El {
        let element = El::new(self.0.tag);
        self.0.element = Some(element.clone());
        self.take_over(Parts::default());
        element
    }

    /// Becomes `new`, and makes its elements match.
    pub fn patch(&mut self, new: Node) {
        let old = std::mem::replace(self, new);
        self.take_over(*old.0);
    }

    fn take_over(&mut self, mut old: Parts) {
        let new = &mut *self.0;
        let given = old.element.take().or(new.element.take());
        let element = given.unwrap_or_else(|| El::new(new.tag));
        patch_attributes(&element, &old.attributes, &new.attributes);
        if new.markup != old.markup {
            element.set_inner_html(&new.markup);
            old.children.clear();
        }
        if new.text != old.text {
            element.set_text_content(Some(&new.text));
            old.children.clear();
        }
        patch_children(&element, old.children, &mut new.children);
        if let Some(value) = &new.value {
            element.set_value(value);
        }
        if let Some(is_checked) = new.is_checked {
            element.set_checked(is_checked);
        }
        new.element = Some(element);
    }

    fn stands_for(&self, other: &Node) -> bool {
        self.0.tag == other.0.tag && self.0.key == other.0.key
    }
}

fn patch_attributes(element: &El, old: &[Attribute], new: &[Attribute]) {
    for attribute in old {
        if new.iter().all(|other| other.name != attribute.name) {
            set_attribute(element, attribute.name, "");
        }
    }
    for attribute in new {
        if !old.contains(attribute) {
            set_attribute(element, attribute.name, &attribute.value);
        }
    }
}

fn set_attribute(element: &El, name: &str, value: &str) {
    match name {
        // The content security policy lets scripts set styles, but not the attribute.
        "style" => element.style().set_css_text(value),
        _ => element.change(name, value),
    }
}

/// Moving an element drops its focus, so those that stay in order are not moved.
fn patch_children(parent: &El, old: Vec<Node>, new: &mut [Node]) {
    let mut unclaimed: Vec<Option<Node>> = old.into_iter().map(Some).collect();
    let mut last_in_order = 0;
    let mut are_in_place = Vec::with_capacity(new.len());
    for child in new.iter_mut() {
        let is_match = |old: &Option<Node>| old.as_ref().is_some_and(|old| child.stands_for(old));
        let Some(index) = unclaimed.iter().position(is_match) else {
            child.take_over(Parts::default());
            are_in_place.push(false);
            continue;
        };
        if let Some(old) = unclaimed[index].take() {
            child.take_over(*old.0);
        }
        are_in_place.push(index >= last_in_order);
        last_in_order = last_in_order.max(index);
    }
    for gone in unclaimed.into_iter().flatten() {
        if let Some(element) = &gone.0.element {
            element.remove();
        }
    }
    let mut next: Option<&web_sys::Node> = None;
    for (child, is_in_place) in new.iter().zip(are_in_place).rev() {
        let Some(element) = &child.0.element else {
            continue;
        };
        if !is_in_place {
            // This fails only if a translator or an extension has moved `next`.
            _ = parent.insert_before(element, next);
        }
        next = Some(element);
    }
}
