//! What the modes and dialogs are lent. Each service keeps its own state and one rule.

mod address;
mod assets;
mod clock;
mod coach;
mod notices;
mod outbox;
mod saves;

use fairdeal_player::{Library, Settings};

use crate::effect::{Effect, Sound};
use crate::site::Site;
pub use address::{AddressBar, Cover, Stop};
pub use assets::Assets;
pub use clock::{Clock, Moment};
pub use coach::{Coach, Guidance, Prompt, WayBack};
pub use notices::{Notice, Notices};
pub use outbox::Outbox;
pub use saves::{Saves, is_on};

pub struct Services {
    pub site: Site,
    pub clock: Clock,
    pub saves: Saves,
    pub assets: Assets,
    pub coach: Coach,
    pub notices: Notices,
    pub outbox: Outbox,
}

impl Services {
    pub fn new(library: Library, site: Site) -> Services {
        Services {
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
        let name = format!("fairdeal-{}.json", self.clock.today());
        self.saves.export(name, &mut self.notices, &mut self.outbox);
    }
}
