//! What the modes and dialogs are lent. Each service keeps its own state and one rule.

mod address;
mod assets;
mod clock;
mod coach;
mod notices;
mod outbox;
mod saves;
mod words;

use std::rc::Rc;

use fairdeal_player::{Library, Settings};
use fairdeal_words::Catalogue;

use crate::effect::{Effect, Sound};
use crate::site::Site;
pub use address::{AddressBar, Cover, Stop};
pub use assets::Assets;
pub use clock::{Clock, Moment};
pub use coach::{Coach, Guidance, Prompt, WayBack};
pub use notices::{Notice, Notices};
pub use outbox::Outbox;
pub use saves::{Saves, is_on};
pub use words::Words;

pub struct Services {
    pub site: Site,
    pub words: Words,
    pub clock: Clock,
    pub saves: Saves,
    pub assets: Assets,
    pub coach: Coach,
    pub notices: Notices,
    pub outbox: Outbox,
}

impl Services {
    pub fn new(library: Library, site: Site, catalogue: Rc<Catalogue>) -> Services {
        Services {
            words: Words::new(catalogue, &site, library.settings()),
            site,
            clock: Clock::default(),
            saves: Saves::new(library),
            assets: Assets::default(),
            coach: Coach::default(),
            notices: Notices::default(),
            outbox: Outbox::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.saves.library.settings()
    }

    /// The time, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.clock.now().millis
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings().sounds {
            self.outbox.push(Effect::Sound(sound));
        }
    }

    pub fn export(&mut self) {
        let brand = self.words.catalogue().brand().to_ascii_lowercase();
        let mut name = String::new();
        for word in brand.split(|letter: char| !letter.is_alphanumeric()) {
            if !word.is_empty() {
                name += &format!("{word}-");
            }
        }
        name += &format!("{}.json", self.clock.today());
        self.saves.export(name, &mut self.notices, &mut self.outbox);
    }
}
