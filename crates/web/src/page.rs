//! The loop: an intent goes to the model, its effects are carried out, and its scene is drawn.

use std::rc::Rc;

use fairdeal_app::{Effect, Event, Gesture, Intent, Key, Model, TableIntent};
use fairdeal_words::Catalogue;
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::KeyboardEvent;

use crate::browser::{self, Host, history};
use crate::controls;
use crate::decks::Decks;
use crate::dom::El;
use crate::effects::Effects;
use crate::faces::Pack;
use crate::inbox::{Inbox, Input};
use crate::kit::Kit;
use crate::screen::Screen;
use crate::speech;

pub struct Page {
    model: Model,
    words: Rc<Catalogue>,
    decks: Decks,
    screen: Screen,
    effects: Effects,
    host: Host,
    inbox: Inbox,
    /// Effects that wait for the scene to be drawn.
    pending: Vec<Effect>,
    on_painted: Function,
}

fn is_by_pointer(intent: &Intent) -> bool {
    let Intent::Table(TableIntent::Gesture(gesture)) = intent else {
        return false;
    };
    matches!(gesture, Gesture::Tap { .. } | Gesture::Drop { .. })
}

impl Page {
    pub fn new(model: Model, host: Host, inbox: &Inbox, on_painted: Function) -> Page {
        Page {
            words: model.words().clone(),
            model,
            decks: Decks::new(&host, inbox),
            screen: Screen::new(&host, inbox),
            effects: Effects::new(host.clone(), inbox),
            host,
            inbox: inbox.clone(),
            pending: Vec::new(),
            on_painted,
        }
    }

    pub fn receive(&mut self, input: Input) {
        match input {
            Input::Intent(intent) => self.update(intent),
            Input::Table(event) => self.screen.board.receive(event),
            Input::Dialog(event) => self.screen.hear_dialog(&event),
            Input::Pointed(event) => self.screen.mentions.follow(&event),
            Input::Control(event) => self.use_control(&event),
            Input::Key(event) => self.press_key(&event),
            // The table has no size until it is in the page.
            Input::Resized(_) if !self.screen.is_up() => {}
            Input::Resized(size) => {
                self.screen.board.resize(size);
                self.draw();
            }
            Input::Deck { pack, file } => self.decks.receive(pack, file, &self.words),
            Input::DeckLate => self.decks.stop_waiting(&self.words),
            Input::Page { page, document } => {
                if let Some(document) = document {
                    self.screen.take_page(page, &document, &self.words);
                }
            }
            Input::DialogGone => self.screen.speech.say_what_was_held(),
            Input::Online => {
                self.decks.retry();
                self.screen.below.fetch_if_missing();
            }
            Input::MovePainted => self.catch_up(),
            Input::FirstPaint => {
                _ = self.on_painted.call0(&JsValue::NULL);
                self.effects.load_flourishes();
                self.update(Event::Painted.into());
            }
        }
    }

    fn use_control(&mut self, event: &web_sys::Event) {
        let Some(control) = controls::control_of(event) else {
            return;
        };
        // A button may have come to life with a move that only the cards show as yet.
        if control.has_attribute("aria-disabled") {
            self.catch_up();
        }
        if let Some(action) = self.screen.action_of(&control) {
            controls::operate(&control, action, event, &self.inbox);
        } else if controls::is_plain_click(event) {
            self.screen.follow_link_from_below(event);
        }
    }

    fn press_key(&mut self, event: &KeyboardEvent) {
        // Autofill sends plain events under the name of key events.
        if !event.is_instance_of::<KeyboardEvent>() || event.alt_key() || !self.screen.is_up() {
            return;
        }
        let key = Key {
            key: &event.key(),
            code: &event.code(),
            control: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            repeat: event.repeat(),
        };
        let is_in = |selector| El::around(event, selector).is_some();
        let has_own_keys = is_in("select, input, dialog, [data-scrolls], .reading");
        if !key.control && !has_own_keys && self.screen.board.press_key(key) {
            return event.prevent_default();
        }
        let submission = El::around(event, "input")
            .and_then(|field| self.screen.action_of(&field))
            .and_then(|action| controls::submission(action, key, event));
        let shortcut = || self.model.shortcut(key, is_in("select, textarea"));
        if let Some(intent) = submission.or_else(shortcut) {
            event.prevent_default();
            self.inbox.send(intent);
        }
    }

    fn update(&mut self, intent: Intent) {
        let is_by_pointer = is_by_pointer(&intent);
        let is_visit = matches!(intent, Intent::Event(Event::Visited(_)));
        let is_hint = intent == Intent::Table(TableIntent::Hint);
        let message_before = is_hint.then(speech::message);
        for effect in self.model.update(intent, browser::now()) {
            match effect {
                // A browser starts its audio only during the player's own gesture.
                Effect::Sound(_) => self.carry_out(effect),
                _ => self.pending.push(effect),
            }
        }
        // An earlier entry of the history may be from before a change of language.
        if is_visit || self.words.language() != self.model.words().language() {
            self.follow_language();
        }
        // A card sets off in the very next frame. The text around it follows in the one after.
        if is_by_pointer && self.draw_move() {
            browser::after_paint(self.inbox.callback(|| Input::MovePainted));
        } else {
            self.catch_up();
        }
        // A hint that is still on screen would not be read out again.
        if let Some(message) = message_before
            && message == speech::message()
        {
            self.screen.speech.say(message);
        }
    }

    fn follow_language(&mut self) {
        let language = self.model.words().language();
        El::root().set("lang", language.tag());
        _ = history::translate(language, &self.host.root());
        if language != self.words.language() {
            self.words = self.model.words().clone();
            self.screen.board.forget_words();
            self.host.keep_offline();
        }
    }

    fn draw_move(&mut self) -> bool {
        let (Some(table), Some(faces)) = (self.model.table(), self.decks.faces()) else {
            return false;
        };
        let words = &self.words;
        self.screen.board.draw_move(table, Kit { words, faces })
    }

    /// Draws the whole scene, and carries out the effects that waited for that.
    fn catch_up(&mut self) {
        // A browser files the title and the scroll under the entry that it is at when they change.
        let is_entry = |e: &mut Effect| matches!(e, Effect::PushEntry(_) | Effect::ReplaceEntry(_));
        for entry in Vec::from_iter(self.pending.extract_if(.., is_entry)) {
            self.carry_out(entry);
        }
        self.draw();
        for effect in std::mem::take(&mut self.pending) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Say(phrase) => self.screen.speech.say(self.words.plain(&phrase)),
            Effect::FetchDeck => self.decks.retry(),
            Effect::Celebrate => {
                if let Some(faces) = self.decks.faces() {
                    let faces = faces.whole(self.screen.board.is_narrow());
                    browser::announce("fairdeal:celebrate", &faces);
                }
            }
            effect => self.effects.carry_out(effect, &self.words),
        }
    }

    fn draw(&mut self) {
        let Some(scene) = self.model.scene() else {
            return;
        };
        self.decks.choose(Pack {
            deck: scene.settings.deck,
            language: self.words.language(),
        });
        let Some(faces) = self.decks.faces() else {
            return;
        };
        if !self.screen.is_up() {
            browser::after_paint(self.inbox.callback(|| Input::FirstPaint));
        }
        let words = &self.words;
        self.screen.draw(scene, Kit { words, faces });
    }
}
