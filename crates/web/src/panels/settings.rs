//! Settings, and the player's data as a file.

use crate::view::*;
use fairdeal_player::{Archive, Library, Settings, Theme, words};

use crate::browser;
use crate::game::App;
use crate::screen::widgets::{aside, button, checkbox, choices, file_button, radio, status};

type Field = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, &str, Field); 9] = [
    (
        "Four-colour deck",
        "Red and orange alternate with black and blue.",
        |s| &mut s.four_colours,
    ),
    ("Left-handed layout", "Swaps the sides of the table.", |s| {
        &mut s.left_handed
    }),
    (
        "One-tap moves",
        "A tap sends a card to the likeliest place.",
        |s| &mut s.one_tap,
    ),
    (
        "Auto-play safe cards",
        "Sends up cards that provably cannot be needed.",
        |s| &mut s.auto_play,
    ),
    ("Timer", "It pauses when the page is hidden.", |s| {
        &mut s.timer
    }),
    ("Sounds", "Quiet tones for moves and wins.", |s| {
        &mut s.sounds
    }),
    (
        "Casino score",
        "In Canfield, pay 52 for the deck and win 5 a card.",
        |s| &mut s.casino_score,
    ),
    (
        "Pile buttons and menus",
        "Hide them to give the cards more room.",
        |s| &mut s.move_controls,
    ),
    (
        "Single-key shortcuts",
        "Such as U for undo and H for a hint.",
        |s| &mut s.shortcuts,
    ),
];

pub fn switch(app: App, label: &str, detail: &str, field: Field) -> El {
    let is_on = move || *field(&mut app.settings.get());
    let set = move |on| {
        app.change_settings(|settings| *field(settings) = on);
        if app.settings.get().outlook {
            app.mark_aided();
        }
    };
    checkbox(label, detail, is_on, set)
}

fn theme(app: App, theme: Theme) -> El {
    let is_on = move || app.settings.get().theme == theme;
    let choose = move || app.change_settings(|settings| settings.theme = theme);
    radio("theme", theme.name(), is_on, choose)
}

fn import(app: App, text: &str) -> Result<String, String> {
    let archive = Archive::read(text).map_err(|why| why.to_string())?;
    let played = words::count(archive.deals_played(), "game");
    (app.change_library(|library| library.import(archive))).map_err(|why| why.to_string())?;
    Ok(format!("Imported your settings and {played}."))
}

fn data(app: App) -> [El; 4] {
    let outcome = RwSignal::new(String::new());
    let export = move || {
        let name = format!("fairdeal-{}.json", browser::today());
        let saved = browser::download(&name, &app.with_library(Library::export).to_json());
        outcome.set(
            saved.map_or("The browser refused the download.".into(), |()| {
                format!("Exported {name}.")
            }),
        );
    };
    let read = move |text: Result<String, String>| {
        let refusal = |why| format!("That file was not imported, and nothing has changed: {why}.");
        outcome.try_set(
            text.and_then(|text| import(app, &text))
                .unwrap_or_else(refusal),
        );
    };
    [
        el("h3").text("Your data"),
        aside(
            "Games, statistics and settings stay in this browser. Importing adds to what is here.",
        ),
        div("row").children([
            button("Export", export),
            file_button("Import", Archive::LIMIT, read),
        ]),
        status(move || outcome.get()),
    ]
}

pub fn panel(app: App) -> Vec<El> {
    let mut parts = vec![choices("Table").children(Theme::ALL.map(|choice| theme(app, choice)))];
    parts.extend(SWITCHES.map(|(label, detail, field)| switch(app, label, detail, field)));
    parts.extend(data(app));
    parts
}
