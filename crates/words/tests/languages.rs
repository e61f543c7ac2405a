//! Each language says all that English does, with the same arguments, cards and links.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_engine::Card;
use fairdeal_words::{BRAND, Catalogue, Language, names, say};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
struct Message {
    /// The arguments, messages and cards that are shown, the forms that are named, and the tags.
    parts: BTreeSet<String>,
    /// Arguments that choose between forms. A language may need fewer forms, or more.
    selectors: BTreeSet<String>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let tags = value.split('<').skip(1);
                    let tags = tags.filter_map(|rest| rest.split('>').next());
                    self.parts.extend(tags.map(|tag| format!("<{tag}")));
                }
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(inline) => _ = self.parts.insert(name_of(inline)),
            Expression::Select { selector, variants } => {
                self.selectors.insert(name_of(selector));
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.parts.insert(format!("[{name}]"));
                    }
                    self.read(&variant.value);
                }
            }
        }
    }
}

fn name_of(inline: &InlineExpression<&str>) -> String {
    match inline {
        InlineExpression::VariableReference { id } => format!("${}", id.name),
        InlineExpression::MessageReference { id, .. } => id.name.into(),
        InlineExpression::TermReference { id, .. } => format!("-{}", id.name),
        other => format!("{other:?}"),
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Message> {
    let mut messages = BTreeMap::new();
    for source in [language.table_source(), language.pages_source()] {
        for entry in parser::parse(source).unwrap().body {
            if let Entry::Message(entry) = entry {
                let mut message = Message::default();
                message.read(&entry.value.unwrap());
                messages.insert(entry.id.name, message);
            }
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_parts() {
    let english = messages(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all().skip(1) {
        let mut translated = messages(language);
        let name = language.name();
        for (id, original) in &english {
            let Some(message) = translated.remove(id) else {
                faults.push(format!("{name} lacks {id}"));
                continue;
            };
            // A count that has a form of its own need not be shown in it.
            let has = &message.parts - &original.selectors;
            let wants = &original.parts - &original.selectors;
            if has != wants {
                faults.push(format!("{name}: {id} differs in {:?}", &has ^ &wants));
            }
            let given = &original.parts | &original.selectors;
            if !message.selectors.is_subset(&given) {
                faults.push(format!("{name}: {id} chooses by {:?}", message.selectors));
            }
        }
        faults.extend(translated.keys().map(|id| format!("only {name} has {id}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_folder_is_a_language() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    assert_eq!(folders.count(), Language::all().count());
}

#[test]
fn cards_dates_numbers_and_plurals_follow_the_language() {
    let queen: Card = "QH".parse().unwrap();
    let phrases = [
        names::card(queen),
        names::rank_mark(queen.rank()),
        names::date("2027-03-01".parse().unwrap()),
        names::decimal(123_456, 1),
        say!(move_count, count = 0),
    ];
    let expected = [
        ("de-AT", "Herz-Dame|D|1. März 2027|12.345,6|0 Züge"),
        (
            "es",
            "Reina de corazones|Q|1 de marzo de 2027|12.345,6|0 jugadas",
        ),
        ("FR", "Dame de cœur|D|1er mars 2027|12\u{202f}345,6|0 coup"),
    ];
    for (tag, expected) in expected {
        let language = Language::of(tag).unwrap();
        let words = Catalogue::new(language, language.table_source(), BRAND);
        let said: Vec<String> = phrases.iter().map(|phrase| words.plain(phrase)).collect();
        assert_eq!(said.join("|"), expected);
    }
    assert_eq!(Language::of("nl"), None);
}
