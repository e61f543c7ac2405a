//! Text and controls, described without any one platform's elements.

use std::ops::Deref;

use fairdeal_engine::Suit;

use crate::intent::{FileFault, Intent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Reset,
    New,
    Rules,
    Daily,
    Learn,
    Coach,
    Statistics,
    Settings,
    More,
    Close,
    Back,
    Forward,
    Play,
    Pause,
    Suit(Suit),
}

#[derive(Clone, Debug)]
pub enum Kind {
    Group,
    Text,
    /// A group that may be too large for its place, and so can be scrolled by the keyboard.
    Scroller,
    /// Text that is read out when it changes.
    Status,
    /// A group that is read out at once when it changes.
    Alert,
    Timer,
    Heading(u8),
    /// Something whose name says all that it shows.
    Picture,
    /// Without an intent it is disabled.
    Button,
    /// A button that shows and hides something.
    Disclosure,
    /// Its detail is where it leads.
    Link,
    Checkbox,
    /// Radio buttons, under its text.
    Choices,
    Radio,
    /// Options, under its text.
    Menu,
    Option,
    /// Its detail is its value. Without a way to send that, it can only be copied from.
    Field(Option<fn(String) -> Intent>),
    TextArea(fn(String) -> Intent),
    /// A button that opens a file of at most so many bytes.
    File(fn(Result<String, FileFault>) -> Intent, usize),
    /// Children folded away under its text.
    Details,
    List,
    Item,
    Table,
    Row,
    RowHeading,
    ColumnHeading,
    Cell,
    /// A bar of this many percent.
    Bar(u32),
    /// A place in a line of moves, and the line's length.
    Slider(usize, usize),
    /// A line through these percentages.
    Graph(Vec<u8>),
    /// A sample of a look: what kind, and which.
    Swatch(&'static str, &'static str),
}

#[derive(Clone, Debug)]
pub struct Parts {
    pub kind: Kind,
    pub text: String,
    /// What a screen reader calls it, if not its text.
    pub name: String,
    /// A second, smaller line; but see [`Kind`].
    pub detail: String,
    /// Words that the styles know it by.
    pub style: &'static str,
    /// What makes it the same control as in the last scene, if its name may have changed.
    pub key: &'static str,
    pub icon: Option<Icon>,
    /// Checked, chosen or open.
    pub is_on: bool,
    pub intent: Option<Intent>,
    pub children: Vec<Widget>,
}

/// Boxed, because building by value would otherwise copy the parts at every step.
#[derive(Clone, Debug)]
pub struct Widget(Box<Parts>);

impl Deref for Widget {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Widget {
    pub(crate) fn new(kind: Kind, text: &str) -> Widget {
        Widget(Box::new(Parts {
            kind,
            text: text.into(),
            name: String::new(),
            detail: String::new(),
            style: "",
            key: "",
            icon: None,
            is_on: false,
            intent: None,
            children: Vec::new(),
        }))
    }

    pub(crate) fn named(mut self, name: &str) -> Widget {
        self.0.name = name.into();
        self
    }

    pub(crate) fn detail(mut self, detail: &str) -> Widget {
        self.0.detail = detail.into();
        self
    }

    pub(crate) fn style(mut self, style: &'static str) -> Widget {
        self.0.style = style;
        self
    }

    pub(crate) fn key(mut self, key: &'static str) -> Widget {
        self.0.key = key;
        self
    }

    pub(crate) fn icon(mut self, icon: Icon) -> Widget {
        self.0.icon = Some(icon);
        self
    }

    pub(crate) fn on(mut self, is_on: bool) -> Widget {
        self.0.is_on = is_on;
        self
    }

    pub(crate) fn sends(mut self, intent: Intent) -> Widget {
        self.0.intent = Some(intent);
        self
    }

    pub(crate) fn enabled(mut self, is_enabled: bool) -> Widget {
        self.0.intent = self.0.intent.filter(|_| is_enabled);
        self
    }

    pub(crate) fn with(mut self, child: Widget) -> Widget {
        self.add(child);
        self
    }

    pub(crate) fn with_if(self, is_wanted: bool, child: Widget) -> Widget {
        if is_wanted { self.with(child) } else { self }
    }

    pub(crate) fn add(&mut self, child: Widget) {
        self.0.children.push(child);
    }
}

pub(crate) fn group(style: &'static str) -> Widget {
    Widget::new(Kind::Group, "").style(style)
}

pub(crate) fn text(text: &str) -> Widget {
    Widget::new(Kind::Text, text)
}

pub(crate) fn aside(words: &str) -> Widget {
    text(words).style("aside")
}

pub(crate) fn heading(text: &str) -> Widget {
    Widget::new(Kind::Heading(3), text)
}

/// A number over what it counts.
pub(crate) fn figure(number: &str, name: &str) -> Widget {
    text(number).detail(name).style("figure")
}

pub(crate) fn button(label: &str, intent: Intent) -> Widget {
    Widget::new(Kind::Button, label).sends(intent)
}

pub(crate) fn primary(label: &str, intent: Intent) -> Widget {
    button(label, intent).style("primary")
}

/// A button that shows only its icon.
pub(crate) fn round(label: &str, icon: Icon, intent: Intent) -> Widget {
    button(label, intent).icon(icon).style("round")
}

pub(crate) fn link(label: &str, to: &str) -> Widget {
    Widget::new(Kind::Link, label).detail(to)
}

pub(crate) fn radio(label: &str, is_on: bool, intent: Intent) -> Widget {
    Widget::new(Kind::Radio, label).on(is_on).sends(intent)
}

/// `value` tells it from the menu's other options.
pub(crate) fn option(label: &str, value: &str, is_on: bool, intent: Intent) -> Widget {
    (Widget::new(Kind::Option, label).detail(value))
        .on(is_on)
        .sends(intent)
}
