//! Links to the game on the table.

use crate::view::*;
use fairdeal_player::{Address, Origin, Sitting, words};

use crate::browser::link;
use crate::game::App;
use crate::screen::widgets::{aside, copyable};

/// How a daily deal went, with nothing in it about the cards.
fn daily_result(sitting: &Sitting, deal_link: &str) -> Option<String> {
    let Some(Origin::Daily(date)) = sitting.origin else {
        return None;
    };
    let (position, moves) = (
        sitting.history.position(),
        words::count(sitting.history.cursor(), "move"),
    );
    let result = if position.is_won() {
        let help = if sitting.aided {
            "with help"
        } else {
            "unaided"
        };
        format!("won {help} in {}, {moves}", words::clock(sitting.seconds()))
    } else {
        format!("{} of 52 cards up after {moves}", position.cards_up())
    };
    Some(format!(
        "Fairdeal daily {} {date}: {result}. {deal_link}",
        sitting.game().name()
    ))
}

pub fn panel(app: App) -> Vec<El> {
    let sitting = app.sitting.read();
    let deal = link(&sitting.address(0).to_string());
    let so_far = sitting.address(sitting.history.cursor()).to_string();
    let so_far = if so_far.len() <= Address::LIMIT {
        copyable("Link to the game so far", &link(&so_far))
    } else {
        aside("This game is too long for a link. Export your data to keep it.")
    };
    let result = daily_result(&sitting, &deal).map(|line| copyable("Daily result", &line));
    (result
        .into_iter()
        .chain([copyable("Link to the deal", &deal), so_far]))
    .collect()
}
