//! The game's name, the ways to the panels, and the running figures.

use crate::view::*;
use fairdeal_engine::{Game, Layout};
use fairdeal_player::words;

use super::icons;
use super::widgets::{icon, icon_button, label, plain_button};
use crate::game::{App, Panel};

/// The casino sold the deck for 52 and paid 5 for each card that reached a foundation.
fn casino_score(cards_up: u8) -> i32 {
    5 * i32::from(cards_up) - 52
}

pub fn rules_page(game: Game) -> String {
    format!("rules/{game}.html")
}

fn subtitle(app: App) -> String {
    let position = app.shown.read();
    let name = if app.is_viewing() {
        "Watching".into()
    } else {
        app.sitting.read().name()
    };
    match position.rules().layout() {
        Layout::Canfield => format!("Base {} · {name}", position.base().name()),
        Layout::Canister => name,
    }
}

pub fn header(app: App) -> El {
    let game = move || app.shown.read().rules().game();
    let picker = plain_button(move || app.show(Panel::Games))
        .attr("title", "Choose a game")
        .live_text(move || game().name().into())
        .live_attr("aria-label", move || {
            format!("{}, choose a game", game().name())
        });
    let rules = (el("a").class("button wide-only"))
        .live_attr("href", move || rules_page(game()))
        .children([icon(icons::RULES), label("Rules")]);
    let openers = [
        ("Daily", icons::DAILY, Panel::Daily),
        ("Coach", icons::COACH, Panel::Coach),
        ("Statistics", icons::STATISTICS, Panel::Statistics),
        ("Settings", icons::SETTINGS, Panel::Settings),
        ("More", icons::MORE, Panel::More),
    ];
    let opener = |(name, path, panel)| icon_button(name, path, move || app.show(panel));
    el("header").children([
        el("span").class("brand").text("Fairdeal"),
        div("title").children([
            el("h1").child(picker),
            el("p").live_text(move || subtitle(app)),
        ]),
        el("nav").child(rules).children(openers.map(opener)),
    ])
}

pub fn meter(app: App) -> El {
    let figure = |tag, text: fn(App) -> Option<String>| {
        el(tag).live_text(move || text(app).unwrap_or_default())
    };
    let outlook = figure("span", |app| {
        app.settings
            .get()
            .outlook
            .then(|| app.outlook.get().name().into())
    });
    div("meter").children([
        figure("span", |app| {
            Some(words::count(
                app.with_history(|history| history.cursor()),
                "move",
            ))
        }),
        figure("span", |app| {
            app.settings
                .get()
                .timer
                .then(|| words::clock(app.seconds.get()))
        })
        .role("timer"),
        figure("span", |app| {
            let scored = app.settings.get().casino_score && app.has_stock();
            scored.then(|| format!("Score {}", casino_score(app.shown.read().cards_up())))
        }),
        (outlook.role("status")).live_attr("class", move || {
            format!("outlook {}", app.outlook.get().id())
        }),
        figure("small", |app| {
            (app.settings.get().outlook && app.has_stock()).then(|| "sees hidden cards".into())
        }),
        figure("strong", |app| {
            (!app.saving.get()).then(|| "Not being saved".into())
        }),
    ])
}
