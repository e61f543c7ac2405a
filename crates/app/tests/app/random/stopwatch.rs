//! The time of each game, kept from what the player did and never from what the page stored.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_app::{DialogIntent, Event, Intent, Kind, PlayIntent, Scene, TableIntent};

use super::checks::{Before, is_opening, is_saving};
use crate::browser::{Tab, plain, widgets};

/// A page that has heard nothing for longer than this was asleep.
const LONGEST_GAP: u64 = 5000;

#[derive(Default)]
struct Presence {
    last_seen: u64,
    is_hidden: bool,
    is_scrolled_away: bool,
    /// The position in which the player last asked for the coach, who may still be at work.
    asked_in: Option<u64>,
}

#[derive(Clone, Copy)]
struct Timed {
    least: u64,
    /// More than `least` only while the player may have been waiting for the coach.
    most: u64,
}

#[derive(Default)]
pub struct Stopwatch {
    tabs: [Presence; 2],
    by_attempt: BTreeMap<u64, Timed>,
    /// Attempts that both tabs have had open at once, and so have each timed.
    shared: BTreeSet<u64>,
}

fn position_of(tab: &Tab) -> u64 {
    let history = tab.attempt().history();
    history.fingerprint_at(history.cursor())
}

impl Stopwatch {
    /// Counts the time since the tab last heard anything.
    pub fn advance(&mut self, index: usize, tabs: &[Tab; 2], before: &Before) {
        let (tab, presence) = (&tabs[index], &mut self.tabs[index]);
        let now = tab.browser.now.get();
        let gap = LONGEST_GAP.min(now - std::mem::replace(&mut presence.last_seen, now));
        let Before { scene, attempt, .. } = before;
        let is_in_view = scene.mode == "playing"
            && scene.dialog.is_none()
            && !scene.shows_rules
            && !presence.is_hidden
            && !presence.is_scrolled_away;
        let is_running =
            is_in_view && attempt.is_played() && !attempt.is_over() && !is_opening(scene);
        if let Some(timed) = self.by_attempt.get_mut(&attempt.id())
            && is_running
        {
            timed.most += gap;
            if presence.asked_in != Some(position_of(tab)) {
                timed.least += gap;
            }
        }
    }

    pub fn check(&mut self, index: usize, intent: &Intent, tabs: &[Tab; 2], scene: &Scene) {
        let (tab, presence) = (&tabs[index], &mut self.tabs[index]);
        match intent {
            Intent::Event(Event::PageVisible(is_visible)) => presence.is_hidden = !is_visible,
            Intent::Event(Event::TableInView(is_in_view)) => {
                presence.is_scrolled_away = !is_in_view
            }
            Intent::Table(TableIntent::Hint)
            | Intent::Play(
                PlayIntent::Solution { .. } | PlayIntent::WayBack | PlayIntent::DrawToIt,
            ) => {
                presence.asked_in = Some(position_of(tab));
            }
            // A game that was discarded comes back with the time that it had then.
            Intent::Dialog(DialogIntent::OpenFile(_)) => self.by_attempt.clear(),
            _ => {}
        }
        let attempt = tab.attempt();
        let (id, millis) = (attempt.id(), attempt.millis());
        if tabs[1 - index].attempt().id() == id || !is_saving(scene) {
            self.shared.insert(id);
        }
        if let Some(Timed { least, most }) = self.by_attempt.remove(&id)
            && !self.shared.contains(&id)
        {
            assert!(
                (least..=most).contains(&millis),
                "the time is {millis}, for {least} to {most}"
            );
        }
        self.by_attempt.insert(
            id,
            Timed {
                least: millis,
                most: millis,
            },
        );

        let timer = widgets(scene)
            .into_iter()
            .find(|widget| matches!(widget.kind, Kind::Timer));
        if let Some(timer) = timer {
            assert_eq!(
                plain(&timer.text),
                format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
            );
        }
    }

    pub fn reloaded(&mut self, index: usize, tabs: &[Tab; 2]) {
        self.tabs[index] = Presence {
            last_seen: tabs[index].browser.now.get(),
            ..Presence::default()
        };
    }
}
