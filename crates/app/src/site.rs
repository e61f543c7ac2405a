//! What the model is told of the site that it runs on.

use fairdeal_engine::{Game, Rules};
use fairdeal_words::Language;

#[derive(Clone)]
pub struct Site {
    /// The address of the site's root, with its slash.
    pub root: String,
    /// The game whose own page was loaded, or `None` for the front page.
    pub game: Option<Game>,
    pub feedback: Option<String>,
    pub has_share_sheet: bool,
    pub odds: Vec<RoundOdds>,
    /// The language of the page that was loaded.
    pub language: Language,
    /// The first of the browser's languages that the site is in.
    pub browser_language: Option<Language>,
}

/// About `won` in every `shuffles` can be won under `rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundOdds {
    pub rules: Rules,
    pub won: u32,
    pub shuffles: u32,
}
