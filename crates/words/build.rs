//! Joins each language's areas, and declares each English message and its arguments to the
//! compiler, so that `say!` can be checked.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

const LOCALES: &str = "locales";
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

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

/// All the areas of one language.
#[derive(Default)]
struct Locale {
    messages: BTreeMap<String, Mentions>,
    for_table: String,
    for_pages: String,
}

fn read_locale(folder: &Path) -> Result<Locale, Box<dyn Error>> {
    let mut locale = Locale::default();
    for path in sorted_paths(folder)? {
        let source = fs::read_to_string(&path)?;
        let fault = |cause: String| format!("{}: {cause}", path.display());
        let area = parser::parse_runtime(source.as_str())
            .map_err(|(_, errors)| fault(format!("{errors:?}")))?;
        for entry in &area.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let text = message.value.as_ref();
            let mut mentions = Mentions::default();
            mentions.read_pattern(text.ok_or(fault(format!("{id} has no text")))?);
            if locale.messages.insert(id.to_owned(), mentions).is_some() {
                return Err(fault(format!("there are two messages named {id}")).into());
            }
        }
        // Written out again, an area has lost its comments.
        if path.file_name().is_some_and(is_for_pages) {
            locale.for_pages += &serializer::serialize(&area);
        } else {
            locale.for_table += &serializer::serialize(&area);
        }
    }
    Ok(locale)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut arms = String::new();
    for folder in sorted_paths(Path::new(LOCALES))? {
        let id = folder.file_name().unwrap_or_default().to_string_lossy();
        let locale = read_locale(&folder)?;
        if id == "en" {
            fs::write(out.join("messages.rs"), declarations(&locale.messages)?)?;
        }
        fs::write(out.join(format!("{id}-table.ftl")), locale.for_table)?;
        fs::write(out.join(format!("{id}-pages.ftl")), locale.for_pages)?;
        let both = format!(r#"include_str!("{id}-table.ftl"), include_str!("{id}-pages.ftl")"#);
        writeln!(arms, "{id:?} => ({both}),")?;
    }
    let sources = format!(
        r#"fn sources(id: &str) -> (&'static str, &'static str) {{
            match id {{ {arms} _ => panic!("{LOCALES}/{{id}} is missing") }}
        }}"#
    );
    fs::write(out.join("sources.rs"), sources)?;
    Ok(())
}

fn is_for_pages(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(PAGES)
}
