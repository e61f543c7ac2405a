//! The keyboard's cursor: the one spot on the table that is in the tab order.

use fairdeal_app::{Gesture, Intent, Key, TableIntent};
use fairdeal_engine::Pile;
use fairdeal_layout::{Direction, Spot};
use web_sys::Event;

use super::surface::Surface;
use crate::browser::window;
use crate::dom::El;
use crate::inbox::Inbox;

pub struct Cursor {
    spot: Spot,
    tab_stop: Option<El>,
    inbox: Inbox,
}

fn direction(key: Key) -> Option<Direction> {
    match key.key {
        "ArrowLeft" => Some(Direction::Left),
        "ArrowRight" => Some(Direction::Right),
        "ArrowUp" => Some(Direction::Up),
        "ArrowDown" => Some(Direction::Down),
        _ => None,
    }
}

impl Cursor {
    pub fn new(inbox: &Inbox) -> Cursor {
        Cursor {
            spot: Spot::whole(Pile::Column(0)),
            tab_stop: None,
            inbox: inbox.clone(),
        }
    }

    /// Leaves its card for whichever is on top of the pile when it is next shown.
    pub fn go_to_top(&mut self) {
        self.spot.card = None;
    }

    /// Makes the cursor's element the tab stop.
    pub fn show(&mut self, surface: &Surface, take_focus: bool) {
        if surface.geometry.area(self.spot.pile).is_none() {
            self.spot = Spot::whole(Pile::Column(0));
        }
        if self.spot.card.is_none() {
            self.spot = surface.geometry.top_of(self.spot.pile);
        }
        let Some(element) = surface.element_at(self.spot) else {
            return;
        };
        element.set("tabindex", "0");
        if take_focus {
            element.take_focus();
        }
        if let Some(old) = self.tab_stop.replace(element.clone())
            && old != element
        {
            old.set("tabindex", "-1");
        }
    }

    pub fn follow_focus(&mut self, surface: &Surface, event: &Event) {
        if let Some(spot) = surface.spot_of(event) {
            self.spot = spot;
            self.show(surface, false);
        }
    }

    /// Whether the key was one of the table's.
    pub fn press_key(&mut self, surface: &Surface, key: Key) -> bool {
        if !surface.root.has_focus_within() {
            // Down is left to scroll to the rules.
            let is_way_in = direction(key).is_some_and(|way| way != Direction::Down);
            if is_way_in && window().scroll_y() == Ok(0.0) {
                self.show(surface, true);
                return true;
            }
            return false;
        }
        if let Some(direction) = direction(key) {
            if let Some(next) = surface.geometry.step(self.spot, direction) {
                self.spot = next;
                self.show(surface, true);
            }
        } else if matches!(key.key, " " | "Enter") {
            self.inbox.send(Gesture::Tap {
                pile: self.spot.pile,
                card: self.spot.card,
                again: key.repeat,
            });
        } else if key.character() == Some(b'p') {
            let read_out = TableIntent::ReadOut(self.spot.pile);
            self.inbox.send(Intent::from(read_out));
        } else {
            return false;
        }
        true
    }
}
