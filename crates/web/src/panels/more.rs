//! The rest of the site, and the list of keys.

use crate::view::*;
use fairdeal_player::Address;

use crate::browser;
use crate::game::{App, Panel};
use crate::screen::widgets::{aside, button};
use crate::screen::{KEYS, rules_page};

pub fn panel(app: App) -> Vec<El> {
    let game = app.game();
    let opener = |label, panel| button(label, move || app.show(panel));
    let link = |label: &str, to: &str| el("a").class("button").attr("href", to).text(label);
    let feedback =
        browser::meta("feedback").map(|to| link("Send feedback", &to).attr("rel", "noreferrer"));
    let ways = div("stack").children([
        opener("Games and unfinished games", Panel::Games),
        link(&format!("Rules of {}", game.name()), &rules_page(game)),
        button("Watch a demonstration", move || {
            app.open(Address::Demo(game))
        }),
        opener("Share", Panel::Share),
        opener("Analysis board", Panel::Analysis),
        opener("Keyboard shortcuts", Panel::Keys),
    ]);
    vec![
        ways.children(feedback),
        aside("Fairdeal has no accounts, adverts or cookies, and works offline after one visit."),
    ]
}

pub fn keys() -> Vec<El> {
    let row = |(keys, does)| [el("dt").child(el("kbd").text(keys)), el("dd").text(does)];
    vec![
        el("dl")
            .class("keys")
            .children(KEYS.into_iter().flat_map(row)),
    ]
}
