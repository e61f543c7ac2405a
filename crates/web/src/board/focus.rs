//! The keyboard's cursor: one spot on the table, moved by the arrow keys.

use crate::view::*;
use fairdeal_draw::Area;
use fairdeal_engine::{Card, Pile};
use fairdeal_player::words;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::{Board, Shared, Spot};
use crate::browser;
use crate::game::App;

impl Board {
    /// The spot whose element an event happened on.
    pub(super) fn spot_of(&self, event: &Event) -> Option<Spot> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let nodes = (self.piles.iter()).find(|nodes| nodes.root.contains(Some(&target)))?;
        let card = (target.closest("[data-card]").ok().flatten())
            .and_then(|element| element.get_attribute("data-card")?.parse().ok());
        Some((nodes.pile, card))
    }

    fn cards_on_show(&self, pile: Pile) -> Vec<Card> {
        let cards = self
            .table
            .area(pile)
            .into_iter()
            .flat_map(|area| &area.cards);
        cards
            .filter(|placed| !placed.covered)
            .map(|placed| placed.card)
            .collect()
    }

    fn element_at(&self, (pile, card): Spot) -> Option<&El> {
        match card {
            Some(card) => self.card_node(card).map(|node| &node.element),
            None => self.nodes(pile).map(|nodes| &nodes.slot),
        }
    }

    pub(super) fn has_focus(&self) -> bool {
        self.root.contains(document().active_element().as_deref())
    }

    /// Moves the cursor to a card, or to the top of a pile.
    pub(super) fn place_cursor(&mut self, (pile, card): Spot, take_focus: bool) {
        if let Some(old) = self
            .element_at(self.cursor)
            .filter(|old| old.has_attribute("tabindex"))
        {
            old.set("tabindex", "-1");
        }
        let pile = self.nodes(pile).map_or(Pile::Column(0), |nodes| nodes.pile);
        self.cursor = (pile, card.or_else(|| self.cards_on_show(pile).pop()));
        if let Some(element) = self.element_at(self.cursor) {
            element.set("tabindex", "0");
            if take_focus {
                _ = element.focus();
            }
        }
    }

    /// The next pile along in reading order, wrapping round.
    fn beside(&self, forward: bool) -> Option<Spot> {
        let here = self.table.area(self.cursor.0)?.rect;
        let sign = if forward { 1 } else { -1 };
        let order = |area: &&Area| {
            let offset = (sign * (area.rect.y - here.y), sign * (area.rect.x - here.x));
            (offset <= (0, 0), offset)
        };
        Some((self.table.areas.iter().min_by_key(order)?.pile, None))
    }

    /// The next card up or down the pile, or past its end the nearest pile that way.
    fn along(&self, down: bool) -> Option<Spot> {
        let (pile, card) = self.cursor;
        let cards = self.cards_on_show(pile);
        let index = cards.iter().position(|&other| Some(other) == card);
        let next = index.and_then(|index| {
            cards.get(if down {
                index + 1
            } else {
                index.checked_sub(1)?
            })
        });
        if let Some(&next) = next {
            return Some((pile, Some(next)));
        }
        let here = self.table.area(pile)?.rect;
        (self.table.areas.iter())
            .filter(|area| area.rect.y != here.y && (area.rect.y > here.y) == down)
            .min_by_key(|area| ((area.rect.x - here.x).abs(), (area.rect.y - here.y).abs()))
            .map(|area| (area.pile, None))
    }
}

fn on_key(app: App, board: &mut Board, event: &KeyboardEvent) {
    if event.key() == "Escape"
        && let Some(press) = board.press.take()
    {
        board.abandon(app, press);
    }
    let focused = board.has_focus();
    let in_field = happened_in(event, "select, input, textarea, dialog");
    if in_field || event.ctrl_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let (pile, card) = board.cursor;
    let next = match event.key().as_str() {
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" if !focused => Some(board.cursor),
        "ArrowLeft" => board.beside(false),
        "ArrowRight" => board.beside(true),
        "ArrowUp" => board.along(false),
        "ArrowDown" => board.along(true),
        " " | "Enter" if focused => {
            app.tap(pile, card);
            None
        }
        "p" | "P" if focused => {
            app.say(words::pile_contents(&board.position, pile));
            None
        }
        _ => return,
    };
    event.prevent_default();
    if let Some(spot) = next {
        board.place_cursor(spot, true);
    }
}

pub fn listen(app: App, board: &Shared) {
    let keyed = board.clone();
    browser::listen(&document(), "keydown", move |event: KeyboardEvent| {
        on_key(app, &mut keyed.borrow_mut(), &event);
    });
    let focused = board.clone();
    browser::listen(&board.borrow().root, "focusin", move |event: Event| {
        // When the board moves the focus itself it is already borrowed, and already knows.
        if let Ok(mut board) = focused.try_borrow_mut()
            && let Some(spot) = board.spot_of(&event)
        {
            board.place_cursor(spot, false);
        }
    });
}
