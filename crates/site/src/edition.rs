//! The site in one language, under one name.

use std::any::Any;

use askama::Template;
use askama::filters::{Escaper, Html};
use fairdeal_words::{Catalogue, Language};

pub struct Edition {
    pub text: Catalogue,
    /// For messages that are HTML, in which the site's name must be escaped.
    pub markup: Catalogue,
}

impl Edition {
    /// What a template's filters know it by.
    pub const KEY: &str = "edition";

    pub fn new(language: Language, name: &str) -> Edition {
        let mut escaped = String::new();
        Html.write_escaped_str(&mut escaped, name)
            .expect("a string can be written to");
        Edition {
            text: Catalogue::with_pages(language, name),
            markup: Catalogue::with_pages(language, &escaped),
        }
    }

    pub fn language(&self) -> Language {
        self.text.language()
    }

    pub fn render(&self, template: &impl Template) -> String {
        template
            .render_with_values(&(Edition::KEY, self as &dyn Any))
            .expect("the filters are given their edition")
    }
}
