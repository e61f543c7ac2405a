//! Text and controls, described without any one platform's elements.

use std::ops::Deref;

use fairdeal_engine::{Card, Suit};
use fairdeal_player::{Back, Cloth, DailyState, Deck};
use fairdeal_words::{Language, Phrase};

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
    DailyWon,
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

/// One of the ways that the table can look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Deck(Deck),
    Back(Back),
    Cloth(Cloth),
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
    Heading {
        level: u8,
    },
    /// Something whose name says all that it shows.
    Picture,
    /// A card of the stock's strip that the player has seen. Its name says all that it shows.
    SeenCard(Card),
    /// Without an intent it is disabled.
    Button,
    /// A button that shows how today's deal stands, and says so in its description.
    DailyButton {
        state: DailyState,
        description: Phrase,
    },
    Disclosure {
        is_open: bool,
    },
    /// If it has an intent, a plain click sends that and the page stays.
    Link {
        to: String,
    },
    Checkbox {
        is_checked: bool,
    },
    /// Radio buttons, under its text.
    Choices,
    Radio {
        is_checked: bool,
    },
    /// Options, under its text.
    Menu,
    Option {
        /// Tells it from the menu's other options.
        value: String,
        is_chosen: bool,
    },
    /// Enter sends its intent.
    NumberField {
        value: String,
        on_input: fn(String) -> Intent,
    },
    TextArea {
        value: String,
        on_input: fn(String) -> Intent,
    },
    /// A field that can only be copied from.
    Copyable {
        value: Phrase,
    },
    /// A button that opens a file.
    File {
        most_bytes: usize,
        on_open: fn(Result<String, FileFault>) -> Intent,
    },
    /// Children folded away under its text.
    Details,
    List,
    Item,
    Table,
    Row,
    RowHeading,
    ColumnHeading,
    Cell,
    Bar {
        percent: u32,
    },
    /// A place in a line of moves.
    Slider {
        place: usize,
        length: usize,
        spoken_place: Phrase,
        on_slide: fn(usize) -> Intent,
    },
    Graph {
        percentages: Vec<u8>,
    },
    /// A sample of a look.
    Swatch(Look),
}

#[derive(Clone, Debug)]
pub struct WidgetParts {
    pub kind: Kind,
    pub text: Phrase,
    /// What a screen reader calls it, if not its text.
    pub name: Phrase,
    /// A second, smaller line.
    pub detail: Phrase,
    /// Words that the styles know it by.
    pub style: &'static str,
    /// What makes it the same control as in the last scene, if its name may have changed.
    pub key: &'static str,
    pub icon: Option<Icon>,
    /// The language of its text, if that need not be the page's.
    pub language: Option<Language>,
    pub intent: Option<Intent>,
    /// Whether a double tap on it means two presses. On any other control it means one.
    pub repeats: bool,
    pub children: Vec<Widget>,
}

/// Boxed, because building by value would otherwise copy the parts at every step.
#[derive(Clone, Debug)]
pub struct Widget(Box<WidgetParts>);

impl Deref for Widget {
    type Target = WidgetParts;

    fn deref(&self) -> &WidgetParts {
        &self.0
    }
}

impl Widget {
    pub(crate) fn new(kind: Kind, text: Phrase) -> Widget {
        Widget(Box::new(WidgetParts {
            kind,
            text,
            name: Phrase::default(),
            detail: Phrase::default(),
            style: "",
            key: "",
            icon: None,
            language: None,
            intent: None,
            repeats: false,
            children: Vec::new(),
        }))
    }

    /// A widget with no text of its own.
    pub(crate) fn bare(kind: Kind) -> Widget {
        Widget::new(kind, Phrase::default())
    }

    pub(crate) fn named(mut self, name: Phrase) -> Widget {
        self.0.name = name;
        self
    }

    pub(crate) fn detail(mut self, detail: Phrase) -> Widget {
        self.0.detail = detail;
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

    pub(crate) fn in_language(mut self, language: Language) -> Widget {
        self.0.language = Some(language);
        self
    }

    pub(crate) fn sends(mut self, intent: impl Into<Intent>) -> Widget {
        self.0.intent = Some(intent.into());
        self
    }

    pub(crate) fn repeating(mut self) -> Widget {
        self.0.repeats = true;
        self
    }

    pub(crate) fn enabled(mut self, is_enabled: bool) -> Widget {
        if !is_enabled {
            self.0.intent = None;
        }
        self
    }

    pub(crate) fn with(mut self, child: Widget) -> Widget {
        self.add(child);
        self
    }

    pub(crate) fn with_if(self, is_wanted: bool, child: Widget) -> Widget {
        if is_wanted { self.with(child) } else { self }
    }

    pub(crate) fn with_all(mut self, children: impl IntoIterator<Item = Widget>) -> Widget {
        for child in children {
            self.add(child);
        }
        self
    }

    pub(crate) fn add(&mut self, child: Widget) {
        self.0.children.push(child);
    }
}

pub(crate) fn group(style: &'static str) -> Widget {
    Widget::bare(Kind::Group).style(style)
}

pub(crate) fn text(words: Phrase) -> Widget {
    Widget::new(Kind::Text, words)
}

pub(crate) fn aside(words: Phrase) -> Widget {
    text(words).style("aside")
}

pub(crate) fn heading(words: Phrase) -> Widget {
    Widget::new(Kind::Heading { level: 3 }, words)
}

/// A number over what it counts.
pub(crate) fn figure(number: Phrase, name: Phrase) -> Widget {
    text(number).detail(name).style("figure")
}

pub(crate) fn button(label: Phrase, intent: impl Into<Intent>) -> Widget {
    Widget::new(Kind::Button, label).sends(intent)
}

pub(crate) fn primary(label: Phrase, intent: impl Into<Intent>) -> Widget {
    button(label, intent).style("primary")
}

/// A button that shows only its icon.
pub(crate) fn round(label: Phrase, icon: Icon, intent: impl Into<Intent>) -> Widget {
    button(label, intent).icon(icon).style("round")
}

pub(crate) fn link(label: Phrase, to: String) -> Widget {
    Widget::new(Kind::Link { to }, label)
}

pub(crate) fn radio(label: Phrase, is_checked: bool, intent: impl Into<Intent>) -> Widget {
    Widget::new(Kind::Radio { is_checked }, label).sends(intent)
}

pub(crate) fn option(
    label: Phrase,
    value: impl ToString,
    is_chosen: bool,
    intent: impl Into<Intent>,
) -> Widget {
    let value = value.to_string();
    Widget::new(Kind::Option { value, is_chosen }, label).sends(intent)
}
