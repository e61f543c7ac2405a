//! The daily deals won, counted from what the player did, and all that is shown of them.

use fairdeal_app::{Choice, Intent, Open, Panel, PlayIntent};
use fairdeal_bank::Date;
use fairdeal_player::{Attempt, DailyState, Library, Origin, Speed, Variant};

use super::run::Run;
use crate::browser::{DAY, Tab, plain, widgets};

struct Win {
    deal: u64,
    variant: Variant,
    date: Date,
}

#[derive(Default)]
pub struct Dailies(Vec<Win>);

impl Dailies {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Notes a move that has just been made in `attempt`.
    pub fn note(&mut self, attempt: &Attempt, today: Date) {
        let (deal, variant) = (attempt.deal(), Variant::of(attempt.rules()));
        if let Some(Origin::Daily(date)) = attempt.origin
            && attempt.is_won()
            && date <= today
            && !self.has(variant, date)
        {
            self.0.push(Win {
                deal,
                variant,
                date,
            });
        }
    }

    pub fn remove(&mut self, deal: u64) {
        self.0.retain(|win| win.deal != deal);
    }

    fn has(&self, variant: Variant, date: Date) -> bool {
        let mut wins = self.0.iter();
        wins.any(|win| win.variant == variant && win.date == date)
    }

    fn streak(&self, variant: Variant, today: Date) -> usize {
        let earlier = (1..).take_while(|days| self.has(variant, today.plus(-days)));
        earlier.count() + usize::from(self.has(variant, today))
    }

    pub fn check_storage(&self, library: &Library) {
        let stored = |variant| library.figures().daily_wins(variant);
        let total: usize = Variant::all().iter().map(|&it| stored(it).total()).sum();
        assert_eq!(total, self.count(), "dailies won");
        assert!(self.0.iter().all(|win| stored(win.variant).has(win.date)));
    }

    /// The Daily button, the offer and the win card, while the player's own game has the table.
    pub fn check_screen(&self, tab: &Tab) {
        let (scene, attempt, today) = (tab.scene(), tab.attempt(), tab.today);
        let Some(variant) = Variant::listed(attempt.rules()).filter(|_| scene.mode == "playing")
        else {
            return;
        };
        let state = tab.daily_state();
        assert_eq!(state == DailyState::Won, self.has(variant, today));
        for widget in widgets(&scene) {
            if plain(&widget.detail) == "Day streak" {
                assert_eq!(plain(&widget.text), self.streak(variant, today).to_string());
            }
            if widget.intent == Some(PlayIntent::DeclineDaily.into()) {
                assert_ne!(attempt.origin, Some(Origin::Daily(today)));
                assert!(scene.result.is_none(), "the offer is beside a win");
            }
        }
    }
}

impl Run {
    /// Comes to one of the last few days' deals, or to tomorrow's, and plays some or all of it.
    pub fn play_a_daily(&mut self, index: usize) {
        let variant = self.rng.choice(Variant::all()).unwrap();
        let days = self.rng.choice([0, 0, 0, -1, -2, 1]).unwrap();
        let date = Some(self.browser.today().plus(days));
        self.send(index, Open::Daily { variant, date });
        self.settle(index);
        for _ in 0..3 {
            self.play_on(index);
        }
        let intents: [Intent; 5] = [
            Panel::Daily.into(),
            Panel::Share.into(),
            Open::NewGame.into(),
            Choice::Speed(Speed::Instant).into(),
            PlayIntent::DeclineDaily.into(),
        ];
        if self.rng.u8(..4) == 0 {
            self.browser.wait(DAY);
        }
        let intent = self.rng.choice(intents).unwrap();
        self.send(index, intent);
    }
}
