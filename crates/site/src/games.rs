//! What the site says of each game.

use askama::Template;
use fairdeal_coach::{coach_odds, odds};
use fairdeal_engine::Game;

use crate::diagram;
use crate::figures::Figures;
use crate::pages::Head;

pub struct Row {
    /// What people search for.
    pub title: &'static str,
    pub blurb: &'static str,
    pub prose: fn(&Facts) -> String,
}

macro_rules! prose {
    ($path:literal) => {
        |facts| {
            #[derive(Template)]
            #[template(path = $path)]
            struct Prose<'a> {
                facts: &'a Facts<'a>,
            }
            Prose { facts }.to_string()
        }
    };
}

const ROWS: [Row; Game::COUNT] = [
    Row {
        title: "British Canister Solitaire",
        blurb: "Every card is face up and every move counts: a Victorian patience that plays like a puzzle.",
        prose: prose!("games/british-canister.html"),
    },
    Row {
        title: "Canfield Solitaire",
        blurb: "The casino patience that Britain calls Demon. Draw three cards or one, and clear the reserve.",
        prose: prose!("games/canfield.html"),
    },
    Row {
        title: "American Canister Solitaire",
        blurb: "An open patience in which runs move together, and the first empty column decides the game.",
        prose: prose!("games/american-canister.html"),
    },
    Row {
        title: "Canister Solitaire",
        blurb: "The gentlest of the Canister patiences: build down in any suit, with every card in view.",
        prose: prose!("games/canister.html"),
    },
];

pub fn row(game: Game) -> &'static Row {
    &ROWS[game.index()]
}

/// What a game's prose may refer to.
pub struct Facts<'a> {
    pub game: Game,
    pub head: &'a Head<'a>,
    /// The way from this page to the one with the game's table.
    pub table: &'a str,
}

impl Facts<'_> {
    fn odds(&self) -> Option<Figures> {
        odds(self.game.rules()).map(Figures::from)
    }

    /// How often the coach wins without peeking, if that has been surveyed.
    fn coach_odds(&self) -> Option<Figures> {
        coach_odds(self.game.rules()).map(Figures::from)
    }

    /// The odds with one house rule, if they have been surveyed.
    fn odds_with(&self, key: &str, value: &str) -> Option<Figures> {
        odds(self.game.rules().with_value(key, value)?).map(Figures::from)
    }

    /// The attributes of an `<img>` that shows the diagram `name`.
    fn picture(&self, name: &str) -> String {
        let (file, (width, height)) = diagram::find(name);
        format!(
            r#"src="{}{file}" width="{width}" height="{height}""#,
            self.head.assets
        )
    }
}
