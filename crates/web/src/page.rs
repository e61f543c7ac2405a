//! The loop: an intent goes to the model, its effects are carried out, and its scene is drawn.

use fairdeal_app::{Effect, Intent, Model};
use fairdeal_player::Deck;
use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::browser::{self, Host};
use crate::deck::Faces;
use crate::effects::Effects;
use crate::events;
use crate::inbox::{Inbox, Input};
use crate::screen::Screen;

pub struct Page {
    model: Model,
    screen: Option<Screen>,
    effects: Effects,
    inbox: Inbox,
    /// Effects that wait for the scene to be drawn.
    pending: Vec<Effect>,
    /// The deck on the table, and the one last sent for.
    faces: Option<Faces>,
    wanted_deck: Option<Deck>,
    /// What `start` was given.
    on_painted: Function,
    on_failed: Function,
}

impl Page {
    pub fn new(
        model: Model,
        host: Host,
        inbox: &Inbox,
        on_painted: Function,
        on_failed: Function,
    ) -> Page {
        Page {
            model,
            screen: None,
            effects: Effects::new(host, inbox),
            inbox: inbox.clone(),
            pending: Vec::new(),
            faces: None,
            wanted_deck: None,
            on_painted,
            on_failed,
        }
    }

    pub fn receive(&mut self, input: Input) {
        match (input, &mut self.screen) {
            (Input::Intent(intent), _) => self.update(intent),
            (Input::Deck { deck, file }, _) => self.take_deck(deck, file),
            (_, None) => {}
            (Input::Table(event), Some(screen)) => screen.board.receive(event),
            (Input::Dialog(event), Some(screen)) => screen.hear_dialog(&event, &self.inbox),
            (Input::Key(event), Some(screen)) => {
                events::press_key(&event, &mut screen.board, &self.model, &self.inbox);
            }
            (Input::Control(event), _) => self.use_control(&event),
            (Input::Resized { width, height }, Some(screen)) => {
                screen.board.resize(width, height);
                self.draw();
            }
            (Input::MovePainted, _) => self.catch_up(),
            (Input::FirstPaint, _) => {
                _ = self.on_painted.call0(&JsValue::NULL);
                self.effects.load_flourishes();
                self.update(Intent::Painted);
            }
        }
    }

    fn use_control(&mut self, event: &Event) {
        let Some(control) = events::control_of(event) else {
            return;
        };
        // A button may have come to life with a move that only the cards show as yet.
        if control.has_attribute("aria-disabled") {
            self.catch_up();
        }
        if let Some(action) = self.screen.as_ref().and_then(|s| s.action_of(&control)) {
            events::use_control(&control, action, event, &self.inbox);
        }
    }

    fn update(&mut self, intent: Intent) {
        let is_pointed = matches!(intent, Intent::Tap { .. } | Intent::Drop { .. });
        for effect in self.model.update(intent, browser::now()) {
            match effect {
                // A browser starts its audio only during the player's own gesture.
                Effect::Sound(_) => self.effects.carry_out(effect),
                _ => self.pending.push(effect),
            }
        }
        // A card sets off in the very next frame. The text around it follows in the one after.
        if is_pointed
            && let (Some(screen), Some(faces)) = (&mut self.screen, &self.faces)
            && screen.board.draw_move(self.model.table(), faces)
        {
            browser::after_paint(self.inbox.callback(|| Input::MovePainted));
        } else {
            self.catch_up();
        }
    }

    /// Draws the whole scene, and carries out the effects that waited for that.
    fn catch_up(&mut self) {
        self.draw();
        for effect in std::mem::take(&mut self.pending) {
            match (effect, &mut self.screen, &self.faces) {
                (Effect::Say(text), Some(screen), _) => screen.say(text),
                (Effect::Celebrate, Some(screen), Some(faces)) => {
                    browser::announce("fairdeal:celebrate", &faces.whole(screen.board.is_narrow()));
                }
                (effect, ..) => self.effects.carry_out(effect),
            }
        }
    }

    fn draw(&mut self) {
        let Some(scene) = self.model.scene() else {
            return;
        };
        self.fetch_deck(scene.settings.deck);
        let Some(faces) = &self.faces else {
            return;
        };
        let screen = self.screen.get_or_insert_with(|| {
            browser::after_paint(self.inbox.callback(|| Input::FirstPaint));
            Screen::new(&self.inbox)
        });
        screen.draw(scene, faces, &self.effects.host.game());
    }

    fn fetch_deck(&mut self, deck: Deck) {
        if self.wanted_deck.replace(deck) == Some(deck) {
            return;
        }
        let file = self.effects.host.fetch(&format!("deck-{deck}.txt"));
        self.inbox.send_later(async move {
            let file = file.await;
            Input::Deck { deck, file }
        });
    }

    fn take_deck(&mut self, deck: Deck, file: Option<Vec<u8>>) {
        if self.wanted_deck != Some(deck) {
            return;
        }
        match file.and_then(|file| Faces::read(deck, &file)) {
            Some(faces) => {
                self.faces = Some(faces);
                self.draw();
            }
            None if self.faces.is_some() => self.update(Intent::DeckMissing),
            None => _ = self.on_failed.call0(&JsValue::NULL),
        }
    }
}
