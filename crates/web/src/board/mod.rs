//! The table itself. It knows no rules. Its cards stay in one layer, and move only by transform.

mod cards;
mod cursor;
mod motion;
mod piles;
mod pointer;
mod surface;

use fairdeal_app::{Key, Status, TableScene};
use fairdeal_layout::Point;
use fairdeal_player::Speed;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Event, ResizeObserver, ResizeObserverEntry};

use crate::browser;
use crate::dom::El;
use crate::inbox::{Inbox, Input, TableEvent};
use crate::kit::Kit;
use cursor::Cursor;
use pointer::Pointer;
use surface::{Surface, whole_pixels};

/// What is drawn, and the two ways of pointing at it.
pub struct Board {
    surface: Surface,
    cursor: Cursor,
    pointer: Pointer,
}

fn listen(root: &El, inbox: &Inbox) {
    inbox.listen(root, "pointerdown", TableEvent::Pressed);
    inbox.listen(root, "pointermove", TableEvent::Moved);
    inbox.listen(root, "pointerup", TableEvent::Released);
    inbox.listen(root, "pointercancel", TableEvent::Cancelled);
    inbox.listen(root, "lostpointercapture", TableEvent::Cancelled);
    inbox.listen(root, "click", TableEvent::Clicked);
    inbox.listen(root, "touchmove", TableEvent::TouchMoved);
    inbox.listen(root, "focusin", TableEvent::Focused);
    // Left alone, a touch is replayed as mouse events and a change of focus, which delay the paint.
    for name in ["touchend", "contextmenu"] {
        browser::listen(root, name, |event: Event| prevent(&event));
    }

    let inbox = inbox.clone();
    let on_resize = browser::callback(move |entries| {
        let entry: ResizeObserverEntry = entries.unchecked_into::<Array>().get(0).unchecked_into();
        inbox.send(Input::Resized(whole_pixels(&entry.content_rect())));
    });
    if let Ok(observer) = ResizeObserver::new(&on_resize) {
        observer.observe(root);
    }
}

/// Browsers complain of an attempt to prevent a touch that has begun to scroll.
fn prevent(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

impl Board {
    pub fn new(inbox: &Inbox) -> Board {
        let surface = Surface::new();
        listen(&surface.root, inbox);
        Board {
            surface,
            cursor: Cursor::new(inbox),
            pointer: Pointer::new(inbox),
        }
    }

    pub fn root(&self) -> &El {
        &self.surface.root
    }

    pub fn is_narrow(&self) -> bool {
        self.surface.geometry.is_narrow
    }

    pub fn resize(&mut self, size: Point) {
        self.surface.resize(size);
    }

    /// Has the next drawing name every card and pile afresh.
    pub fn forget_words(&mut self) {
        self.surface.forget_table();
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.surface.cards.speed = speed;
    }

    pub fn take_focus(&mut self) {
        self.cursor.show(&self.surface, true);
    }

    /// Whether the key was one of the table's.
    pub fn press_key(&mut self, key: Key) -> bool {
        self.cursor.press_key(&self.surface, key)
    }

    pub fn receive(&mut self, event: TableEvent) {
        let surface = &mut self.surface;
        match event {
            TableEvent::Pressed(event) => self.pointer.press(surface, &event),
            TableEvent::Moved(event) => self.pointer.drag(surface, &event),
            TableEvent::Released(event) => self.pointer.release(surface, &event),
            TableEvent::Cancelled(event) => self.pointer.cancel(surface, &event),
            TableEvent::HeldDown => self.pointer.hold(surface),
            TableEvent::Clicked(event) => self.pointer.click(surface, &event),
            TableEvent::Focused(event) => self.cursor.follow_focus(surface, &event),
            // Two fingers zoom, unless one of them is carrying a card.
            TableEvent::TouchMoved(event) if surface.cards.is_any_carried() => prevent(&event),
            TableEvent::TouchMoved(_) => {}
        }
    }

    /// Moves the cards and no more, if the piles can wait for the next frame. Says whether they can.
    pub fn draw_move(&mut self, table: TableScene, kit: Kit) -> bool {
        let is_plain_move = table.status != Status::Won && self.surface.is_a_move_to(&table);
        if !is_plain_move || self.root().has_focus_within() {
            return false;
        }
        let card_width = self.surface.geometry.card_width;
        self.draw_cards(table, self.surface.geometry.room.left_handed, kit);
        card_width == self.surface.geometry.card_width
    }

    pub fn draw(&mut self, table: TableScene, left_handed: bool, kit: Kit) {
        let had_focus = self.root().has_focus_within();
        self.surface.cards.prepare(kit.faces);
        self.draw_cards(table, left_handed, kit);
        if self.surface.draw_piles(kit) {
            self.cursor.show(&self.surface, had_focus);
        }
    }

    fn draw_cards(&mut self, table: TableScene, left_handed: bool, kit: Kit) {
        let Some(drawn) = self.surface.draw_cards(table, left_handed, kit) else {
            return;
        };
        self.pointer.check_press(&mut self.surface, drawn.has_moved);
        if drawn.has_moved {
            self.cursor.go_to_top();
        }
    }
}
