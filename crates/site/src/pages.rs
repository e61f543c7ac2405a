//! The HTML pages: the one that holds the game, and the rules of each game.

use fairdeal_engine::Game;
use html_escape::encode_double_quoted_attribute as escape;

use crate::diagram::diagram;
use crate::{ASSET_DIRECTORY, CONTENT_SECURITY_POLICY};

/// Replaces each `{name}` in turn, so a value is never searched for an earlier name.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let replace =
        |text: String, (name, value): &(&str, &str)| text.replace(&format!("{{{name}}}"), value);
    values.iter().fold(template.to_owned(), replace)
}

/// What every page's `<head>` holds. `root` leads from the page to the site's root.
fn head(root: &str) -> String {
    // A `<meta>` cannot carry `frame-ancestors`.
    let policy = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "");
    let values = [
        ("policy", &*policy),
        ("root", root),
        ("assets", ASSET_DIRECTORY),
    ];
    fill(include_str!("../templates/head.html"), &values)
}

/// Links to the rules of every game, from the directory `from`.
fn rules_links(from: &str, current: Option<Game>) -> String {
    let link = |&game: &Game| {
        let mark = if Some(game) == current {
            r#" aria-current="page""#
        } else {
            ""
        };
        format!(r#"<a href="{from}{game}.html"{mark}>{}</a>"#, game.name())
    };
    Game::ALL.iter().map(link).collect::<Vec<_>>().join(" ")
}

pub fn index(feedback: Option<&str>) -> String {
    let feedback =
        feedback.map(|url| format!(r#"<meta name="feedback" content="{}">"#, escape(url)));
    fill(
        include_str!("../templates/index.html"),
        &[
            ("head", &head("")),
            ("assets", ASSET_DIRECTORY),
            ("rules", &rules_links("rules/", None)),
            ("feedback", &feedback.unwrap_or_default()),
        ],
    )
}

/// The path of a game's rules page, and its text.
pub fn prose(game: Game) -> (&'static str, &'static str) {
    macro_rules! page {
        ($path:literal) => {
            ($path, include_str!(concat!("../", $path)))
        };
    }
    match game {
        Game::BritishCanister => page!("rules/british-canister.html"),
        Game::Canfield => page!("rules/canfield.html"),
        Game::AmericanCanister => page!("rules/american-canister.html"),
        Game::Canister => page!("rules/canister.html"),
        other => unimplemented!("{other} has no rules page"),
    }
}

pub fn rules(game: Game, prose: &str, feedback: Option<&str>) -> String {
    let demo = format!(
        r#"<p><a class="button" href="../#{game}/demo">Watch a short demonstration on the table</a></p>"#
    );
    let body = (prose.replace("<!--diagram-->", &diagram(game))).replace("<!--demo-->", &demo);
    let feedback = feedback.map(|url| {
        format!(
            r#"<a href="{}" rel="noreferrer">Send feedback</a>"#,
            escape(url)
        )
    });
    fill(
        include_str!("../templates/rules.html"),
        &[
            ("head", &head("../")),
            ("id", game.id()),
            ("name", game.name()),
            ("summary", &game.rules().summary()),
            ("rules", &rules_links("", Some(game))),
            ("body", &body),
            ("feedback", &feedback.unwrap_or_default()),
        ],
    )
}
