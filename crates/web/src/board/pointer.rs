//! Taps and drags. One pointer is followed at a time, and the others are ignored.

use fairdeal_app::{CardScene, Intent};
use fairdeal_draw::{Point, Press, Release};
use fairdeal_engine::{Card, Pile};

use super::{Board, Spot, motion, with_board};
use crate::browser;
use crate::dom::El;
use crate::page::dispatch;
use crate::sys::{Event, document};

/// A click this soon after a release, in milliseconds, is the echo of that release.
const ECHO: f64 = 100.0;
/// A tap this soon after another, in milliseconds, and this near, in pixels, makes a double tap.
const DOUBLE_TAP: (f64, i32) = (400.0, 16);

#[derive(Default)]
pub struct Pointer {
    /// The pointer that is down, the table's corner then, and its press unless that is on the cloth.
    held: Option<(i32, Point, Option<Press>)>,
    released_at: f64,
    last_tap: (f64, Point),
}

fn point(event: &Event, (left, top): Point) -> Point {
    (event.client_x() - left, event.client_y() - top)
}

impl Board {
    /// What was pressed, going by where cards belong and not by where they are in flight.
    fn spot_under(&self, event: &Event, at: Point) -> Option<Spot> {
        let pointed = self.geometry.hit(at)?;
        // A screen reader aims at the middle of the card that it means, even if another covers it.
        let aimed = self.spot_of(event).filter(|&aimed| {
            let (x, y) = (event.client_x(), event.client_y());
            let on_top = || document().element_from_point(x, y).map(Into::into);
            aimed != pointed && aimed.0 == pointed.0 && on_top() != event.target()
        });
        aimed.or(Some(pointed))
    }

    fn shown(&self, card: Option<Card>) -> Option<&CardScene> {
        let mut cards = self
            .table
            .as_ref()?
            .piles
            .iter()
            .flat_map(|pile| &pile.cards);
        cards.find(|shown| Some(shown.card) == card)
    }

    /// Moves the pressed card and those on it, or with `None` lets them glide home.
    fn carry(&mut self, press: Press, by: Option<Point>) {
        let cards = self
            .geometry
            .area(press.pile)
            .map_or(&[][..], |area| &area.cards);
        for placed in cards
            .iter()
            .skip_while(|placed| Some(placed.card) != press.card)
        {
            if let Some(node) = &mut self.cards[usize::from(placed.card.index())] {
                let (from, home) = (node.dragged, (placed.rect.x, placed.rect.y));
                node.drag(by);
                if let (Some((x, y)), None) = (from, by)
                    && !browser::matches_media("(prefers-reduced-motion: reduce)")
                {
                    motion::glide(&node.element, (home.0 + x, home.1 + y), home);
                }
            }
        }
    }

    /// Forgets a press whose cards have been moved, or let go of, by something else.
    pub(super) fn check_press(&mut self, has_moved: bool) {
        if let Some((.., Some(press))) = self.pointer.held {
            let is_held = self.shown(press.card).is_none_or(|shown| shown.is_selected);
            if has_moved || (press.is_drag() && !is_held) {
                self.pointer.held = None;
                self.carry(press, None);
            }
        }
    }

    fn press(&mut self, event: &Event) {
        if self.pointer.held.is_some() || event.button() != 0 {
            return;
        }
        let rect = self.root.bounds();
        let corner = (rect.x() as i32, rect.y() as i32);
        let at = point(event, corner);
        let press = self
            .spot_under(event, at)
            .map(|(pile, card)| Press::new(at, pile, card));
        self.pointer.held = Some((event.pointer_id(), corner, press));
        _ = self.root.set_pointer_capture(event.pointer_id());
    }

    fn drag(&mut self, event: &Event) {
        let Some((_, corner, Some(press))) = &mut self.pointer.held else {
            return;
        };
        let (lifted, press) = (press.move_to(point(event, *corner)), *press);
        if self.shown(press.card).is_some_and(|shown| shown.can_lift) && press.offset().is_some() {
            self.carry(press, press.offset());
        }
        lifted
            .into_iter()
            .for_each(|card| dispatch(Intent::Lift(card)));
    }

    fn release(&mut self, event: &Event) {
        self.drag(event);
        let Some((_, corner, press)) = self.pointer.held.take() else {
            return;
        };
        let Some(press) = press else {
            return dispatch(Intent::LetGo);
        };
        let piles = self.table.as_ref().map_or(&[][..], |table| &table.piles);
        let is_legal = |pile: Pile| {
            piles
                .iter()
                .any(|scene| scene.pile == pile && scene.is_target)
        };
        let (intent, will_move) = match press.release(&self.geometry, &is_legal) {
            Release::Drop(card, on) => (Intent::Drop { card, on }, is_legal(on)),
            Release::Nothing => (Intent::LetGo, false),
            Release::Tap => {
                let (now, at) = (event.time_stamp(), point(event, corner));
                let (then, there) = std::mem::replace(&mut self.pointer.last_tap, (now, at));
                let apart = (at.0 - there.0).abs().max((at.1 - there.1).abs());
                let again = now - then < DOUBLE_TAP.0 && apart < DOUBLE_TAP.1;
                (
                    Intent::Tap {
                        pile: press.pile,
                        card: press.card,
                        again,
                    },
                    false,
                )
            }
        };
        if !will_move && press.offset().is_some() {
            self.carry(press, None);
        }
        dispatch(intent);
    }

    fn cancel(&mut self) {
        if let Some((.., Some(press))) = self.pointer.held.take() {
            self.carry(press, None);
            if press.is_drag() {
                dispatch(Intent::LetGo);
            }
        }
    }
}

fn on_pointer(event: Event) {
    let (kind, event) = (event.kind(), &event);
    with_board(&mut |board| {
        let is_followed = board
            .pointer
            .held
            .is_some_and(|held| held.0 == event.pointer_id());
        if kind == "pointerup" {
            board.pointer.released_at = event.time_stamp();
        }
        match &*kind {
            "pointerdown" => board.press(event),
            _ if !is_followed => {}
            "pointermove" => board.drag(event),
            "pointerup" => board.release(event),
            _ => board.cancel(),
        }
    });
}

/// Assistive tools may send a click with no press before it.
fn on_click(event: Event) {
    with_board(&mut |board| {
        let is_own = event.time_stamp() - board.pointer.released_at > ECHO;
        if let Some((pile, card)) = board.spot_of(&event)
            && event.click_count() == 0
            && is_own
        {
            dispatch(Intent::Tap {
                pile,
                card,
                again: false,
            });
        }
    });
}

pub fn listen(root: &El) {
    for name in [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "lostpointercapture",
    ] {
        browser::listen(root, name, on_pointer);
    }
    browser::listen(root, "click", on_click);
    // Left alone, a touch is replayed as mouse events and a change of focus, which delay the paint.
    for name in ["touchend", "contextmenu"] {
        browser::listen(root, name, |event| {
            _ = event.cancelable().then(|| event.prevent_default())
        });
    }
    // Two fingers zoom, unless one of them is carrying a card.
    browser::listen(root, "touchmove", |event| {
        with_board(&mut |board| {
            let is_carrying = board
                .cards
                .iter()
                .flatten()
                .any(|node| node.dragged.is_some());
            _ = (is_carrying && event.cancelable()).then(|| event.prevent_default());
        });
    });
}
