//! Hands each intent to whatever it is for, and then works out all that follows from it.

use fairdeal_words::say;

use super::state::{Front, Model};
use crate::effect::Effect;
use crate::intent::{Event, Intent, NoticeIntent, Panel, TableIntent};
use crate::keys::Key;
use crate::modes::{Guest, Modes};
use crate::opener::Cause;
use crate::place::Wanted;
use crate::services::{Moment, Notice};

impl Model {
    /// Whatever this changes is in storage by the time that it returns, and so before it is drawn.
    pub fn update(&mut self, intent: impl Into<Intent>, now: Moment) -> Vec<Effect> {
        self.pass_time(now);
        self.route(intent.into());
        self.settle();
        self.services.outbox.take()
    }

    /// What a key means. While the player `is_typing` in a menu or a field, letters are its own.
    pub fn shortcut(&self, key: Key, is_typing: bool) -> Option<Intent> {
        let is_at_table = matches!(self.front, Front::Nothing)
            && self.modes.is_some()
            && !self.services.clock.is_scrolled_away();
        if !is_at_table {
            return None;
        }
        key.meaning(self.services.settings().shortcuts && !is_typing)
    }

    fn pass_time(&mut self, now: Moment) {
        let services = &mut self.services;
        let lapse = services.clock.read(now);
        let worker = &mut services.coach.worker;
        worker.watch(now.millis, lapse.was_asleep, &mut services.outbox);
        services.assets.give_up_on_late_files(now.millis);
        if let Some(modes) = &mut self.modes {
            modes.play.add_time(lapse.millis_played);
        }
    }

    fn route(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Event(_)) {
            self.services.notices.clear_note();
        }
        match intent {
            Intent::Event(event) => self.hear(event),
            Intent::Notice(offer) => self.take_offer(offer),
            Intent::Show(panel) => self.show(panel),
            Intent::ShowRules => self.front = Front::Rules,
            Intent::Uncover => self.front = Front::Nothing,
            Intent::Speak(language) => self.services.words.want(language),
            Intent::Share(text) => self.services.outbox.push(Effect::Share(text)),
            Intent::Set(choice) => {
                self.services.saves.set(choice);
                self.fetch_ahead();
            }
            Intent::Table(TableIntent::Cancel) if self.opening.is_some() => self.cancel_opening(),
            _ => {
                if let Some(wanted) = self.hand_on(intent) {
                    self.want(wanted, Cause::Press);
                }
            }
        }
    }

    /// Hands on an intent that may lead to something else being opened.
    fn hand_on(&mut self, intent: Intent) -> Option<Wanted> {
        match (intent, &mut self.front) {
            (Intent::Open(open), _) => self.wanted_by(open),
            (Intent::Dialog(intent), Front::Dialog(dialog)) => {
                let wanted = dialog.update(intent, &mut self.services);
                // An import may have changed the game.
                self.follow_storage();
                wanted
            }
            (intent, _) => self.hand_to_mode(intent),
        }
    }

    fn hand_to_mode(&mut self, intent: Intent) -> Option<Wanted> {
        let (modes, services) = (self.modes.as_mut()?, &mut self.services);
        match (intent, &mut modes.guest) {
            (Intent::Table(intent), _) => modes.current_mut().handle(intent, services),
            (Intent::Play(intent), None) => {
                // The coach's dialog sends these too, and gives way to their answers.
                self.front = Front::Nothing;
                modes.play.update(intent, services)
            }
            (Intent::Watch(intent), Some(Guest::Watch(watch))) => watch.update(intent, services),
            (Intent::Analyse(intent), Some(Guest::Analyse(analyse))) => {
                analyse.update(intent, services)
            }
            (Intent::Learn(intent), Some(Guest::Learn(learn))) => learn.update(intent, services),
            _ => None,
        }
    }

    fn take_offer(&mut self, offer: NoticeIntent) {
        self.save_time();
        let services = &mut self.services;
        match offer {
            NoticeIntent::Dismiss => services.notices.dismiss_all(),
            NoticeIntent::Export => services.export(),
            NoticeIntent::KeepData => services.saves.ask_to_keep(&mut services.outbox),
            NoticeIntent::FetchDeck => services.outbox.push(Effect::FetchDeck),
            // An update reloads the page, so it waits while anything is held only in memory.
            NoticeIntent::Update if !services.saves.library.is_saving() => {}
            NoticeIntent::Update => services.outbox.push(Effect::Update),
        }
    }

    fn hear(&mut self, event: Event) {
        let (now, services) = (self.services.now(), &mut self.services);
        match event {
            Event::Visited(visit) => self.visit(&visit),
            Event::Painted => {
                self.has_painted = true;
                self.fetch_ahead();
            }
            Event::Tick => services.clock.ticked(),
            Event::PageVisible(is_visible) => services.clock.set_page_visible(is_visible),
            Event::TableInView(is_in_view) => {
                let has_come_back = is_in_view && services.clock.is_scrolled_away();
                services.clock.set_table_in_view(is_in_view);
                if has_come_back && matches!(self.front, Front::Rules) {
                    self.front = Front::Nothing;
                }
            }
            Event::Stored(key) => {
                services.saves.library.refresh(key.as_deref());
                self.follow_storage();
            }
            Event::Fetched { name, bytes } => services.assets.receive(name, bytes),
            Event::Reported { number, report } => {
                services
                    .coach
                    .hear(number, report, now, &mut services.outbox);
            }
            Event::WorkerFailed => services.coach.worker.fail(now, &mut services.outbox),
            Event::Copied(is_done) => services.notices.tell(say!(copied, is_done)),
            Event::ShareFailed => {
                services.notices.tell(say!(not_shared));
                self.show(Panel::Share);
            }
            Event::StorageKept(is_kept) => {
                services
                    .saves
                    .hear_whether_kept(is_kept, &mut services.notices);
            }
            Event::UpdateWaiting => services.notices.raise(Notice::UpdateWaiting),
            Event::DeckLoaded(true) => services.notices.withdraw(&Notice::DeckMissing),
            Event::DeckLoaded(false) => services.notices.raise(Notice::DeckMissing),
        }
    }

    /// Works out all that follows from the state, whichever intent changed it.
    fn settle(&mut self) {
        self.open_what_is_wanted();
        if let Some(modes) = &mut self.modes
            && let Some(wanted) = modes.current_mut().settle(&mut self.services)
        {
            self.want(wanted, Cause::Press);
            self.open_what_is_wanted();
        }
        if let Front::Dialog(dialog) = &mut self.front {
            dialog.settle(&mut self.services);
        }
        self.run_clock();
        if let Some(modes) = &mut self.modes {
            modes.play.follow_own_save(&self.services);
        }
        self.show_address();
        self.ask_worker();

        let (now, services) = (self.services.now(), &mut self.services);
        let (saves, notices) = (&mut services.saves, &mut services.notices);
        services.words.settle(&mut services.assets, saves, notices);
        services.saves.report(&mut services.notices);
        services.assets.send(now, &mut services.outbox);
        let modes = self.modes.as_ref();
        let times = [
            modes.and_then(|modes| modes.current().due(services)),
            modes.and_then(|modes| modes.play.next_second(services)),
            services.coach.worker.due(now),
            services.assets.due(),
            self.address_bar.due().filter(|_| self.opening.is_none()),
        ];
        services.clock.wake_by(times, &mut services.outbox);
    }

    /// The time played is saved whenever the clock stops, so nothing that follows can lose it.
    fn run_clock(&mut self) {
        let is_at_table = matches!(self.front, Front::Nothing) && self.opening.is_none();
        let is_being_played = match &self.modes {
            Some(Modes { play, guest: None }) => play.is_being_played(&self.services),
            _ => false,
        };
        let was_running = self.services.clock.is_running();
        self.services
            .clock
            .run_while(is_at_table && is_being_played);
        if was_running && !self.services.clock.is_running() {
            self.save_time();
        }
    }

    fn show_address(&mut self) {
        if self.opening.is_none()
            && let Some(stop) = self.stop()
        {
            let (page, now) = (self.page(), self.services.now());
            self.address_bar
                .show(stop, page, now, &mut self.services.outbox);
        }
    }

    fn ask_worker(&mut self) {
        let mut question = self.opening.as_ref().and_then(|it| it.question.clone());
        if question.is_none()
            && self.has_painted
            && let Some(modes) = &self.modes
        {
            question = modes.current().question(&self.services);
        }
        let (now, services) = (self.services.now(), &mut self.services);
        services
            .coach
            .worker
            .ask(question, now, &mut services.outbox);
    }
}
