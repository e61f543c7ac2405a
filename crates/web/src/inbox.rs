//! The one way in to the page. Whatever listens to the browser is given an [`Inbox`], and knows
//! nothing of who reads it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fairdeal_app::{Gesture, Intent};
use fairdeal_layout::Point;
use js_sys::Function;
use js_sys::futures::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Document, Event, EventTarget, KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser;
use crate::browser::history::SitePage;
use crate::faces::Pack;

/// An intent, or an event whose meaning depends on what is on screen.
pub enum Input {
    Intent(Intent),
    Table(TableEvent),
    /// A click, a change or some typing, anywhere.
    Control(Event),
    Key(KeyboardEvent),
    Dialog(Event),
    /// A pointer has come over something else.
    Pointed(Event),
    Resized(Point),
    Deck {
        pack: Pack,
        file: Option<Vec<u8>>,
    },
    DeckLate,
    Page {
        page: SitePage,
        document: Option<Document>,
    },
    /// A dialog closed a moment ago.
    DialogGone,
    Online,
    FirstPaint,
    /// A card that was moved ahead of the rest of the scene is on its way.
    MovePainted,
}

pub enum TableEvent {
    Pressed(PointerEvent),
    Moved(PointerEvent),
    Released(PointerEvent),
    Cancelled(PointerEvent),
    /// The time for a long press has passed since the last press began.
    HeldDown,
    Clicked(MouseEvent),
    TouchMoved(Event),
    Focused(Event),
}

impl From<Intent> for Input {
    fn from(intent: Intent) -> Input {
        Input::Intent(intent)
    }
}

impl From<fairdeal_app::Event> for Input {
    fn from(event: fairdeal_app::Event) -> Input {
        Input::Intent(event.into())
    }
}

impl From<Gesture> for Input {
    fn from(gesture: Gesture) -> Input {
        Input::Intent(gesture.into())
    }
}

impl From<TableEvent> for Input {
    fn from(event: TableEvent) -> Input {
        Input::Table(event)
    }
}

type Reader = Box<dyn FnMut(Input)>;

#[derive(Default)]
struct Shared {
    waiting: RefCell<VecDeque<Input>>,
    /// Taken out while it is at work.
    reader: RefCell<Option<Reader>>,
}

#[derive(Clone, Default)]
pub struct Inbox(Rc<Shared>);

impl Inbox {
    pub fn deliver_to(&self, reader: impl FnMut(Input) + 'static) {
        self.0.reader.replace(Some(Box::new(reader)));
    }

    /// Delivers at once, while an event can still be prevented. What is sent during a delivery, as
    /// by a change of focus, waits its turn.
    pub fn send(&self, input: impl Into<Input>) {
        self.0.waiting.borrow_mut().push_back(input.into());
        self.deliver();
    }

    fn deliver(&self) {
        let Some(mut reader) = self.0.reader.take() else {
            return;
        };
        while let Some(input) = self.next() {
            reader(input);
        }
        self.0.reader.replace(Some(reader));
    }

    fn next(&self) -> Option<Input> {
        self.0.waiting.borrow_mut().pop_front()
    }

    /// Sends what `work` comes to.
    pub fn send_later<T: Into<Input>>(&self, work: impl Future<Output = T> + 'static) {
        let inbox = self.clone();
        spawn_local(async move { inbox.send(work.await) });
    }

    /// A function for the browser to call, which sends an input.
    pub fn callback(&self, input: fn() -> Input) -> Function {
        let inbox = self.clone();
        browser::callback(move |_| inbox.send(input()))
    }

    /// Sends what `read` makes of each event called `name`, for as long as `target` lives.
    pub fn listen<E, T>(&self, target: &EventTarget, name: &str, read: fn(E) -> T)
    where
        E: JsCast + 'static,
        T: Into<Input> + 'static,
    {
        let inbox = self.clone();
        browser::listen(target, name, move |event| inbox.send(read(event)));
    }
}
