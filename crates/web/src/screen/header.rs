//! The game's name, the ways to the panels, and the running figures.

use fairdeal_engine::{Game, Layout};
use fairdeal_player::{Advice, words};
use leptos::prelude::*;

use super::icons;
use super::widgets::{button, icon};
use crate::game::{App, Panel};

/// The casino sold the deck for 52 and paid 5 for each card that reached a foundation.
fn casino_score(cards_up: u8) -> i32 {
    5 * i32::from(cards_up) - 52
}

pub fn rules_page(game: Game) -> String {
    format!("rules/{game}.html")
}

pub fn header(app: App) -> impl IntoView {
    let subtitle = Memo::new(move |_| {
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
    });
    let game = Memo::new(move |_| app.shown.read().rules().game());
    let opener = |label, path, panel| button(label, move || app.show(panel)).icon(path).view();
    view! {
        <header>
            <span class="brand">"Fairdeal"</span>
            <div class="title">
                <h1>
                    <button type="button" aria-haspopup="dialog" title="Choose a game" on:click=move |_| app.show(Panel::Games)>
                        {move || game.get().name()}
                        <span class="unseen">", choose a game"</span>
                    </button>
                </h1>
                <p>{subtitle}</p>
            </div>
            <nav aria-label="Fairdeal">
                <a class="button wide-only" href=move || rules_page(game.get())>
                    {icon(icons::RULES)}
                    <span class="label">"Rules"</span>
                </a>
                {opener("Daily", icons::DAILY, Panel::Daily)}
                {opener("Coach", icons::COACH, Panel::Coach)}
                {opener("Statistics", icons::STATISTICS, Panel::Statistics)}
                {opener("Settings", icons::SETTINGS, Panel::Settings)}
                {opener("More", icons::MORE, Panel::More)}
            </nav>
        </header>
    }
}

pub fn meter(app: App) -> impl IntoView {
    let moves = move || words::count(app.with_history(|history| history.cursor()), "move");
    let time = move || {
        app.settings
            .get()
            .timer
            .then(|| words::clock(app.seconds.get()))
    };
    let score = move || {
        let position = app.shown.read();
        let scored =
            app.settings.get().casino_score && position.rules().layout() == Layout::Canfield;
        scored.then(|| format!("Score {}", casino_score(position.cards_up())))
    };
    let outlook = move || {
        let disclosure = Advice::disclosure(&app.shown.read());
        let seen = (!disclosure.is_empty()).then(|| view! { <small>"sees hidden cards"</small> });
        app.settings.get().outlook.then(|| {
            view! {
                <span class=move || format!("outlook {}", app.outlook.get().id()) role="status">
                    {move || app.outlook.get().name()}
                </span>
                {seen}
            }
        })
    };
    view! {
        <div class="meter">
            <span>{moves}</span>
            <span role="timer">{time}</span>
            <span>{score}</span>
            {outlook}
            <strong>{move || (!app.saving.get()).then_some("Not being saved")}</strong>
        </div>
    }
}
