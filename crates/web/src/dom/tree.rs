//! A description of some elements, which changes the last one's elements as little as it can.

use fairdeal_app::{FileFault, Intent};

use super::El;
use crate::browser::{property, set_property};
use crate::sys::Element;

/// What using a control sends.
#[derive(Clone)]
pub enum Action {
    Press(Intent),
    Toggle(Intent),
    /// The intent for each option's value.
    Choose(Vec<(String, Intent)>),
    Type(fn(String) -> Intent),
    Open(fn(Result<String, FileFault>) -> Intent, usize),
}

#[derive(Default)]
struct Parts {
    tag: &'static str,
    /// An old node gives its element to the new one with the same tag and key.
    key: String,
    attributes: Vec<(&'static str, String)>,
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
            self.0.attributes.push((name, value.into()));
        }
        self
    }

    pub fn class(self, class: &str) -> Node {
        self.attr("class", class)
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

    pub fn action(mut self, action: Option<Action>) -> Node {
        self.0.action = action;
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

    pub fn action_of(&self, control: &Element) -> Option<Action> {
        let element = self
            .0
            .element
            .as_ref()
            .filter(|element| element.contains(Some(control)))?;
        if **element == *control {
            return self.0.action.clone();
        }
        self.0
            .children
            .iter()
            .find_map(|child| child.action_of(control))
    }

    /// Becomes `new`, and makes its elements match.
    pub fn patch(&mut self, new: Node) {
        let old = std::mem::replace(&mut self.0, new.0);
        let new = &mut self.0;
        let given = old.element.or(new.element.take());
        let element = new
            .element
            .insert(given.unwrap_or_else(|| El::new(new.tag)));
        for (name, _) in old
            .attributes
            .iter()
            .filter(|old| new.attributes.iter().all(|new| new.0 != old.0))
        {
            set_attribute(element, name, "");
        }
        for (name, value) in new
            .attributes
            .iter()
            .filter(|new| !old.attributes.contains(new))
        {
            set_attribute(element, name, value);
        }
        let mut old_children = old.children;
        if new.markup != old.markup {
            element.set_inner_html(&new.markup);
            old_children.clear();
        }
        if new.text != old.text {
            element.set_text_content(&new.text);
            old_children.clear();
        }
        patch_children(element, old_children, &mut new.children);
        if let Some(value) = new
            .value
            .as_ref()
            .filter(|value| property(element, "value") != **value)
        {
            set_property(element, "value", &value.into());
        }
        if let Some(is_checked) = new.is_checked {
            set_property(element, "checked", &is_checked.into());
        }
    }
}

fn set_attribute(element: &El, name: &str, value: &str) {
    match name {
        // The content security policy lets scripts set styles, but not the attribute.
        "style" => element.style().set_css_text(value),
        _ => element.set(name, value),
    }
}

/// Moving an element drops its focus, so those that stay in order are not moved.
fn patch_children(parent: &El, old: Vec<Node>, new: &mut [Node]) {
    let mut old: Vec<Option<Node>> = old.into_iter().map(Some).collect();
    let mut earliest = 0;
    let mut are_placed = Vec::with_capacity(new.len());
    for child in new.iter_mut() {
        let is_same = |other: &Option<Node>| {
            (other.as_ref())
                .is_some_and(|other| other.0.tag == child.0.tag && other.0.key == child.0.key)
        };
        let found = old.iter().position(is_same);
        are_placed.push(found >= Some(earliest));
        earliest = found.map_or(earliest, |index| index.max(earliest));
        let mut kept = found
            .and_then(|index| old[index].take())
            .unwrap_or_else(|| node(""));
        kept.patch(std::mem::replace(child, node("")));
        *child = kept;
    }
    for gone in old.into_iter().flatten() {
        gone.0.element.iter().for_each(|element| element.remove());
    }
    let mut next: Option<&Element> = None;
    for (child, is_placed) in new.iter().zip(are_placed).rev() {
        if let Some(element) = &child.0.element {
            if !is_placed {
                _ = parent.insert_before(element, next);
            }
            next = Some(element);
        }
    }
}
