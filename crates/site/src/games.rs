//! What the site says of each game.

use askama::Template;
use fairdeal_engine::Game;
use fairdeal_words::{Phrase, names, say};

use crate::figures::Figures;
use crate::head::Head;
use crate::odds::{coach_odds, odds};
use crate::{diagram, filters};

#[derive(Clone)]
pub struct AboutGame {
    /// What people search for.
    pub title: Phrase,
    pub blurb: Phrase,
    /// The rules in a sentence.
    pub in_brief: Phrase,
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
            facts.head.edition.render(&Prose { facts })
        }
    };
}

pub fn about(game: Game) -> AboutGame {
    let all: [AboutGame; Game::COUNT] = [
        AboutGame {
            title: say!(page_british_canister_title),
            blurb: say!(page_british_canister_blurb),
            in_brief: say!(page_british_canister_in_brief),
            prose: prose!("games/british-canister.html"),
        },
        AboutGame {
            title: say!(page_canfield_title),
            blurb: say!(page_canfield_blurb),
            in_brief: say!(page_canfield_in_brief),
            prose: prose!("games/canfield.html"),
        },
        AboutGame {
            title: say!(page_american_canister_title),
            blurb: say!(page_american_canister_blurb),
            in_brief: say!(page_american_canister_in_brief),
            prose: prose!("games/american-canister.html"),
        },
        AboutGame {
            title: say!(page_canister_title),
            blurb: say!(page_canister_blurb),
            in_brief: say!(page_canister_in_brief),
            prose: prose!("games/canister.html"),
        },
        AboutGame {
            title: say!(page_superior_canfield_title),
            blurb: say!(page_superior_canfield_blurb),
            in_brief: say!(page_superior_canfield_in_brief),
            prose: prose!("games/superior-canfield.html"),
        },
    ];
    all[game.index()].clone()
}

/// What a game's prose may refer to.
pub struct Facts<'a> {
    pub game: Game,
    pub head: &'a Head<'a>,
    /// The way from this page to the one with the game's table.
    pub table: &'a str,
}

impl Facts<'_> {
    fn in_brief(&self) -> Phrase {
        about(self.game).in_brief
    }

    fn odds(&self) -> Option<Figures> {
        odds(self.game.rules()).map(Figures)
    }

    /// How often the coach wins without peeking, if that has been surveyed.
    fn coach_odds(&self) -> Option<Figures> {
        coach_odds(self.game.rules()).map(Figures)
    }

    /// The odds with one house rule, if they have been surveyed.
    fn odds_with(&self, key: &str, value: &str) -> Option<Figures> {
        odds(self.game.rules().with_value(key, value)?).map(Figures)
    }

    /// The attributes of an `<img>` that shows the diagram `name`.
    fn picture(&self, name: &str) -> String {
        let (file, (width, height)) = diagram::find(name);
        let source = self.head.assets() + &self.head.language().asset(&file);
        format!(r#"src="{source}" width="{width}" height="{height}""#)
    }
}

#[test]
fn the_rules_in_brief_are_those_that_the_engine_plays() {
    let english = fairdeal_words::Catalogue::english_with_pages();
    for &game in Game::ALL {
        assert_eq!(english.plain(&about(game).in_brief), game.rules().summary());
    }
}
