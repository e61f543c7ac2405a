//! What the solver can do for the game on the table.

use crate::view::*;
use fairdeal_player::Advice;

use super::settings::switch;
use crate::game::{App, Request};
use crate::screen::widgets::{aside, button};

pub fn panel(app: App) -> Vec<El> {
    let sitting = app.sitting.read();
    let (cursor, has_moves) = (sitting.history.cursor(), !sitting.history.is_empty());
    let open = !sitting.history.position().is_won();
    let asking = |label, request| button(label, move || app.ask(request));
    let services = [
        asking("Back to the last winnable position", Request::WayBack)
            .enabled(move || open && cursor > 0),
        button("Review this game", move || app.review()).enabled(move || has_moves),
        asking("Show a solution from here", Request::Solution(cursor)).enabled(move || open),
        asking("Show a solution from the deal", Request::Solution(0)),
    ];
    let disclosure = Advice::disclosure(sitting.history.position());
    let outlook = "Says after each move whether you can still win. It spoils the puzzle.";
    vec![
        switch(app, "Show the outlook", outlook, |settings| {
            &mut settings.outlook
        }),
        div("stack").children(services),
        aside(&format!(
            "A win with the coach's help is counted apart from unaided wins.{disclosure}"
        )),
    ]
}
