//! A message and its arguments, not yet in any language.

use std::borrow::Cow;
use std::sync::Arc;

use fairdeal_engine::Card;

/// The phrase for a message: `say!(frees, card, column = 3)`.
///
/// A message is named with `_` in place of `-`. An argument with no `=` takes the variable of its
/// own name. A message or an argument that the English catalogue lacks does not compile, and nor
/// does a missing argument.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($message:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::messages::$message { $($name: ()),* };
        $crate::Phrase::message($crate::messages::$message::ID)
            $(.with(stringify!($name), $crate::say!(@value $name $($value)?)))*
    }};
}

/// What fills a gap in a message, or chooses between its forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A quantity. It chooses plurals, and its digits are grouped; a year is given as text.
    Number(i64),
    Text(String),
    Card(Card),
    /// Cards as a list, with "and" before the last.
    Cards(Vec<Card>),
    Phrase(Phrase),
}

/// Something to say. The default says nothing. A scene moves and copies hundreds of these, so each
/// is one pointer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase(Option<Arc<Content>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    Verbatim(String),
    Series {
        between: &'static str,
        parts: Vec<Phrase>,
    },
}

impl Phrase {
    fn of(content: Content) -> Phrase {
        Phrase(Some(Arc::new(content)))
    }

    pub(crate) fn content(&self) -> Option<&Content> {
        self.0.as_deref()
    }

    #[doc(hidden)]
    pub fn message(id: &'static str) -> Phrase {
        Phrase::of(Content::Message {
            id: id.into(),
            arguments: Vec::new(),
        })
    }

    #[doc(hidden)]
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Phrase {
        self.with_argument(name, value.into())
    }

    fn with_argument(mut self, name: &'static str, value: Argument) -> Phrase {
        if let Some(Content::Message { arguments, .. }) = self.0.as_mut().map(Arc::make_mut) {
            arguments.push((name, value));
        }
        self
    }

    /// A message that a data file names. The compiler cannot check it, so a test must.
    pub fn named(id: &str) -> Phrase {
        Phrase::of(Content::Message {
            id: id.to_owned().into(),
            arguments: Vec::new(),
        })
    }

    /// Adds to [`Phrase::cards`] those that the message itself names, as `{ CARD("7H") }`.
    pub fn about(self, cards: &[Card]) -> Phrase {
        self.with("about", cards)
    }

    /// Text that is the same in every language, such as notation, a link or what was typed.
    pub fn verbatim(text: impl Into<String>) -> Phrase {
        Phrase::of(Content::Verbatim(text.into()))
    }

    /// Whole sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::series(" ", &mut parts.into_iter())
    }

    /// Short labels in a row, with a dot between them.
    pub fn facts(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::series(" · ", &mut parts.into_iter())
    }

    /// Names or labels, with a comma between them.
    pub fn list(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::series(", ", &mut parts.into_iter())
    }

    /// Each on a line of its own, for text that is to be copied.
    pub fn lines(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::series("\n", &mut parts.into_iter())
    }

    fn series(between: &'static str, parts: &mut dyn Iterator<Item = Phrase>) -> Phrase {
        let mut parts: Vec<Phrase> = parts.filter(|part| !part.is_empty()).collect();
        if parts.len() > 1 {
            return Phrase::of(Content::Series { between, parts });
        }
        parts.pop().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The cards that it speaks of, in the order of its arguments.
    pub fn cards(&self) -> Vec<Card> {
        let mut cards = Vec::new();
        match self.content() {
            None | Some(Content::Verbatim(_)) => {}
            Some(Content::Series { parts, .. }) => {
                for part in parts {
                    cards.append(&mut part.cards());
                }
            }
            Some(Content::Message { arguments, .. }) => {
                for (_, argument) in arguments {
                    cards.append(&mut argument.cards());
                }
            }
        }
        cards
    }
}

impl Argument {
    fn cards(&self) -> Vec<Card> {
        match self {
            Argument::Number(_) | Argument::Text(_) => Vec::new(),
            Argument::Card(card) => vec![*card],
            Argument::Cards(cards) => cards.clone(),
            Argument::Phrase(phrase) => phrase.cards(),
        }
    }
}

macro_rules! numbers_are_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Argument {
                Argument::Number(number as i64)
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i32);

impl From<i64> for Argument {
    fn from(number: i64) -> Argument {
        Argument::Number(number)
    }
}

/// Chooses between the forms `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(is_so: bool) -> Argument {
        Argument::from(if is_so { "yes" } else { "no" })
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<Card> for Argument {
    fn from(card: Card) -> Argument {
        Argument::Card(card)
    }
}

impl From<&[Card]> for Argument {
    fn from(cards: &[Card]) -> Argument {
        Argument::Cards(cards.into())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Argument {
        Argument::Phrase(phrase)
    }
}
