//! A reload, and Back followed by Forward, come back to just what was on the table.

use fairdeal_app::{Event, Intent, Open, WatchIntent};
use fairdeal_engine::{Card, Move};

use super::checks::is_saving;
use super::run::Run;
use crate::browser::{plain, widgets};

/// What a player would notice the loss of.
#[derive(Debug, PartialEq)]
struct Sight {
    mode: &'static str,
    address: String,
    cards: Vec<Vec<Card>>,
    /// The moves of the player's game, whether or not it has the table.
    game: Vec<Move>,
    /// Which task of which lesson.
    task: Option<String>,
    has_win_card: bool,
    can_undo: bool,
}

impl Run {
    /// What is on the table once everything has come and nothing is moving.
    fn sight(&mut self, index: usize) -> Sight {
        self.settle(index);
        self.send(index, Intent::Uncover);
        if self.tabs[index].control("Pause") == Some(WatchIntent::TogglePlayback.into()) {
            self.send(index, WatchIntent::TogglePlayback);
        }
        // A wrong move is played out, and then taken back.
        if self.tabs[index].scene().mode == "learning" {
            for _ in 0..20 {
                self.browser.wait(3000);
                self.send(index, Event::Tick);
            }
        }
        self.settle(index);
        let (tab, scene) = (&self.tabs[index], self.tabs[index].scene());
        let task = widgets(&scene)
            .into_iter()
            .find(|widget| widget.style == "task");
        Sight {
            mode: scene.mode,
            address: tab.address().into(),
            cards: tab.cards(),
            game: tab.played(),
            task: task.map(|widget| plain(&widget.text)),
            has_win_card: scene.result.is_some(),
            can_undo: tab.control("Undo").is_some(),
        }
    }

    /// Whether the player's game is in storage. One with no moves of its own need not stay there.
    fn is_game_kept(&self, index: usize) -> bool {
        let id = self.tabs[index].attempt().id();
        let library = self.browser.library();
        library.attempts().iter().any(|saved| saved.id == id)
    }

    pub fn reload(&mut self, index: usize) {
        let before = self.sight(index);
        self.send(index, Event::PageVisible(false));
        // What storage has refused is lost by a reload, as the page has warned.
        if !is_saving(&self.tabs[index].scene()) || !self.is_game_kept(index) {
            return self.send(index, Event::PageVisible(true));
        }
        let mut tab = self.tabs[index].blank_reload();
        if self.rng.u8(..8) == 0 {
            while let Some(name) = tab.fetches.pop() {
                tab.send(Event::Fetched { name, bytes: None });
            }
        }
        if tab.model.scene().is_none() {
            tab.answer_all();
        }
        assert!(tab.model.scene().is_some(), "the table did not open");
        let has_failed = tab.text().contains("Could not open");
        self.tabs[index] = tab;
        self.late[index].clear();
        self.stopwatch.reloaded(index, &self.tabs);
        self.send(index, Event::Painted);
        if has_failed {
            // A language that failed to come has a Try again of its own.
            let scene = self.tabs[index].scene();
            let again = Some(Open::Again.into());
            let is_offered = widgets(&scene).iter().any(|widget| widget.intent == again);
            assert!(is_offered, "it cannot be tried again");
            self.send(index, Open::Again);
        }
        assert_eq!(self.sight(index), before, "a reload lost the place");
        self.modes_reloaded.insert(before.mode);
    }

    /// Goes back by one entry, or forward, unless there is none.
    fn traverse(&mut self, index: usize, by: isize) -> bool {
        let tab = &mut self.tabs[index];
        let Some(at) = tab
            .at
            .checked_add_signed(by)
            .filter(|&at| at < tab.history.len())
        else {
            return false;
        };
        tab.at = at;
        let arrival = tab.arrival();
        self.send(index, arrival);
        true
    }

    pub fn wander_through_history(&mut self, index: usize) {
        let by = self.rng.choice([-2, -1, -1, 1]).unwrap();
        self.traverse(index, by);
    }

    pub fn back_and_forward(&mut self, index: usize) {
        let before = self.sight(index);
        let (at, id) = (self.tabs[index].at, self.tabs[index].attempt().id());
        if !self.is_all_saved() || !self.traverse(index, -1) {
            return;
        }
        self.settle(index);
        let library = self.browser.library();
        let is_kept = library.attempts().iter().any(|saved| saved.id == id);
        let by = at as isize - self.tabs[index].at as isize;
        assert!(self.traverse(index, by), "Forward leads nowhere");
        if is_kept {
            assert_eq!(self.sight(index), before, "Forward did not undo Back");
        }
    }
}
