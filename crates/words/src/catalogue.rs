//! Puts a phrase into the words of one language.

use fairdeal_engine::Card;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::phrase::{Argument, Content, Phrase};
use crate::{Language, names, say};

/// The site's name, unless its owner has given it another. A message says `{ -brand }`.
pub const BRAND: &str = "Fairdeal";

/// Stands on both sides of a card's notation while Fluent fills a message. It is a Unicode
/// noncharacter, and is taken out of any text that comes from elsewhere.
const CARD_FENCE: char = '\u{fdd0}';
/// Stands likewise between a number's thousands, as Fluent's formatter cannot be told the language.
const THOUSANDS: char = '\u{fdd1}';

/// A stretch of a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Text(String),
    Card(Card),
}

pub struct Catalogue {
    language: Language,
    brand: String,
    bundle: FluentBundle<FluentResource>,
}

fn in_thousands(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let thousands = in_thousands(number / 1000);
    format!("{thousands}{THOUSANDS}{:03}", number % 1000)
}

fn whole_number<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let sign = if number.value < 0.0 { "−" } else { "" };
    Some(format!("{sign}{}", in_thousands(number.value.abs() as u64)))
}

/// `{ CARD("7H") }` in a message.
fn literal_card<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(card)] => format!("{CARD_FENCE}{card}{CARD_FENCE}").into(),
        _ => FluentValue::Error,
    }
}

fn unfenced(text: &str) -> String {
    text.replace([CARD_FENCE, THOUSANDS], "\u{fffd}")
}

impl Catalogue {
    /// The messages in `source`, for a site called `brand`.
    pub fn new(language: Language, source: &str, brand: &str) -> Catalogue {
        let tag = language.tag().parse().expect("the tag is well formed");
        let mut bundle = FluentBundle::new(vec![tag]);
        // The marks that isolate right-to-left text would be copied along with a link or a result.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(whole_number));
        // As a function's result, the name is never read as Fluent.
        let name = unfenced(brand);
        bundle
            .add_function("BRAND", move |_, _| name.clone().into())
            .and_then(|()| bundle.add_function("CARD", literal_card))
            .expect("the functions are new");
        let source = format!("-brand = {{ BRAND() }}\n{source}");
        let messages = FluentResource::try_new(source).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(messages);
        Catalogue {
            language,
            brand: brand.into(),
            bundle,
        }
    }

    /// All that the table and the command line say.
    pub fn english() -> Catalogue {
        Catalogue::new(Language::ENGLISH, Language::ENGLISH.table_source(), BRAND)
    }

    /// All that the table says, and the prose of the site's pages.
    pub fn with_pages(language: Language, brand: &str) -> Catalogue {
        let source = [language.table_source(), language.pages_source()].concat();
        Catalogue::new(language, &source, brand)
    }

    pub fn english_with_pages() -> Catalogue {
        Catalogue::with_pages(Language::ENGLISH, BRAND)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn brand(&self) -> &str {
        &self.brand
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The phrase as text and cards, for a screen.
    pub fn spans(&self, phrase: &Phrase) -> Vec<Span> {
        let mut spans = Vec::new();
        for (index, piece) in self.fenced(phrase).split(CARD_FENCE).enumerate() {
            let is_card = index % 2 == 1;
            if is_card {
                spans.extend(Card::from_canonical(piece).map(Span::Card));
            } else if !piece.is_empty() {
                spans.push(Span::Text(piece.into()));
            }
        }
        spans
    }

    /// The phrase with each card's full name, for speech, labels and the command line.
    pub fn plain(&self, phrase: &Phrase) -> String {
        let mut plain = String::new();
        for span in self.spans(phrase) {
            match span {
                Span::Text(text) => plain += &text,
                Span::Card(card) => plain += &self.fenced(&names::card(card)),
            }
        }
        plain
    }

    fn fenced(&self, phrase: &Phrase) -> String {
        let Some(content) = phrase.content() else {
            return String::new();
        };
        match content {
            Content::Verbatim(text) => unfenced(text),
            Content::Message { id, arguments } => self.message(id, arguments),
            Content::Series { between, parts } => {
                let parts: Vec<String> = parts.iter().map(|part| self.fenced(part)).collect();
                parts.join(between)
            }
        }
    }

    fn message(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else {
            return id.into();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            values.set(*name, self.value(argument));
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        if text.contains(THOUSANDS) {
            return text.replace(THOUSANDS, &self.fenced(&say!(between_thousands)));
        }
        text.into_owned()
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => unfenced(text).into(),
            Argument::Card(card) => format!("{CARD_FENCE}{card}{CARD_FENCE}").into(),
            Argument::Cards(cards) => self.fenced(&card_list(cards)).into(),
            Argument::Phrase(phrase) => self.fenced(phrase).into(),
        }
    }
}

fn card_list(cards: &[Card]) -> Phrase {
    let mention = |&card: &Card| say!(card_mention, card);
    match cards {
        [] => Phrase::default(),
        [only] => mention(only),
        [others @ .., last] => {
            let others = Phrase::list(others.iter().map(mention));
            say!(list_with_and, others, last = *last)
        }
    }
}
