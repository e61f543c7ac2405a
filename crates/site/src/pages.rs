//! The HTML pages: the front page, each game's own, and each game's rules alone.

use askama::Template;
use fairdeal_engine::Game;
use fairdeal_words::{names, say};

use crate::assets::ASSETS;
use crate::base_url::BaseUrl;
use crate::file::File;
use crate::games::{self, AboutGame, Facts};
use crate::head::Head;
use crate::options::Options;
use crate::{filters, offline, scripts};

#[derive(Template)]
#[template(path = "front.html")]
struct FrontPage<'a> {
    head: &'a Head<'a>,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    head: &'a Head<'a>,
    game: Game,
    about: AboutGame,
    prose: String,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage<'a> {
    head: &'a Head<'a>,
    game: Game,
    about: AboutGame,
    prose: String,
}

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap<'a> {
    base: &'a BaseUrl,
}

pub fn front(options: Options) -> File {
    let head = &Head::new("index.html".into(), String::new(), options);
    File::text(&head.path, &FrontPage { head })
}

/// The game's table, with its rules below.
pub fn game(game: Game, options: Options) -> File {
    let head = &Head::new(format!("{game}/index.html"), format!("{game}/"), options);
    let about = games::about(game);
    let prose = (about.prose)(&Facts {
        game,
        head,
        table: "",
    });
    File::text(
        &head.path,
        &GamePage {
            head,
            game,
            about,
            prose,
        },
    )
}

/// The game's rules alone.
pub fn rules(game: Game, options: Options) -> File {
    let head = &Head::new(format!("rules/{game}.html"), format!("{game}/"), options);
    let about = games::about(game);
    let table = &format!("../{game}/");
    let prose = (about.prose)(&Facts { game, head, table });
    File::text(
        &head.path,
        &RulesPage {
            head,
            game,
            about,
            prose,
        },
    )
}

pub fn sitemap(base: &BaseUrl) -> File {
    File::text("sitemap.xml", &Sitemap { base })
}
