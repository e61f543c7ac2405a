//! Taps and drags. One pointer is followed at a time, and the others are ignored.

use std::cell::Cell;
use std::rc::Rc;

use crate::view::*;
use fairdeal_draw::{Point, Rect};
use fairdeal_engine::{Card, Pile};
use fairdeal_player::move_to;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{Board, Shared, Spot, motion};
use crate::browser;
use crate::game::App;

/// How far a press travels, in pixels, before the card follows it.
const DRAG_START: i32 = 4;
/// A drag that ends this near its start was a tap by an unsteady hand.
const SHAKY_TAP: i32 = 18;
/// A click this soon after a release, in milliseconds, is the echo of that release.
const ECHO: f64 = 100.0;

pub struct Press {
    pointer: i32,
    start: Point,
    spot: Spot,
    /// What was selected before the press.
    held: Option<Card>,
    dragging: bool,
}

impl Press {
    fn travel(&self, event: &PointerEvent) -> Point {
        (
            event.client_x() - self.start.0,
            event.client_y() - self.start.1,
        )
    }
}

fn is_within((x, y): Point, distance: i32) -> bool {
    x.abs().max(y.abs()) < distance
}

impl Board {
    /// What was pressed, going by where cards belong and not by where they are in flight.
    fn spot_under(&self, event: &PointerEvent) -> Option<Spot> {
        let corner = self.root.get_bounding_client_rect();
        let point = (
            event.client_x() - corner.x() as i32,
            event.client_y() - corner.y() as i32,
        );
        let pointed = self.table.hit(point)?;
        // A screen reader aims at the middle of the card that it means, even if another covers it.
        let aimed = self.spot_of(event).filter(|&aimed| {
            let (x, y) = (event.client_x() as f32, event.client_y() as f32);
            let on_top = || document().element_from_point(x, y).map(Into::into);
            aimed != pointed && aimed.0 == pointed.0 && on_top() != event.target()
        });
        aimed.or(Some(pointed))
    }

    /// Moves `card` and those on it, or with `None` lets them glide home.
    fn carry(&mut self, (pile, card): Spot, by: Option<Point>) {
        let cards = self
            .table
            .area(pile)
            .into_iter()
            .flat_map(|area| &area.cards);
        for placed in cards.skip_while(|placed| Some(placed.card) != card) {
            if let Some(node) = &mut self.cards[usize::from(placed.card.index())] {
                let from = node.dragged;
                node.drag(by);
                if let Some(from) =
                    from.filter(|_| by.is_none() && !browser::prefers_reduced_motion())
                {
                    motion::glide(&node.element, from, false, 0);
                }
            }
        }
    }

    /// Where a dropped card goes: the legal pile that it overlaps most, else any other pile.
    fn landing(&self, card: Card, (x, y): Point) -> Option<(Pile, bool)> {
        let (home, placed) = self.table.find(card)?;
        let rect = Rect {
            x: placed.rect.x + x,
            y: placed.rect.y + y,
            ..placed.rect
        };
        let legal = self
            .table
            .drop_target(rect, |pile| move_to(&self.position, card, pile).is_ok());
        let other = || {
            self.table
                .drop_target(rect, |_| true)
                .filter(|&pile| pile != home)
        };
        Some((legal.or_else(other)?, legal.is_some()))
    }

    fn take_press(&mut self, event: &PointerEvent) -> Option<Press> {
        self.press
            .take_if(|press| press.pointer == event.pointer_id())
    }

    /// Puts a dragged card back where it came from.
    pub(super) fn abandon(&mut self, app: App, press: Press) {
        if press.dragging {
            self.carry(press.spot, None);
            app.selected.set(None);
        }
    }
}

fn press(app: App, board: &mut Board, event: PointerEvent) {
    if board.press.is_some() || event.button() != 0 {
        return;
    }
    board.press = board.spot_under(&event).map(|spot| Press {
        pointer: event.pointer_id(),
        start: (event.client_x(), event.client_y()),
        spot,
        held: app.selected.get_untracked(),
        dragging: false,
    });
    _ = board.root.set_pointer_capture(event.pointer_id());
}

fn drag(app: App, board: &mut Board, event: PointerEvent) {
    let Some(mut press) = board.take_press(&event) else {
        return;
    };
    let travel = press.travel(&event);
    if !press.dragging && !is_within(travel, DRAG_START) && app.viewer.read_untracked().is_none() {
        press.dragging = press
            .spot
            .1
            .is_some_and(|card| board.position.can_lift(card).is_ok());
        if press.dragging {
            app.selected.set(press.spot.1);
        }
    }
    if press.dragging {
        board.carry(press.spot, Some(travel));
    }
    board.press = Some(press);
}

fn release(app: App, board: &mut Board, event: PointerEvent) {
    let Some(press) = board.take_press(&event) else {
        return;
    };
    let (travel, (pile, hit), held) = (press.travel(&event), press.spot, press.held);
    let dropped = hit.filter(|_| press.dragging && !is_within(travel, SHAKY_TAP));
    let Some(card) = dropped else {
        board.abandon(app, press);
        app.selected.set(held);
        return app.tap(pile, hit);
    };
    let landing = board.landing(card, travel);
    if !matches!(landing, Some((_, true))) {
        board.abandon(app, press);
    }
    if let Some((pile, _)) = landing {
        app.send(card, pile);
    }
}

fn cancel(app: App, board: &mut Board, event: PointerEvent) {
    if let Some(press) = board.take_press(&event) {
        board.abandon(app, press);
    }
}

pub fn listen(app: App, board: &Shared) {
    let root = board.borrow().root.clone();
    let on = |name, handler: fn(App, &mut Board, PointerEvent)| {
        let board = board.clone();
        browser::listen(&root, name, move |event| {
            handler(app, &mut board.borrow_mut(), event)
        });
    };
    on("pointerdown", press);
    on("pointermove", drag);
    on("pointerup", release);
    on("pointercancel", cancel);
    on("lostpointercapture", cancel);
    // Left alone, a touch is replayed as mouse events and a change of focus, which delay the paint.
    for name in ["touchstart", "contextmenu"] {
        browser::listen(&root, name, |event: Event| event.prevent_default());
    }

    // Assistive tools may send a click with no press before it.
    let released_at = Rc::new(Cell::new(f64::MIN));
    let noted = released_at.clone();
    browser::listen(&root, "pointerup", move |event: Event| {
        noted.set(event.time_stamp())
    });
    let board = board.clone();
    browser::listen(&root, "click", move |event: MouseEvent| {
        let spot = board.borrow().spot_of(&event);
        if let Some((pile, card)) = spot
            && event.detail() == 0
            && event.time_stamp() - released_at.get() > ECHO
        {
            app.tap(pile, card);
        }
    });
}
