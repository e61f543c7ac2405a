//! The files that Learn's screens need, and which screen is on show.

use fairdeal_engine::{Game, Rules};
use fairdeal_learn::{Asset, Course, Puzzles, teacher};
use fairdeal_player::Variant;
use fairdeal_words::{Phrase, say};

use super::pupil::Pupil;
use super::{front, progress, queue, themes};
use crate::dialogs::contents::{Behind, Contents};
use crate::dialogs::listing::Listing;
use crate::intent::{DialogIntent, LearnScreen, Panel, Removal};
use crate::messages::{Delay, Failure};
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;

/// `None` while it is on its way.
type Fetched<T> = Option<Result<T, Failure>>;

pub struct LearnDialog {
    game: Game,
    screen: LearnScreen,
    on_table: Rules,
    course: Fetched<Course>,
    puzzles: Fetched<Puzzles>,
    listing: Listing,
}

fn fetched<T>(file: Result<T, Delay>) -> Fetched<T> {
    match file {
        Ok(contents) => Some(Ok(contents)),
        Err(Delay::Failed(failure)) => Some(Err(failure)),
        Err(Delay::Fetching | Delay::Asking(_)) => None,
    }
}

impl LearnDialog {
    pub fn new(game: Game, screen: LearnScreen, on_table: Rules) -> LearnDialog {
        LearnDialog {
            game: teacher(game),
            screen,
            on_table,
            course: None,
            puzzles: None,
            listing: Listing::default(),
        }
    }

    fn failure(&self) -> Option<&Failure> {
        match (&self.course, &self.puzzles) {
            (Some(Err(failure)), _) | (_, Some(Err(failure))) => Some(failure),
            _ => None,
        }
    }

    /// The variant whose wins are shown: the table's, if these lessons teach it.
    fn variant(&self) -> Variant {
        if teacher(self.on_table.game()) == self.game {
            return Variant::of(self.on_table);
        }
        Variant::of(self.game.rules())
    }
}

impl Contents for LearnDialog {
    fn title(&self) -> Phrase {
        match self.screen {
            LearnScreen::Front => say!(learn),
            LearnScreen::Themes => say!(choose_a_theme),
            LearnScreen::Queue => say!(to_try_again),
            LearnScreen::Progress => say!(your_progress),
        }
    }

    fn parent(&self) -> Option<Panel> {
        (self.screen != LearnScreen::Front).then_some(LearnScreen::Front.of(self.game))
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        if let Some(Removal::Progress(game)) = self.listing.update(&intent) {
            let now = services.now();
            services.saves.library.reset_progress(game, now);
            services.notices.tell(say!(progress_was_reset));
        }
        if let DialogIntent::Browse(variant) = intent {
            *self = LearnDialog::new(variant.rules().game(), self.screen, self.on_table);
        }
        None
    }

    fn settle(&mut self, services: &mut Services) {
        let (game, assets) = (self.game, &mut services.assets);
        if self.course.is_none() {
            self.course = fetched(assets.read(Asset::Lessons(game), Course::read));
        }
        if self.puzzles.is_none() {
            self.puzzles = fetched(assets.read(Asset::Puzzles(game), Puzzles::read));
        }
        if let Some(Ok(puzzles)) = &self.puzzles {
            services.saves.carry_over(game, puzzles, &services.clock);
        }
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let (game, library) = (self.game, &services.saves.library);
        let pupil = Pupil {
            game,
            clock: &services.clock,
            learning: library.learning(game),
            training: library.training(game),
            course: self.course.as_ref().and_then(|file| file.as_ref().ok()),
            puzzles: self.puzzles.as_ref().and_then(|file| file.as_ref().ok()),
            is_waiting: self.course.is_none(),
        };
        let mut widgets = Vec::new();
        if self.failure().is_some() {
            let again = DialogIntent::Browse(Variant::of(game.rules()));
            widgets.push(button(say!(try_again), again));
        }
        widgets.extend(match self.screen {
            LearnScreen::Front => front::view(&pupil),
            LearnScreen::Themes => themes::view(&pupil),
            LearnScreen::Queue => queue::view(&pupil, &self.listing),
            LearnScreen::Progress => {
                let variant = self.variant();
                let wins = library.figures().recent_wins(variant);
                progress::view(&pupil, variant, wins, &self.listing)
            }
        });
        widgets
    }

    fn note(&self) -> Phrase {
        self.failure().map(Failure::phrase).unwrap_or_default()
    }
}
