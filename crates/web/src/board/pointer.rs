//! Taps, drags and long presses. One pointer is followed at a time, and the others are ignored.

use fairdeal_app::{Gesture, Intent, LongPress, PlayIntent};
use fairdeal_engine::Pile;
use fairdeal_layout::{Point, Press, Release, Spot, Tap};
use js_sys::Function;
use web_sys::{MouseEvent, PointerEvent};

use super::surface::Surface;
use crate::browser::{self, document, window};
use crate::inbox::{Inbox, TableEvent};

/// The first click this soon after a release, in milliseconds, is the echo of that release.
const ECHO: f64 = 400.0;
/// In milliseconds.
const LONG_PRESS: u32 = 600;
const RIGHT_BUTTON: i16 = 2;

/// The pointer that is down.
struct Held {
    id: i32,
    since: f64,
    /// Where the table was in the window when it went down.
    origin: Point,
    /// `None` if it is on the bare cloth.
    press: Option<Press>,
}

pub struct Pointer {
    held: Option<Held>,
    released_at: Option<f64>,
    last_tap: Option<Tap>,
    on_held_down: Function,
    timer: Option<i32>,
    inbox: Inbox,
}

fn in_window(event: &MouseEvent) -> Point {
    Point::new(event.client_x(), event.client_y())
}

/// What was pressed, going by where cards belong and not by where they are in flight.
fn spot_under(surface: &Surface, event: &PointerEvent, at: Point) -> Option<Spot> {
    let pointed = surface.geometry.hit(at)?;
    // A screen reader aims at the middle of the card that it means, even if another covers it.
    if let Some(aimed) = surface.spot_of(event)
        && aimed != pointed
        && aimed.pile == pointed.pile
        && !is_target_on_top(event)
    {
        return Some(aimed);
    }
    Some(pointed)
}

fn is_target_on_top(event: &PointerEvent) -> bool {
    let Point { x, y } = in_window(event);
    let on_top = document().element_from_point(x as f32, y as f32);
    on_top.map(Into::into) == event.target()
}

/// Shows the pressed card, and those on it, where the pointer has taken them.
fn carry(surface: &mut Surface, press: &Press) {
    let (Some(card), Some(offset)) = (press.spot.card, press.offset()) else {
        return;
    };
    if surface.shown(card).is_some_and(|shown| shown.can_lift)
        && let Some(area) = surface.geometry.area(press.spot.pile)
    {
        for placed in area.cards.iter().skip_while(|placed| placed.card != card) {
            surface.cards.carry(placed.card, offset);
        }
    }
}

/// Whether a tap or a drag that starts here does something.
fn is_live(surface: &Surface, spot: Spot) -> bool {
    let shown = spot.card.and_then(|card| surface.shown(card));
    spot.pile == Pile::Stock || shown.is_some_and(|shown| shown.can_lift)
}

/// A mouse has its right button for this, and every tap on the stock draws.
fn ends_long_press(surface: &Surface, spot: Spot, since: f64, event: &PointerEvent) -> bool {
    surface.long_press() == LongPress::SendsUp
        && event.time_stamp() - since >= f64::from(LONG_PRESS)
        && event.pointer_type() != "mouse"
        && spot.pile != Pile::Stock
}

fn put_back(surface: &mut Surface) {
    if surface.cards.is_any_carried() {
        surface.cards.put_back(surface.may_animate());
    }
}

impl Pointer {
    pub fn new(inbox: &Inbox) -> Pointer {
        Pointer {
            held: None,
            released_at: None,
            last_tap: None,
            on_held_down: inbox.callback(|| TableEvent::HeldDown.into()),
            timer: None,
            inbox: inbox.clone(),
        }
    }

    pub fn press(&mut self, surface: &Surface, event: &PointerEvent) {
        if self.held.is_none() && event.button() == RIGHT_BUTTON {
            return self.inbox.send(Intent::from(PlayIntent::SendUpSafeCards));
        }
        if self.held.is_some() || event.button() != 0 {
            return;
        }
        let bounds = surface.root.get_bounding_client_rect();
        let origin = Point::new(bounds.x() as i32, bounds.y() as i32);
        let at = in_window(event) - origin;
        self.held = Some(Held {
            id: event.pointer_id(),
            since: event.time_stamp(),
            origin,
            press: spot_under(surface, event, at).map(|spot| Press::new(at, spot)),
        });
        _ = surface.root.set_pointer_capture(event.pointer_id());
        if let Some(timer) = self.timer {
            window().clear_timeout_with_handle(timer);
        }
        self.timer = browser::set_timeout(&self.on_held_down, LONG_PRESS);
    }

    /// A long press acts at once, except on a card that may yet be dragged. That waits for the release.
    pub fn hold(&mut self, surface: &Surface) {
        let Some(held) = &self.held else {
            return;
        };
        let is_busy = |press: Press| press.is_drag() || is_live(surface, press.spot);
        if surface.long_press() != LongPress::Tap && !held.press.is_some_and(is_busy) {
            self.held = None;
            self.inbox.send(Intent::from(PlayIntent::SendUpSafeCards));
        }
    }

    pub fn drag(&mut self, surface: &mut Surface, event: &PointerEvent) {
        if let Some(held) = &mut self.held
            && held.id == event.pointer_id()
            && let Some(press) = &mut held.press
        {
            let was_drag = press.is_drag();
            press.move_to(in_window(event) - held.origin);
            carry(surface, press);
            if let Some(card) = press.spot.card
                && press.is_drag()
                && !was_drag
            {
                self.inbox.send(Gesture::Lift(card));
            }
        }
    }

    fn let_go(&mut self, event: &PointerEvent) -> Option<Held> {
        self.held.take_if(|held| held.id == event.pointer_id())
    }

    pub fn release(&mut self, surface: &mut Surface, event: &PointerEvent) {
        self.released_at = Some(event.time_stamp());
        self.drag(surface, event);
        let Some(held) = self.let_go(event) else {
            return;
        };
        let Some(press) = held.press else {
            return self.inbox.send(Gesture::LetGo);
        };
        let targets = surface.targets();
        let gesture = match press.release(&surface.geometry, &targets) {
            Release::Drop { card, on } => Gesture::Drop { card, on },
            Release::Nothing => Gesture::LetGo,
            Release::Tap if ends_long_press(surface, press.spot, held.since, event) => {
                put_back(surface);
                return self.inbox.send(Intent::from(PlayIntent::SendUpSafeCards));
            }
            Release::Tap => self.tap(press.spot, event),
        };
        // A card that will move sets off from where it was dropped.
        if !matches!(gesture, Gesture::Drop { on, .. } if targets.contains(&on)) {
            put_back(surface);
        }
        self.inbox.send(gesture);
    }

    fn tap(&mut self, spot: Spot, event: &PointerEvent) -> Gesture {
        let tap = Tap {
            at: in_window(event),
            millis: event.time_stamp(),
        };
        let before = self.last_tap.replace(tap);
        Gesture::Tap {
            pile: spot.pile,
            card: spot.card,
            again: before.is_some_and(|first| tap.follows(first)),
        }
    }

    pub fn cancel(&mut self, surface: &mut Surface, event: &PointerEvent) {
        if let Some(press) = self.let_go(event).and_then(|held| held.press) {
            put_back(surface);
            if press.is_drag() {
                self.inbox.send(Gesture::LetGo);
            }
        }
    }

    /// Assistive tools send a click with no pointer behind it, whatever its count may say.
    pub fn click(&mut self, surface: &Surface, event: &MouseEvent) {
        let released_at = self.released_at.take();
        let is_echo = released_at.is_some_and(|then| event.time_stamp() - then < ECHO);
        if !is_echo && let Some(spot) = surface.spot_of(event) {
            self.inbox.send(Gesture::Tap {
                pile: spot.pile,
                card: spot.card,
                again: false,
            });
        }
    }

    /// Forgets a press whose cards have been moved, or let go of, by something else.
    pub fn check_press(&mut self, surface: &mut Surface, has_moved: bool) {
        let Some(press) = self.held.as_ref().and_then(|held| held.press) else {
            return;
        };
        let shown = press.spot.card.and_then(|card| surface.shown(card));
        let is_let_go = press.is_drag() && shown.is_some_and(|shown| !shown.is_selected);
        if has_moved || is_let_go {
            self.held = None;
            put_back(surface);
        }
    }
}
