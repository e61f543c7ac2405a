//! The rest of the site, and the list of keys.

use fairdeal_player::Address;
use leptos::prelude::*;

use crate::browser;
use crate::game::{App, Panel};
use crate::screen::widgets::button;
use crate::screen::{KEYS, rules_page};

pub fn panel(app: App) -> impl IntoView {
    let game = app.game();
    let opener = |label, panel| button(label, move || app.show(panel)).view();
    let feedback = browser::meta("feedback").map(
        |address| view! { <a class="button" href=address rel="noreferrer">"Send feedback"</a> },
    );
    view! {
        <div class="stack">
            {opener("Games and unfinished games", Panel::Games)}
            <a class="button" href=rules_page(game)>{format!("Rules of {}", game.name())}</a>
            {button("Watch a demonstration", move || app.open(Address::Demo(game))).view()}
            {opener("Share", Panel::Share)}
            {opener("Analysis board", Panel::Analysis)}
            {opener("Keyboard shortcuts", Panel::Keys)}
            {feedback}
        </div>
        <p class="aside">"Fairdeal has no accounts, adverts or cookies, and works offline after one visit."</p>
    }
}

pub fn keys() -> impl IntoView {
    let row = |(keys, does): (&'static str, &'static str)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{does}</dd> };
    view! { <dl class="keys">{KEYS.map(row)}</dl> }
}
