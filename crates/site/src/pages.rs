//! The HTML pages: the front page, each game's own, and each game's rules alone.

use askama::Template;
use fairdeal_engine::Game;
use fairdeal_words::{Language, names, say};

use crate::assets::ASSETS;
use crate::base_url::BaseUrl;
use crate::edition::Edition;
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

fn file(head: &Head, page: &impl Template) -> File {
    File::fixed(&head.path(), head.edition.render(page))
}

pub fn front(edition: &Edition, options: Options) -> File {
    let head = &Head::new("index.html", "", edition, options);
    file(head, &FrontPage { head })
}

/// The game's table, with its rules below.
pub fn game(game: Game, edition: &Edition, options: Options) -> File {
    let listed = &format!("{game}/");
    let head = &Head::new(&format!("{game}/index.html"), listed, edition, options);
    let about = games::about(game);
    let table = "";
    let prose = (about.prose)(&Facts { game, head, table });
    let page = GamePage {
        head,
        game,
        about,
        prose,
    };
    file(head, &page)
}

/// The game's rules alone.
pub fn rules(game: Game, edition: &Edition, options: Options) -> File {
    let listed = &format!("{game}/");
    let head = &Head::new(&format!("rules/{game}.html"), listed, edition, options);
    let about = games::about(game);
    let table = &format!("../{game}/");
    let prose = (about.prose)(&Facts { game, head, table });
    let page = RulesPage {
        head,
        game,
        about,
        prose,
    };
    file(head, &page)
}

pub fn sitemap(base: &BaseUrl) -> File {
    File::fixed("sitemap.xml", Sitemap { base }.to_string())
}
