//! Declares each English message and its arguments to the compiler, so that `say!` can be checked.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

const ENGLISH: &str = "locales/en";
/// Areas whose names start with this are written into the site's pages, and never downloaded.
const PAGES: &str = "pages";

/// What a message mentions.
#[derive(Default)]
struct Mentions {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Mentions {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                for variant in variants {
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

/// A message's own arguments, and those of the messages that it quotes.
fn arguments(id: &str, messages: &BTreeMap<String, Mentions>) -> Result<BTreeSet<String>, String> {
    let mentions = messages
        .get(id)
        .ok_or(format!("there is no message {id}"))?;
    let mut all = mentions.arguments.clone();
    for quoted in &mentions.messages {
        all.extend(arguments(quoted, messages)?);
    }
    Ok(all)
}

fn declarations(messages: &BTreeMap<String, Mentions>) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for id in messages.keys() {
        let name = id.replace('-', "_");
        writeln!(code, "pub struct r#{name} {{")?;
        for argument in arguments(id, messages)? {
            writeln!(code, "    pub r#{argument}: (),")?;
        }
        writeln!(code, "}}\nimpl r#{name} {{ pub const ID: &str = {id:?}; }}")?;
    }
    Ok(code)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(ENGLISH)? {
        paths.push(entry?.path());
    }
    paths.sort();

    let mut messages = BTreeMap::new();
    let mut for_table = String::new();
    let mut for_pages = String::new();
    for path in paths {
        let source = fs::read_to_string(&path)?;
        let area = parser::parse_runtime(source.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in &area.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let mut mentions = Mentions::default();
            mentions.read_pattern(message.value.as_ref().ok_or(format!("{id} has no text"))?);
            if messages.insert(id.to_owned(), mentions).is_some() {
                return Err(format!("there are two messages named {id}").into());
            }
        }
        // Written out again, an area has lost its comments.
        if path.file_name().is_some_and(is_for_pages) {
            for_pages += &serializer::serialize(&area);
        } else {
            for_table += &serializer::serialize(&area);
        }
    }

    let out = env::var("OUT_DIR")?;
    let out = Path::new(&out);
    fs::write(out.join("messages.rs"), declarations(&messages)?)?;
    fs::write(out.join("table.ftl"), for_table)?;
    fs::write(out.join("pages.ftl"), for_pages)?;
    Ok(())
}

fn is_for_pages(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(PAGES)
}
