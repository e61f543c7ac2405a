//! The toolbar, and the buttons and menus that move cards without pointing at them.

use fairdeal_draw::suit_icon;
use fairdeal_engine::{Card, Layout, Move, Pile, Position, Suit};
use fairdeal_player::{Status, move_to, sources, words};
use leptos::prelude::*;

use super::icons;
use super::widgets::{Choice, button, menu};
use crate::game::{App, Request};

const DRAW: &str = "draw";
const FOUNDATION: &str = "F";

pub fn toolbar(app: App) -> impl IntoView {
    let can_undo = move || app.with_history(|history| history.cursor() > 0);
    let can_redo = move || app.with_history(|history| history.cursor() < history.len());
    let can_hint = move || app.status.get() != Status::Won && !app.is_viewing();
    let buttons = [
        button("Undo", move || app.undo())
            .icon(icons::UNDO)
            .enabled(can_undo),
        button("Redo", move || app.redo())
            .icon(icons::REDO)
            .enabled(can_redo),
        button("Hint", move || app.ask(Request::Hint))
            .icon(icons::HINT)
            .enabled(can_hint),
        button("Reset", move || app.reset())
            .icon(icons::RESET)
            .enabled(can_undo),
        button("New game", move || app.new_game()).icon(icons::NEW),
    ];
    view! { <div class="toolbar">{buttons.map(|button| button.view())}</div> }
}

fn pile_button(app: App, pile: Pile) -> impl IntoView {
    let is_target = move || {
        (app.selected.get()).is_some_and(|card| move_to(&app.shown.read(), card, pile).is_ok())
    };
    let (class, content) = match pile {
        Pile::Foundation(suit) => (suit.name(), suit_icon(suit)),
        _ => ("column", pile.to_string()),
    };
    view! {
        <button
            type="button"
            class=class
            class:target=is_target
            aria-label=words::title(pile)
            inner_html=content
            on:click=move |_| app.tap_pile(pile)
        />
    }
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

pub fn mover(app: App) -> impl IntoView {
    let count = Memo::new(move |_| app.shown.read().rules().column_count());
    // The first menu is the selection itself, so the menus and the table always agree.
    let drawing = RwSignal::new(false);
    let is_drawing = move || drawing.get() && app.shown.read().rules().layout() == Layout::Canfield;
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
        piles.map(|pile| pile_button(app, pile)).collect_view()
    };
    view! {
        <div class="mover">
            <div class="pad" role="group" aria-label="Piles">{pile_buttons}</div>
            <div class="menus">
                {menu("From", move || source_choices(&app.shown.read()), source, choose_source)}
                {menu("To", destinations, move || destination.get(), move |to| destination.set(to))}
                {button("Move", make_move).view()}
            </div>
        </div>
    }
}
