//! Visits to the casino, and its bankroll as counted from what the player did there.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_app::{DialogIntent, Intent, Open, PlayIntent, Removal, TableIntent};
use fairdeal_engine::{DealNumber, Move};

use super::account::money;
use super::checks::{Before, is_opening, is_saving};
use super::run::Run;
use crate::browser::{Browser, Tab};
use crate::casino::plain_move;

const LINKS: [&str; 5] = [
    "#canfield/casino",
    "#canfield/casino",
    "#canfield/casino/11",
    "#canfield/casino/12",
    "#canfield/casino/12&moves=draw,draw",
];

impl Run {
    pub fn visit_the_casino(&mut self, index: usize) {
        let arrival = self.tabs[index].follow_link(self.rng.choice(LINKS).unwrap());
        self.send(index, arrival);
        if self.rng.u8(..3) == 0 {
            self.send(index, Open::NewGame);
        }
        for _ in 0..self.rng.usize(..50) {
            let interruptions: [Intent; 4] = [
                TableIntent::Hint.into(),
                TableIntent::Undo.into(),
                PlayIntent::CashOut.into(),
                PlayIntent::Solution { after: 0 }.into(),
            ];
            if let Some(intent) = interruptions.into_iter().nth(self.rng.usize(..150)) {
                self.send(index, intent);
            } else if let Some(mv) = plain_move(&self.tabs[index].position()) {
                self.make(index, mv);
            }
        }
    }
}

#[derive(Default)]
struct Deal {
    is_paid: bool,
    is_removed: bool,
    /// The cards that the player has sent up with no help, at the first try.
    earned: u8,
    has_had_help: bool,
    first_try: Vec<Move>,
}

#[derive(Default)]
pub struct CasinoAccount {
    deals: BTreeMap<u64, Deal>,
    /// Deals played while the tabs could not know of each other's moves, so either count is right.
    unsure: BTreeSet<u64>,
}

impl CasinoAccount {
    pub fn cards_earned(&self) -> u64 {
        self.deals.values().map(|deal| u64::from(deal.earned)).sum()
    }

    pub fn doubt(&mut self, tab: &Tab) {
        self.unsure
            .extend(tab.attempt().casino_deal().map(DealNumber::get));
    }

    /// With `has_moved` the player made a move by hand, and with `is_own` every one before it too.
    pub fn note(
        &mut self,
        intent: &Intent,
        before: &Before,
        [has_moved, is_own]: [bool; 2],
        [tab, other]: [&Tab; 2],
    ) {
        if let Intent::Dialog(DialogIntent::Remove(Removal::CasinoResult(number))) = intent {
            self.deals.entry(number.get()).or_default().is_removed = true;
        }
        let Some(number) = tab.attempt().casino_deal() else {
            return;
        };
        if has_moved && !is_saving(&other.scene()) {
            self.doubt(tab);
        }
        let deal = self.deals.entry(number.get()).or_default();
        let (was, line) = (before.attempt.history().played(), tab.played());
        if before.scene.mode == "playing" {
            deal.has_had_help |= match intent {
                Intent::Table(TableIntent::Hint) | Intent::Play(PlayIntent::Solution { .. }) => {
                    true
                }
                Intent::Table(TableIntent::Undo | TableIntent::Reset)
                | Intent::Play(PlayIntent::CashOut) => !was.is_empty(),
                _ => false,
            };
        }
        if !has_moved {
            // Someone else's moves have shown cards that the player had not come to.
            deal.has_had_help |= !deal.first_try.starts_with(&line);
            return;
        }
        deal.is_paid |= is_own;
        deal.has_had_help |= !is_own || was != deal.first_try;
        if !deal.has_had_help {
            deal.earned = tab.position().cards_up() - 1;
            deal.first_try = line;
        }
    }

    fn bankroll(&self, browser: &Browser) -> i64 {
        let mut bankroll = 0;
        for (&number, deal) in &self.deals {
            let mut cards_up = deal.earned + 1;
            if self.unsure.contains(&number) {
                let number = DealNumber::new(number).unwrap();
                cards_up = browser.library().casino().result(number).cards_up;
            }
            if deal.is_paid && !deal.is_removed {
                bankroll += 5 * i64::from(cards_up) - 52;
            }
        }
        bankroll
    }

    /// A new tab finds what has been counted here, and a tab at the casino shows it.
    pub fn check(&self, tab: &Tab) {
        let bankroll = self.bankroll(&tab.browser);
        let stored = tab.browser.library().casino().totals().bankroll;
        assert_eq!(stored, bankroll, "the casino's bankroll");
        let scene = tab.scene();
        let is_at_table = scene.mode == "playing" && scene.dialog.is_none() && !is_opening(&scene);
        if !is_at_table || !tab.attempt().is_casino() {
            return;
        }
        let text = tab.text().replace(',', "");
        assert!(
            text.contains(&format!("· Bankroll {} |", money(bankroll))),
            "{text}"
        );
        assert_eq!(scene.result.is_some(), tab.attempt().is_over());
        for words in ["winnable", "be won", "is lost", "stuck"] {
            assert!(!text.contains(words), "a win is not the point: {text}");
        }
    }
}
