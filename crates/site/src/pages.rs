//! The HTML pages: the front page, each game's own, and each game's rules alone.

use askama::Template;
use fairdeal_engine::Game;

use crate::art::Deck;
use crate::assets::ASSETS;
use crate::games::{self, Facts};
use crate::{BaseUrl, File, Options, offline, scripts};

/// What every page starts with.
pub struct Head<'a> {
    path: String,
    /// The ways from the page to the site's root and to its assets.
    pub root: &'static str,
    pub assets: String,
    /// The address, from the root, under which search engines should list the page.
    canonical: String,
    options: Options<'a>,
}

impl<'a> Head<'a> {
    fn new(path: String, canonical: String, options: Options<'a>) -> Head<'a> {
        let root = if path.contains('/') { "../" } else { "./" };
        let assets = format!("{root}{}", ASSETS.path(""));
        Head {
            path,
            root,
            assets,
            canonical,
            options,
        }
    }

    /// Each deck's name and digest.
    fn decks(&self) -> [(&str, &str); 2] {
        let digests = ASSETS.digests(|name| name.starts_with("deck-"));
        Deck::ALL.map(|deck| (deck.id(), digests[&*deck.file_name()]))
    }
}

#[derive(Template)]
#[template(path = "front.html")]
struct Front<'a> {
    head: &'a Head<'a>,
}

#[derive(Template)]
#[template(path = "game.html")]
struct Table<'a> {
    head: &'a Head<'a>,
    game: Game,
    prose: String,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    head: &'a Head<'a>,
    game: Game,
    prose: String,
}

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap<'a> {
    base: &'a BaseUrl,
}

pub fn front(options: Options) -> File {
    let head = &Head::new("index.html".into(), String::new(), options);
    File::text(&head.path, &Front { head })
}

/// The page with the game's table and its rules, and the page with the rules alone.
pub fn of_game(game: Game, options: Options) -> [File; 2] {
    let head = |path| Head::new(path, format!("{game}/"), options);
    let prose = |head, table| (games::row(game).prose)(&Facts { game, head, table });
    let (own, rules) = (
        &head(format!("{game}/index.html")),
        &head(format!("rules/{game}.html")),
    );
    let to_table = format!("../{game}/");
    [
        File::text(
            &own.path,
            &Table {
                head: own,
                game,
                prose: prose(own, ""),
            },
        ),
        File::text(
            &rules.path,
            &Rules {
                head: rules,
                game,
                prose: prose(rules, &to_table),
            },
        ),
    ]
}

pub fn sitemap(base: &BaseUrl) -> File {
    File::text("sitemap.xml", &Sitemap { base })
}
