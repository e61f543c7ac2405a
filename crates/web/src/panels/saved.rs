//! Lists of saved games.

use fairdeal_player::{Library, SavedGame, words};

use crate::browser;
use crate::game::App;
use crate::screen::widgets::{aside, button, plain_button};
use crate::view::*;

const FIRST_PAGE: usize = 10;
const LATER_PAGES: usize = 50;

fn title(saved: &SavedGame) -> String {
    format!("{}, {}", saved.game.name(), saved.name())
}

fn row(saved: &SavedGame, actions: [El; 2]) -> El {
    let state = if saved.won { "Won" } else { "Unfinished" };
    let (moves, date) = (
        words::count(saved.cursor, "move"),
        browser::date_at(saved.touched),
    );
    let detail = el("small").text(&format!("{state} · {moves} · {date}"));
    el("li")
        .child(el("div").text(&title(saved)).child(detail))
        .children(actions)
}

fn action(label: &str, saved: &SavedGame, act: impl Fn() + 'static) -> El {
    button(label, act).named(&format!("{label} {}", title(saved)))
}

/// The games that `row_of` gives a row for, latest first, a page at a time.
fn list(app: App, empty: &'static str, row_of: fn(App, &SavedGame) -> Option<El>) -> El {
    let most = RwSignal::new(FIRST_PAGE);
    div("flow").live_children(move || {
        let games = app.watch_library(Library::games);
        let mut rows =
            (games.iter().filter(|saved| saved.has_moves())).filter_map(|saved| row_of(app, saved));
        let shown = el("ul")
            .class("list")
            .children(rows.by_ref().take(most.get()));
        let more = rows
            .next()
            .map(|_| button("Show more", move || *most.write() += LATER_PAGES));
        let shown = if shown.has_child_nodes() {
            shown
        } else {
            aside(empty)
        };
        [shown].into_iter().chain(more).collect()
    })
}

/// Discarding cannot be undone, so it takes a second press.
fn discard_button(app: App, saved: &SavedGame) -> El {
    let (id, title, warned) = (saved.id, title(saved), RwSignal::new(false));
    let press = move || match warned.get() {
        true => app.change_library(|library| library.discard(id)),
        false => warned.set(true),
    };
    plain_button(press).live(move |button| {
        let label = if warned.get() {
            "Really discard"
        } else {
            "Discard"
        };
        button.set_text(label);
        button.set("aria-label", &format!("{label} {title}"));
    })
}

pub fn unfinished(app: App) -> El {
    list(
        app,
        "A game that you leave for another waits here.",
        |app, saved| {
            let id = saved.id;
            (!saved.won && id != app.sitting.read().id()).then(|| {
                let resume = action("Resume", saved, move || _ = app.open_saved(id));
                row(saved, [resume, discard_button(app, saved)])
            })
        },
    )
}

pub fn recent(app: App) -> El {
    list(
        app,
        "Games that you play will be listed here.",
        |app, saved| {
            let id = saved.id;
            let then = |label, next: fn(App)| {
                action(label, saved, move || {
                    _ = app.open_saved(id).then(|| next(app))
                })
            };
            Some(row(
                saved,
                [then("Replay", App::reset), then("Review", App::review)],
            ))
        },
    )
}
