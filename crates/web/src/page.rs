//! The loop: an intent goes to the model, its effects are carried out, and its scene is drawn.

use std::cell::RefCell;

use fairdeal_app::{Effect, Intent, Model};
use fairdeal_player::Deck;

use crate::browser::{self, Host};
use crate::deck::Faces;
use crate::effects::Effects;
use crate::screen::Screen;
use crate::sys::Function;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Intents raised while another is being dealt with, as by a change of focus.
    static WAITING: RefCell<Vec<Intent>> = const { RefCell::new(Vec::new()) };
}

pub struct Page {
    pub model: Model,
    pub screen: Option<Screen>,
    pub effects: Effects,
    pending: Vec<Effect>,
    /// The deck on the table, and the one last sent for.
    faces: Option<Faces>,
    wanted_deck: Option<Deck>,
    /// What `start` was given.
    on_painted: Function,
    on_failed: Function,
}

/// Lends out the page, unless it is in use further up the stack.
pub fn with_page(action: &mut dyn FnMut(&mut Page)) {
    PAGE.with(|page| {
        if let Ok(mut page) = page.try_borrow_mut()
            && let Some(page) = &mut *page
        {
            action(page);
            while let Some(intent) =
                WAITING.with_borrow_mut(|all| (!all.is_empty()).then(|| all.remove(0)))
            {
                page.update(intent);
            }
        }
    });
}

pub fn dispatch(intent: Intent) {
    WAITING.with_borrow_mut(|waiting| waiting.push(intent));
    with_page(&mut |_| {});
}

impl Page {
    pub fn install(model: Model, host: Host, on_painted: Function, on_failed: Function) {
        PAGE.set(Some(Page {
            model,
            screen: None,
            effects: Effects::new(host),
            pending: Vec::new(),
            faces: None,
            wanted_deck: None,
            on_painted,
            on_failed,
        }));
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
        if let (true, Some(screen), Some(faces)) = (is_pointed, &mut self.screen, &self.faces)
            && screen.board.draw_move(self.model.table(), faces)
        {
            return browser::after_paint(|| with_page(&mut Page::catch_up));
        }
        self.catch_up();
    }

    /// Draws the whole scene, and carries out the effects that waited for that.
    pub fn catch_up(&mut self) {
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

    pub fn draw(&mut self) {
        let Some(scene) = self.model.scene() else {
            return;
        };
        self.fetch_deck(scene.settings.deck);
        let Some(faces) = &self.faces else {
            return;
        };
        if self.screen.is_none() {
            let on_painted = self.on_painted.clone();
            browser::after_paint(move || {
                on_painted.run();
                with_page(&mut |page| page.effects.load_flourishes());
                dispatch(Intent::Painted);
            });
        }
        let own_game = self.effects.host.game();
        (self.screen.get_or_insert_with(Screen::new)).draw(scene, faces, &own_game);
    }

    fn fetch_deck(&mut self, deck: Deck) {
        if self.wanted_deck.replace(deck) == Some(deck) {
            return;
        }
        self.effects
            .host
            .fetch(&format!("deck-{deck}.txt"), move |bytes| {
                let mut faces = bytes.and_then(|bytes| Faces::read(deck, bytes));
                with_page(&mut |page| match faces.take() {
                    _ if page.wanted_deck != Some(deck) => {}
                    Some(faces) => {
                        page.faces = Some(faces);
                        page.draw();
                    }
                    None if page.faces.is_some() => dispatch(Intent::DeckMissing),
                    None => page.on_failed.run(),
                });
            });
    }
}
