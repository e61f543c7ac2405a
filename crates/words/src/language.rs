//! The languages that the site is in.

include!(concat!(env!("OUT_DIR"), "/sources.rs"));

#[derive(Debug, PartialEq, Eq, Hash)]
struct Row {
    id: &'static str,
    name: &'static str,
    invitation: &'static str,
}

const fn row(id: &'static str, name: &'static str, invitation: &'static str) -> Row {
    Row {
        id,
        name,
        invitation,
    }
}

/// Each language's folder under `locales/`, and the words that offer it before that is fetched.
const ROWS: &[Row] = &[
    row("en", "English", "Play in English"),
    row("de", "Deutsch", "Auf Deutsch spielen"),
    row("es", "Español", "Jugar en español"),
    row("fr", "Français", "Jouer en français"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static Row);

impl Language {
    pub const ENGLISH: Language = Language(&ROWS[0]);

    /// English is first.
    pub fn all() -> impl Iterator<Item = Language> {
        ROWS.iter().map(Language)
    }

    /// The language of a tag such as `de` or `de-AT`.
    pub fn of(tag: &str) -> Option<Language> {
        let id = tag.split('-').next()?;
        Language::all().find(|language| language.id().eq_ignore_ascii_case(id))
    }

    /// Its name in addresses, in storage and among the assets.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// What a page or a screen reader is told.
    pub fn tag(self) -> &'static str {
        if self == Language::ENGLISH {
            return "en-GB";
        }
        self.id()
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn invitation(self) -> &'static str {
        self.0.invitation
    }

    /// Where its pages are, from the site's root: `de/`, or nothing for English.
    pub fn folder(self) -> String {
        if self == Language::ENGLISH {
            return String::new();
        }
        format!("{}/", self.id())
    }

    /// The name of its own copy of an asset.
    pub fn asset(self, name: &str) -> String {
        format!("{}/{name}", self.id())
    }

    /// The name of the asset that holds its [`Language::table_source`].
    pub fn words_asset(self) -> String {
        self.asset("words.ftl")
    }

    /// The messages of the table and the command line. A page fetches them, and never calls this.
    pub fn table_source(self) -> &'static str {
        sources(self.id()).0
    }

    /// The prose of the site's pages.
    pub fn pages_source(self) -> &'static str {
        sources(self.id()).1
    }
}
