//! The toolbar, and the buttons and menus that move cards without pointing at them.

use crate::view::*;
use fairdeal_draw::suit_icon;
use fairdeal_engine::{Card, Layout, Move, Pile, Position, Suit};
use fairdeal_player::{move_to, sources, words};

use super::icons;
use super::widgets::{Choice, button, icon_button, menu, plain_button};
use crate::game::{App, Request};

const DRAW: &str = "draw";
const FOUNDATION: &str = "F";

pub fn toolbar(app: App) -> El {
    let can_undo = move || app.with_history(|history| history.cursor() > 0);
    let can_redo = move || app.with_history(|history| history.cursor() < history.len());
    let can_hint = move || !app.shown.read().is_won() && !app.is_viewing();
    div("toolbar").children([
        icon_button("Undo", icons::UNDO, move || app.undo()).enabled(can_undo),
        icon_button("Redo", icons::REDO, move || app.redo()).enabled(can_redo),
        icon_button("Hint", icons::HINT, move || app.ask(Request::Hint)).enabled(can_hint),
        icon_button("Reset", icons::RESET, move || app.reset()).enabled(can_undo),
        icon_button("New game", icons::NEW, move || app.new_game()),
    ])
}

fn pile_button(app: App, pile: Pile) -> El {
    let is_target = move || {
        (app.selected.get()).is_some_and(|card| move_to(&app.shown.read(), card, pile).is_ok())
    };
    let button = plain_button(move || app.tap_pile(pile)).named(&words::title(pile));
    let button = match pile {
        Pile::Foundation(suit) => button.class(suit.name()).svg(&suit_icon(suit)),
        _ => button.class("column").text(&pile.to_string()),
    };
    button.live(move |button| button.set_class("target", is_target()))
}

fn source_choices(position: &Position) -> Vec<Choice> {
    let describe = |card: Card| {
        let place = words::title(position.locate(card).0);
        (card.to_string(), format!("{}, {place}", card.name()))
    };
    let mut choices = vec![(String::new(), "Choose…".into())];
    choices.extend(sources(position).into_iter().map(describe));
    if position.rules().layout() == Layout::Canfield {
        choices.push((DRAW.into(), "Stock: draw".into()));
    }
    choices
}

fn columns(count: usize) -> impl Iterator<Item = Pile> {
    (0..count as u8).map(Pile::Column)
}

pub fn mover(app: App) -> El {
    let count = Memo::new(move |_| app.shown.read().rules().column_count());
    // The first menu is the selection itself, so the menus and the table always agree.
    let drawing = RwSignal::new(false);
    let is_drawing = move || drawing.get() && app.has_stock();
    let destination = RwSignal::new(FOUNDATION.to_owned());
    let source = move || match app.selected.get() {
        Some(card) => card.to_string(),
        None if is_drawing() => DRAW.into(),
        None => String::new(),
    };
    let choose_source = move |value: String| {
        drawing.set(value == DRAW);
        app.selected.set(value.parse().ok());
    };
    let destinations = move || {
        let columns = columns(count.get()).map(|pile| (pile.to_string(), words::title(pile)));
        [(FOUNDATION.into(), "Foundation".into())]
            .into_iter()
            .chain(columns)
            .collect()
    };
    let make_move = move || match app.selected.get() {
        Some(card) => {
            let column = columns(count.get()).find(|pile| pile.to_string() == destination.get());
            app.send(card, column.unwrap_or(Pile::Foundation(card.suit())));
        }
        None if is_drawing() => app.play(Move::Draw),
        None => app.refuse("Choose a card first".into()),
    };
    let pile_buttons = move || {
        let piles = columns(count.get()).chain(Suit::ALL.map(Pile::Foundation));
        piles.map(|pile| pile_button(app, pile)).collect()
    };
    div("mover").children([
        div("pad")
            .labelled("group", "Piles")
            .live_children(pile_buttons),
        div("menus").children([
            menu(
                "From",
                move || source_choices(&app.shown.read()),
                source,
                choose_source,
            ),
            menu(
                "To",
                destinations,
                move || destination.get(),
                move |to| destination.set(to),
            ),
            button("Move", make_move),
        ]),
    ])
}
