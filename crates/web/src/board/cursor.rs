//! The keyboard's cursor: one spot on the table, moved by the arrow keys.

use fairdeal_app::{Intent, Key};
use fairdeal_draw::Area;
use fairdeal_engine::{Card, Pile};

use super::{Board, Spot, with_board};
use crate::browser;
use crate::dom::El;
use crate::events::closest;
use crate::page::dispatch;
use crate::sys::{Event, document};

impl Board {
    /// The spot whose element an event happened on.
    pub(super) fn spot_of(&self, event: &Event) -> Option<Spot> {
        let element = closest(event, "[data-card], [data-pile]")?;
        let card =
            (element.get_attribute("data-card")).and_then(|card| Card::from_canonical(&card));
        let name = element
            .get_attribute("data-pile")
            .or(element.get_attribute("data-in"))?;
        let area = (self.geometry.areas.iter()).find(|area| area.pile.to_string() == name)?;
        Some((area.pile, card))
    }

    fn cards_on_show(&self, pile: Pile) -> Vec<Card> {
        let cards = self.geometry.area(pile).map_or(&[][..], |area| &area.cards);
        (cards
            .iter()
            .filter(|placed| !placed.covered)
            .map(|placed| placed.card))
        .collect()
    }

    fn element_at(&self, (pile, card): Spot) -> Option<El> {
        match card {
            Some(card) => self.card_node(card).map(|node| node.element.clone()),
            None => self.place_element(pile),
        }
    }

    pub(super) fn has_focus(&self) -> bool {
        self.root.contains(document().active_element().as_ref())
    }

    pub fn take_focus(&mut self) {
        self.place_cursor(self.cursor, true);
    }

    /// Moves the cursor to a card, or to the top of a pile.
    pub(super) fn place_cursor(&mut self, (pile, card): Spot, take_focus: bool) {
        let pile = self
            .geometry
            .area(pile)
            .map_or(Pile::Column(0), |area| area.pile);
        self.cursor = (pile, card.or_else(|| self.cards_on_show(pile).pop()));
        let Some(element) = self.element_at(self.cursor) else {
            return;
        };
        element.set("tabindex", "0");
        if take_focus {
            element.take_focus();
        }
        if let Some(old) = self.tab_stop.replace(element.clone())
            && *old != *element
        {
            old.set("tabindex", "-1");
        }
    }

    /// The next pile along in reading order, wrapping round.
    fn beside(&self, forward: bool) -> Option<Spot> {
        let here = self.geometry.area(self.cursor.0)?.rect;
        let sign = if forward { 1 } else { -1 };
        let order = |area: &&Area| {
            let offset = (sign * (area.rect.y - here.y), sign * (area.rect.x - here.x));
            (offset <= (0, 0), offset)
        };
        Some((self.geometry.areas.iter().min_by_key(order)?.pile, None))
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
        let here = self.geometry.area(pile)?.rect;
        (self.geometry.areas.iter())
            .filter(|area| area.rect.y != here.y && (area.rect.y > here.y) == down)
            .min_by_key(|area| ((area.rect.x - here.x).abs(), (area.rect.y - here.y).abs()))
            .map(|area| (area.pile, None))
    }

    /// Whether the key was one of the table's.
    pub fn press_key(&mut self, key: Key) -> bool {
        let ((pile, card), is_focused) = (self.cursor, self.has_focus());
        let next = match key.key {
            // Down is left to scroll to the rules.
            "ArrowLeft" | "ArrowRight" | "ArrowUp" if !is_focused && browser::is_at_top() => {
                Some(self.cursor)
            }
            _ if !is_focused => return false,
            "ArrowLeft" => self.beside(false),
            "ArrowRight" => self.beside(true),
            "ArrowUp" => self.along(false),
            "ArrowDown" => self.along(true),
            " " | "Enter" => {
                dispatch(Intent::Tap {
                    pile,
                    card,
                    again: key.repeat,
                });
                None
            }
            _ if key.character() == Some(b'p') => {
                dispatch(Intent::ReadOut(pile));
                None
            }
            _ => return false,
        };
        next.into_iter()
            .for_each(|spot| self.place_cursor(spot, true));
        true
    }
}

pub fn listen(root: &El) {
    // When the board moves the focus itself it is in use, and already knows.
    browser::listen(root, "focusin", |event| {
        with_board(&mut |board| {
            board
                .spot_of(&event)
                .into_iter()
                .for_each(|spot| board.place_cursor(spot, false))
        });
    });
}
