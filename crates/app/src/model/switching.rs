//! Changes what has the table, and what is in front of it.

use super::state::{Front, Model};
use crate::dialogs::Dialog;
use crate::intent::{Choice, DialogIntent, Open, Panel, Visit};
use crate::messages::Failure;
use crate::modes::{Guest, Modes, Play};
use crate::opener::{Cause, Opened, Opening, home, home_game};
use crate::place::{Arrival, Pick, Place, Seat, Series, Wanted};
use crate::services::{Cover, Notice};

impl Model {
    pub(super) fn show(&mut self, panel: Panel) {
        let Some(modes) = &self.modes else {
            return;
        };
        let suits_mode = match panel {
            Panel::Coach | Panel::Pause => modes.guest.is_none(),
            Panel::Paste => matches!(modes.guest, Some(Guest::Analyse(_))),
            _ => true,
        };
        if suits_mode {
            let rules = modes.current().rules();
            let mut dialog = Dialog::open(panel, rules, &self.services);
            if panel == Panel::Statistics && self.is_at_casino() {
                dialog.update(DialogIntent::BrowseCasino, &mut self.services);
            }
            self.front = Front::Dialog(dialog);
        }
    }

    pub(super) fn wanted_by(&mut self, open: Open) -> Option<Wanted> {
        let own_rules = self.services.saves.own_rules(self.game()?);
        let new_game = |rules, grade| Wanted::game(Seat::New { rules, grade });
        Some(match open {
            Open::Address(address) => Wanted::address(address),
            Open::MyGame => Wanted::place(Place::Play),
            Open::NewGame if self.is_at_casino() => Wanted::game(Seat::NewCasino),
            Open::NewGame => new_game(own_rules, self.services.settings().difficulty),
            Open::NewGameAt(grade) => {
                self.services.saves.set(Choice::Grade(Some(grade)));
                new_game(own_rules, Some(grade))
            }
            Open::Shuffle(rules) => new_game(rules, None),
            Open::Daily { variant, date } => {
                let date = date.unwrap_or(self.services.clock.today());
                Wanted::game(Seat::Daily { variant, date })
            }
            Open::Resume(id) => Wanted::game(Seat::Saved(id)),
            Open::Replay(id) => Wanted::game(Seat::Replayed(id)),
            Open::Review(id) => Wanted::game(Seat::Saved(id)).at(Place::review()),
            Open::Puzzle { game, lesson } => {
                Wanted::place(Place::puzzle(game, Pick::Next, Series::on(lesson)))
            }
            Open::Queued { game, id } => {
                let pick = id.map_or(Pick::Next, Pick::Id);
                Wanted::place(Place::puzzle(game, pick, Series::of_queue()))
            }
            Open::Analysis(game) => Wanted::place(Place::Analyse(Arrival::Game(game))),
            Open::Again => self.failed.take()?,
        })
    }

    pub(super) fn visit(&mut self, visit: &Visit) {
        let Some(destination) = self.address_bar.arrive(visit, self.stop().as_ref()) else {
            return;
        };
        self.opening = None;
        self.front = Front::Nothing;
        match destination.table {
            Ok(Some(wanted)) => self.want(wanted, Cause::Visit),
            Ok(None) if self.modes.is_some() => {}
            Ok(None) => {
                self.came_to_front_page = self.services.site.game.is_none();
                self.want(Wanted::address(home(&self.services)), Cause::Visit);
            }
            Err(failure) => self.give_up(None, failure),
        }
        // A dialog comes back with Forward, but not with a reload.
        let is_loading = self.modes.is_none();
        self.open_what_is_wanted();
        match destination.cover {
            Some(Cover::Rules) => self.front = Front::Rules,
            Some(Cover::Dialog(panel)) if !is_loading => self.show(panel),
            _ => {}
        }
    }

    pub(super) fn want(&mut self, wanted: Wanted, cause: Cause) {
        // What is opened may be the game on the table, read again from storage.
        self.save_time();
        self.services.coach.worker.revive();
        if cause == Cause::Press && !wanted.leaves_dialog_open {
            self.front = Front::Nothing;
        }
        self.opening = Some(Opening::new(wanted, cause, self.luck()));
    }

    pub(super) fn cancel_opening(&mut self) {
        if self
            .opening
            .take()
            .is_some_and(|it| it.cause == Cause::Visit)
        {
            self.address_bar.abandon_entry();
        }
    }

    pub(super) fn open_what_is_wanted(&mut self) {
        while let Some(mut opening) = self.opening.take() {
            let seated = self.modes.as_ref().map(|modes| modes.play.attempt());
            match opening.try_now(seated, &mut self.services) {
                None => {
                    self.opening = Some(opening);
                    return;
                }
                Some(Ok(opened)) => self.switch_to(opened, opening.cause),
                Some(Err(failure)) => {
                    if opening.cause == Cause::Visit {
                        self.address_bar.abandon_entry();
                    }
                    self.give_up(Some(opening), failure);
                }
            }
        }
    }

    fn switch_to(&mut self, opened: Opened, cause: Cause) {
        if cause != Cause::Fallback {
            self.services.notices.withdraw_not_opened();
        }
        self.save_time();
        let earlier = self.modes.take().map(|modes| modes.play);
        let play = match (opened.attempt, earlier) {
            (Some(attempt), earlier) => Play::open(attempt, earlier.as_ref(), &mut self.services),
            (None, Some(mut play)) => {
                play.clear();
                play
            }
            (None, None) => unreachable!("a first opening brings a game"),
        };
        let guest = opened.guest;
        self.modes = Some(Modes { play, guest });
        if let Some(panel) = opened.panel {
            self.show(panel);
        }
        self.fetch_ahead();
    }

    /// Says why an opening failed. A page with no game yet goes on to find one, and in the last
    /// resort deals a plain shuffle, which needs nothing.
    fn give_up(&mut self, opening: Option<Opening>, failure: Failure) {
        let was_fallback = opening
            .as_ref()
            .is_some_and(|it| it.cause == Cause::Fallback);
        let wanted = opening.map(|opening| opening.wanted);
        if !was_fallback {
            self.services.notices.raise(Notice::NotOpened(failure));
            self.failed.clone_from(&wanted);
        }
        if self.modes.is_some() {
            return;
        }
        let remembered = wanted.as_ref().and_then(|wanted| wanted.remembered);
        let seat = wanted.map(|wanted| wanted.seat);
        let game = seat.as_ref().and_then(Seat::game);
        let game = game.unwrap_or_else(|| home_game(&self.services));
        if !matches!(seat, Some(Seat::InProgress(_))) {
            let own_game = Wanted {
                remembered,
                ..Wanted::game(Seat::InProgress(game))
            };
            return self.want(own_game, Cause::Fallback);
        }
        let new_game = |rules, grade| Wanted::game(Seat::New { rules, grade });
        if !was_fallback {
            // The shuffle will be the game in progress, so Try again has to ask for a new one.
            let rules = self.services.saves.own_rules(game);
            self.failed = Some(new_game(rules, self.services.settings().difficulty));
        }
        self.want(new_game(game.rules(), None), Cause::Fallback);
    }

    pub(super) fn fetch_ahead(&mut self) {
        if let Some(game) = self.game().filter(|_| self.has_painted) {
            let rules = self.services.saves.own_rules(game);
            let grade = self.services.settings().difficulty;
            self.services.assets.fetch_ahead(rules, grade);
        }
    }

    pub(super) fn save_time(&mut self) {
        if let Some(modes) = &mut self.modes {
            modes.play.save_time(&mut self.services);
        }
    }

    /// Takes up what another tab, or an import, has made of the player's game.
    pub(super) fn follow_storage(&mut self) {
        let Some(modes) = &mut self.modes else {
            return;
        };
        let has_changed = modes.play.follow_storage(&mut self.services);
        if has_changed && modes.current().place().rests_on_the_game() {
            modes.guest = None;
        }
    }
}
