//! Two tabs, and the one way in which an intent reaches either: with every check made.

use std::collections::BTreeSet;

use fairdeal_app::{DialogIntent, Event, Intent, NoticeIntent, Removal};
use fairdeal_questions::Question;
use fastrand::Rng;

use super::account::Account;
use super::checks::{self, Before, Lines};
use super::stopwatch::Stopwatch;
use super::training::Results;
use super::worker::quick_reply;
use crate::browser::{Browser, Tab, asset};

pub struct Run {
    pub rng: Rng,
    pub browser: Browser,
    pub tabs: [Tab; 2],
    /// Questions that were withdrawn before their replies, which may still come.
    pub late: [Vec<(u32, Question)>; 2],
    /// Storage events that each tab has yet to be given.
    unheard: [Vec<Event>; 2],
    pub exports: Vec<String>,
    pub account: Account,
    pub results: Results,
    pub stopwatch: Stopwatch,
    lines: Lines,
    pub modes_reloaded: BTreeSet<&'static str>,
    sent: Vec<(usize, Intent)>,
}

impl Run {
    pub fn new(seed: u64) -> Run {
        let browser = Browser::new();
        let mut run = Run {
            rng: Rng::with_seed(seed),
            tabs: ["canfield/#canfield/easy/1", ""].map(|address| browser.blank_tab(address)),
            browser,
            late: Default::default(),
            unheard: Default::default(),
            exports: Vec::new(),
            account: Account::default(),
            results: Results::default(),
            stopwatch: Stopwatch::default(),
            lines: Lines::default(),
            modes_reloaded: BTreeSet::new(),
            sent: Vec::new(),
        };
        for index in 0..2 {
            run.send(index, Event::Painted);
        }
        run
    }

    pub fn last_intents(&self) -> String {
        let recent = &self.sent[self.sent.len().saturating_sub(25)..];
        let line = |(index, intent)| format!("tab {index}: {:.90}\n", format!("{intent:?}"));
        recent.iter().cloned().map(line).collect()
    }

    pub fn is_all_saved(&self) -> bool {
        self.tabs.iter().all(|tab| checks::is_saving(&tab.scene()))
    }

    pub fn send(&mut self, index: usize, intent: impl Into<Intent>) {
        let intent = intent.into();
        self.sent.push((index, intent.clone()));
        if self.rng.u8(..) < 20 {
            self.late[index].extend(self.tabs[index].asked.clone());
        }
        let before = Before::of(&self.tabs[index]);
        self.stopwatch.advance(index, &self.tabs, &before);
        let tab = &mut self.tabs[index];
        tab.effects.clear();
        tab.send(intent.clone());

        let (tab, other) = (&self.tabs[index], &self.tabs[1 - index]);
        let scene = tab.scene();
        let has_moved = checks::only_what_was_meant_is_played(&intent, &before, tab.attempt());
        self.lines
            .none_is_lost(&intent, &before, has_moved, tab, &scene);
        checks::nothing_unseen_is_named(tab, &scene);
        checks::the_address_is_the_tables(&intent, &before, tab, &scene);
        self.account.note(&intent, &before, has_moved, tab, other);
        self.account.note_tasks(tab, &scene);
        self.results.note(tab, &scene);
        self.stopwatch.check(index, &intent, &self.tabs, &scene);
        match intent {
            Intent::Notice(NoticeIntent::Export) => self.exports.extend(tab.downloaded()),
            Intent::Dialog(DialogIntent::Remove(Removal::Result(deal))) => {
                self.account.remove(deal)
            }
            _ => {}
        }
    }

    /// Tells a tab of the other's writes to keys that start with `prefix`. The rest come late.
    pub fn hear(&mut self, index: usize, prefix: &str) {
        let mut events = std::mem::take(&mut self.unheard[index]);
        events.extend(self.tabs[index].storage_events());
        for event in events {
            if matches!(&event, Event::Stored(Some(key)) if key.starts_with(prefix)) {
                self.send(index, event);
            } else if !self.unheard[index].contains(&event) {
                self.unheard[index].push(event);
            }
        }
    }

    /// Gives a tab one thing that it is waiting for, and says whether there was any.
    pub fn answer(&mut self, index: usize) -> bool {
        let tab = &mut self.tabs[index];
        let event = if let Some(name) = tab.fetches.pop() {
            let bytes = asset(&name);
            Event::Fetched { name, bytes }
        } else if let Some((number, question)) = tab.asked.take() {
            let report = quick_reply(&question);
            Event::Reported { number, report }
        } else {
            return false;
        };
        self.send(index, event);
        true
    }

    /// Lets a tab hear of all that has happened, and have all that it is waiting for.
    pub fn settle(&mut self, index: usize) {
        self.hear(index, "");
        let mut answers = 0;
        while self.answer(index) {
            answers += 1;
            assert!(answers < 500, "the model never stops asking");
        }
    }
}
