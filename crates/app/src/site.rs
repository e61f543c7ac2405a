//! What the model is told of the site that it runs on.

use std::rc::Rc;

use fairdeal_engine::{Game, Rules};
use fairdeal_words::Catalogue;

#[derive(Clone)]
pub struct Site {
    /// The address of the site's root, with its slash.
    pub root: String,
    /// The game whose own page was loaded, or `None` for the front page.
    pub game: Option<Game>,
    pub feedback: Option<String>,
    pub odds: Vec<RoundOdds>,
    /// The player's language. The model uses it only to tell how long a caption takes to read.
    pub words: Rc<Catalogue>,
}

/// About `won` in every `shuffles` can be won under `rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundOdds {
    pub rules: Rules,
    pub won: u32,
    pub shuffles: u32,
}
