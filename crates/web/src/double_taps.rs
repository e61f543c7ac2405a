//! Keeps a button from changing its meaning under the finger. The second half of a double tap was
//! aimed at whatever the first half hit, so it reaches nothing else, and most controls take only one.

use std::cell::RefCell;
use std::rc::Rc;

use fairdeal_layout::{Point, Tap};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use crate::browser;
use crate::dom::El;

/// What a press is on.
#[derive(Default, PartialEq)]
enum Aim {
    Table,
    /// Text or a field, where a double tap selects a word.
    Text,
    Repeating(El),
    /// Any other control, or a backdrop.
    #[default]
    Once,
}

impl Aim {
    fn of(event: &Event) -> Aim {
        let is_in = |selector| El::around(event, selector).is_some();
        let is_backdrop = El::around(event, "dialog") == El::around(event, "*");
        if is_in(".table") {
            Aim::Table
        } else if let Some(control) = El::around(event, "[data-repeats]") {
            Aim::Repeating(control)
        } else if is_in("textarea, [type=text], [type=range]") {
            Aim::Text
        } else if is_backdrop || is_in("a, button, label, summary, .cascade") {
            Aim::Once
        } else {
            Aim::Text
        }
    }
}

#[derive(Default)]
struct Guard {
    /// What the last press that counted was on, and where it ended.
    aim: Aim,
    last_tap: Option<Tap>,
    is_touch: bool,
    is_ignoring: bool,
}

fn tap(event: &PointerEvent) -> Tap {
    Tap {
        at: Point::new(event.client_x(), event.client_y()),
        millis: event.time_stamp(),
    }
}

impl Guard {
    fn judge(&mut self, event: &Event, is_second_half: bool) {
        let aim = Aim::of(event);
        self.is_ignoring = is_second_half && (aim == Aim::Once || aim != self.aim);
        if !self.is_ignoring {
            self.aim = aim;
        }
    }

    fn pointer_down(&mut self, event: &PointerEvent) {
        self.is_touch = event.pointer_type() != "mouse";
        if self.is_touch {
            let follows = self.last_tap.is_some_and(|first| tap(event).follows(first));
            self.judge(event, follows);
        }
    }

    /// A mouse's clicks are counted by the system, at the speed that the player has set.
    fn mouse_down(&mut self, event: &MouseEvent) {
        if !self.is_touch {
            self.judge(event, event.detail() > 1);
        }
        if self.is_ignoring {
            event.prevent_default();
        }
    }

    /// The table takes a press that has no release as cancelled.
    fn pointer_up(&mut self, event: &PointerEvent) {
        if self.is_ignoring {
            event.stop_propagation();
        } else {
            self.last_tap = Some(tap(event));
        }
    }

    fn click(&mut self, event: &MouseEvent) {
        let is_from_a_key = event.detail() == 0;
        if std::mem::take(&mut self.is_ignoring) && !is_from_a_key {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

fn watch<E: JsCast + 'static>(guard: &Rc<RefCell<Guard>>, name: &str, hear: fn(&mut Guard, &E)) {
    let guard = guard.clone();
    browser::intercept(name, move |event| hear(&mut guard.borrow_mut(), &event));
}

pub fn guard() {
    let guard = Rc::default();
    watch(&guard, "pointerdown", Guard::pointer_down);
    watch(&guard, "mousedown", Guard::mouse_down);
    watch(&guard, "pointerup", Guard::pointer_up);
    watch(&guard, "click", Guard::click);
}
