//! All that the player keeps. Whatever goes wrong with keeping it, they are told.

use fairdeal_engine::{Game, Rules};
use fairdeal_learn::{Puzzles, RATING_DEVIATION};
use fairdeal_player::{Attempt, Library, RatedPuzzle, Settings, fingerprint};
use fairdeal_words::say;

use super::clock::Clock;
use super::notices::{Notice, Notices};
use super::outbox::Outbox;
use crate::effect::Effect;
use crate::intent::{Choice, Switch};

pub struct Saves {
    pub library: Library,
    /// The fingerprint of the deal that was last noted as having had help.
    helped: Option<u64>,
    troubles_told: usize,
    was_saving: bool,
    has_asked_to_keep: bool,
}

fn setting(settings: &mut Settings, switch: Switch) -> &mut bool {
    match switch {
        Switch::OneTap => &mut settings.one_tap,
        Switch::AutoPlay => &mut settings.auto_play,
        Switch::NoPeeking => &mut settings.no_peeking,
        Switch::ShowStock => &mut settings.show_stock,
        Switch::TwoStepHints => &mut settings.two_step_hints,
        Switch::Outlook => &mut settings.outlook,
        Switch::FourColours => &mut settings.four_colours,
        Switch::LeftHanded => &mut settings.left_handed,
        Switch::Timer => &mut settings.timer,
        Switch::Sounds => &mut settings.sounds,
        Switch::CasinoScore => &mut settings.casino_score,
        Switch::Shortcuts => &mut settings.shortcuts,
        Switch::MoveByMenu => &mut settings.move_controls,
        Switch::WelcomeDismissed => &mut settings.tip_dismissed,
    }
}

pub fn is_on(settings: &Settings, switch: Switch) -> bool {
    *setting(&mut settings.clone(), switch)
}

impl Saves {
    pub fn new(library: Library) -> Saves {
        Saves {
            library,
            helped: None,
            troubles_told: 0,
            was_saving: true,
            has_asked_to_keep: false,
        }
    }

    pub fn set(&mut self, choice: Choice) {
        self.library.change_settings(|settings| match choice {
            Choice::Switch(switch, is_on) => *setting(settings, switch) = is_on,
            Choice::Theme(theme) => settings.theme = theme,
            Choice::Deck(deck) => settings.deck = deck,
            Choice::Back(back) => settings.back = back,
            Choice::Cloth(cloth) => settings.cloth = cloth,
            Choice::Speed(speed) => settings.speed = speed,
            Choice::Grade(grade) => settings.difficulty = grade,
            Choice::Rules(rules) => settings.choose_rules(rules),
        });
    }

    /// The rules that the player has chosen for `game`. Those of a link never become theirs.
    pub fn own_rules(&self, game: Game) -> Rules {
        let chosen = self.library.settings().rules_for(game);
        chosen.unwrap_or(game.rules())
    }

    pub fn open(&mut self, attempt: &mut Attempt, clock: &Clock) {
        self.library.open(attempt, clock.dated());
    }

    pub fn save(&mut self, attempt: &mut Attempt, clock: &Clock) {
        self.library.save(attempt, clock.dated());
    }

    /// Marks the attempt's deal as having had help.
    pub fn note_help(&mut self, attempt: &Attempt, clock: &Clock) {
        let deal = fingerprint(&(attempt.start(), attempt.is_casino()));
        if self.helped != Some(deal) {
            self.helped = Some(deal);
            self.library.note_help(attempt, clock.now().millis);
        }
    }

    /// Rates the tries that were stored before puzzles had ratings.
    pub fn carry_over(&mut self, game: Game, puzzles: &Puzzles, clock: &Clock) {
        self.library.carry_over(game, clock.today(), &|id| {
            let entry = puzzles.entry(id)?;
            Some(RatedPuzzle {
                id: entry.id.clone(),
                theme: entry.theme.id(),
                rating: entry.rating,
                deviation: RATING_DEVIATION,
            })
        });
    }

    pub fn export(&mut self, name: String, notices: &mut Notices, outbox: &mut Outbox) {
        notices.withdraw(&Notice::MayBeCleared);
        notices.tell(say!(exported, name = name.clone()));
        let text = self.library.export().to_json();
        outbox.push(Effect::Download { name, text });
    }

    /// Raises a notice for whatever has gone wrong with storage since the last call.
    pub fn report(&mut self, notices: &mut Notices) {
        let troubles = self.library.troubles();
        for &trouble in troubles.iter().skip(self.troubles_told) {
            notices.raise(Notice::Trouble(trouble));
        }
        self.troubles_told = troubles.len();

        let is_saving = self.library.is_saving();
        if is_saving {
            notices.withdraw(&Notice::NotSaving);
        } else if self.was_saving {
            notices.raise(Notice::NotSaving);
        }
        self.was_saving = is_saving;
    }

    /// Keeps the offer of the daily deal away for the rest of the day.
    pub fn end_daily_offer(&mut self, clock: &Clock) {
        let today = Some(clock.today());
        if self.library.settings().daily_offered != today {
            self.library
                .change_settings(|settings| settings.daily_offered = today);
        }
    }

    /// Finds out, unless the player has been told before, whether their data may be cleared.
    pub fn check_whether_kept(&self, outbox: &mut Outbox) {
        if !self.library.settings().storage_warned {
            outbox.push(Effect::CheckStorage { ask: false });
        }
    }

    /// Some browsers put up a prompt, so this is asked only when the player says to.
    pub fn ask_to_keep(&mut self, outbox: &mut Outbox) {
        self.has_asked_to_keep = true;
        outbox.push(Effect::CheckStorage { ask: true });
    }

    pub fn hear_whether_kept(&mut self, is_kept: bool, notices: &mut Notices) {
        if std::mem::take(&mut self.has_asked_to_keep) {
            notices.withdraw(&Notice::MayBeCleared);
            notices.tell(say!(storage_promise, is_kept));
        } else if !is_kept && !self.library.settings().storage_warned {
            self.library
                .change_settings(|settings| settings.storage_warned = true);
            notices.raise(Notice::MayBeCleared);
        }
    }
}
