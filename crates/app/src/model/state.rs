//! The parts that the model holds together.

use std::rc::Rc;

use fairdeal_engine::{DealNumber, Game};
use fairdeal_player::{Attempt, Library, Storage};
use fairdeal_words::Catalogue;

use crate::dialogs::Dialog;
use crate::modes::Modes;
use crate::opener::Opening;
use crate::place::Wanted;
use crate::services::{AddressBar, Cover, Services, Stop};
use crate::site::Site;

/// What is between the player and the table.
pub(super) enum Front {
    Nothing,
    Dialog(Dialog),
    Rules,
}

pub struct Model {
    pub(super) services: Services,
    pub(super) address_bar: AddressBar,
    /// `None` until the first game has been opened.
    pub(super) modes: Option<Modes>,
    pub(super) front: Front,
    /// Only the latest is kept, so a slow one cannot replace a later one.
    pub(super) opening: Option<Opening>,
    /// What last failed to open, for Try again.
    pub(super) failed: Option<Wanted>,
    /// Whether this visit began at the bare front page.
    pub(super) came_to_front_page: bool,
    /// Until the first game is on screen, nothing is fetched or worked out ahead.
    pub(super) has_painted: bool,
    chance: u64,
}

impl Model {
    /// `seed` is the model's only source of chance. It shows nothing until it is told of a visit.
    pub fn new(storage: Box<dyn Storage>, site: Site, words: Rc<Catalogue>, seed: u64) -> Model {
        let tab = seed as u32 >> 12;
        Model {
            services: Services::new(Library::new(storage, tab), site, words),
            address_bar: AddressBar::new(),
            modes: None,
            front: Front::Nothing,
            opening: None,
            failed: None,
            came_to_front_page: false,
            has_painted: false,
            chance: seed,
        }
    }

    /// What the scene's phrases are to be put into words with.
    pub fn words(&self) -> &Rc<Catalogue> {
        self.services.words.catalogue()
    }

    /// The player's game, whether or not it has the table.
    pub fn attempt(&self) -> Option<&Attempt> {
        Some(self.modes.as_ref()?.play.attempt())
    }

    /// Any deal number. The shuffle does the mixing, so steps of one odd size are random enough.
    pub(super) fn luck(&mut self) -> DealNumber {
        self.chance = self.chance.wrapping_add(0x9e37_79b9_7f4a_7c15);
        DealNumber::from_random(self.chance)
    }

    /// The game whose cards are on the table.
    pub(super) fn game(&self) -> Option<Game> {
        Some(self.modes.as_ref()?.current().rules().game())
    }

    /// Whether the cards on the table are those of a casino game.
    pub(super) fn is_at_casino(&self) -> bool {
        self.modes.as_ref().is_some_and(|modes| {
            let is_own_game = modes.guest.is_none() || modes.current().place().rests_on_the_game();
            is_own_game && modes.play.attempt().is_casino()
        })
    }

    /// The game whose own page the browser should be at. The front page gives way only to the rules.
    pub(super) fn page(&self) -> Option<Game> {
        let is_front_page =
            self.services.site.game.is_none() && !matches!(self.front, Front::Rules);
        self.game().filter(|_| !is_front_page)
    }

    /// All that is on screen, as the browser's history is to remember it.
    pub(super) fn stop(&self) -> Option<Stop> {
        let modes = self.modes.as_ref()?;
        let (mode, attempt) = (modes.current(), modes.play.attempt());
        let address = mode.address().unwrap_or_else(|| attempt.address(0));
        Some(Stop {
            fragment: address.to_string(),
            attempt: attempt.id(),
            place: mode.place(),
            cover: match &self.front {
                Front::Nothing => None,
                Front::Dialog(dialog) => Some(Cover::Dialog(dialog.panel())),
                Front::Rules => Some(Cover::Rules),
            },
        })
    }
}
