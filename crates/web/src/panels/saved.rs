//! Lists of saved games.

use fairdeal_player::{Library, SavedGame, words};
use leptos::prelude::*;

use crate::browser;
use crate::game::App;
use crate::screen::widgets::{Button, button};

const PAGE: usize = 10;

fn row(saved: &SavedGame, actions: [(&str, Button); 2]) -> AnyView {
    let title = format!("{}, {}", saved.game.name(), saved.name());
    let state = if saved.won { "Won" } else { "Unfinished" };
    let detail = format!(
        "{state} · {} · {}",
        words::count(saved.cursor, "move"),
        browser::date_at(saved.touched)
    );
    let actions = actions.map(|(label, button)| button.named(format!("{label} {title}")).view());
    view! { <li><div>{title} <small>{detail}</small></div> {actions}</li> }.into_any()
}

/// The games that `row_of` gives a row for, latest first, a page at a time.
fn list(
    app: App,
    empty: &'static str,
    row_of: Box<dyn Fn(&SavedGame) -> Option<AnyView> + Send>,
) -> AnyView {
    let most = RwSignal::new(PAGE);
    let rows = move || {
        let games = app.watch_library(Library::games);
        let mut rows = games
            .iter()
            .filter(|saved| saved.has_moves())
            .filter_map(&row_of);
        let shown: Vec<AnyView> = rows.by_ref().take(most.get()).collect();
        let more = rows
            .next()
            .map(|_| button("Show more", move || *most.write() += 5 * PAGE).view());
        if shown.is_empty() {
            view! { <p class="aside">{empty}</p> }.into_any()
        } else {
            view! { <ul class="list">{shown}</ul> {more} }.into_any()
        }
    };
    rows.into_any()
}

fn action(label: &'static str, act: impl Fn() + 'static) -> (&'static str, Button) {
    (label, button(label, act))
}

pub fn unfinished(app: App) -> AnyView {
    let on_table = app.sitting.read().id();
    // Discarding cannot be undone, so it takes a second press.
    let doomed = RwSignal::new(None);
    let row_of = move |saved: &SavedGame| {
        let id = saved.id;
        let resume = action("Resume", move || _ = app.open_saved(id));
        let discard = if doomed.get() == Some(id) {
            action("Really discard", move || {
                app.change_library(|library| library.discard(id))
            })
        } else {
            action("Discard", move || doomed.set(Some(id)))
        };
        (!saved.won && id != on_table).then(|| row(saved, [resume, discard]))
    };
    list(
        app,
        "A game that you leave for another waits here.",
        Box::new(row_of),
    )
}

pub fn recent(app: App) -> AnyView {
    let row_of = move |saved: &SavedGame| {
        let id = saved.id;
        let then = move |next: fn(App)| move || _ = app.open_saved(id).then(|| next(app));
        Some(row(
            saved,
            [
                action("Replay", then(App::reset)),
                action("Review", then(App::review)),
            ],
        ))
    };
    list(
        app,
        "Games that you play will be listed here.",
        Box::new(row_of),
    )
}
