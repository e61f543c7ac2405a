//! Puzzles, the queue and resets. A result is never lost or changed, whichever tab had it.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_app::{
    DialogIntent, Intent, LearnScreen, NoticeIntent, Open, PlayIntent, Removal, Scene,
};
use fairdeal_engine::Game;
use fairdeal_player::Address;

use super::checks::is_opening;
use super::run::Run;
use super::worker::LOST_GAME;
use crate::browser::{Browser, DAY, Tab};
use crate::link;

const GAMES: [Game; 2] = [Game::BritishCanister, Game::Canfield];

#[derive(Default)]
pub struct Results {
    /// The puzzles that have been seen to get a hint, a wrong move or a solution.
    shown: BTreeSet<String>,
    /// Each puzzle and mistake that has been stored, and whether it was solved at the first try.
    stored: BTreeMap<String, bool>,
}

impl Results {
    pub fn mistakes(&self) -> usize {
        self.stored
            .keys()
            .filter(|id| id.starts_with("own-"))
            .count()
    }

    pub fn puzzles(&self) -> usize {
        self.shown.len()
    }

    pub fn note(&mut self, tab: &Tab, scene: &Scene) {
        let mut messages = scene.after.iter().flat_map(|area| &area.children);
        let is_judged = messages.any(|it| matches!(it.style, "message right" | "message wrong"));
        if (is_judged || scene.table.hint.is_some())
            && !is_opening(scene)
            && scene.dialog.is_none()
            && let Ok(Address::Puzzle { id, .. }) = tab.address().parse()
        {
            self.shown.insert(id);
        }
    }

    pub fn check_storage(&mut self, browser: &Browser) {
        let (library, mut found) = (browser.library(), BTreeMap::new());
        for training in GAMES.map(|game| library.training(game)) {
            let puzzles = training.puzzles().map(|(puzzle, _)| puzzle);
            for challenge in puzzles.chain(training.queue()).chain(training.put_right()) {
                found.insert(challenge.id.clone(), challenge.was_solved());
            }
        }
        for id in &self.shown {
            assert!(found.contains_key(id), "{id} was not scored");
        }
        for (id, was_solved) in &self.stored {
            assert_eq!(found.get(id), Some(was_solved), "{id} was lost or changed");
        }
        self.stored = found;
    }
}

impl Run {
    /// Loses a game and reviews it, or goes through one of Learn's screens, days later or not.
    pub fn train(&mut self, index: usize) {
        let game = self.rng.choice(GAMES).unwrap();
        match self.rng.u8(..8) {
            0 | 1 => self.review_a_loss(index),
            2 => self.reset_and_restore(index, game),
            3 => self.browser.wait(3 * DAY),
            4 => self.send(index, Open::Queued { game, id: None }),
            _ => {
                use LearnScreen::*;
                let screen = self.rng.choice([Front, Themes, Queue, Progress]).unwrap();
                self.send(index, screen.of(game));
                self.settle(index);
                self.press_something(index);
            }
        }
        self.settle(index);
        if self.tabs[index].scene().mode == "learning" {
            self.send(index, Intent::Uncover);
            self.follow_a_tasks_hints(index);
        }
    }

    fn review_a_loss(&mut self, index: usize) {
        let (start, moves) = &*LOST_GAME;
        let arrival = self.tabs[index].follow_link(&link(start, moves));
        self.send(index, arrival);
        self.send(index, PlayIntent::Review);
    }

    /// A reset leaves nothing, and the export from just before it brings everything back.
    pub fn reset_and_restore(&mut self, index: usize, game: Game) {
        if self.browser.quota.get() < usize::MAX || !self.is_all_saved() {
            return;
        }
        self.send(index, LearnScreen::Progress.of(game));
        self.send(index, NoticeIntent::Export);
        let file = self.exports.last().unwrap().clone();
        let removal = Removal::Progress(game);
        self.send(index, DialogIntent::Confirm(Some(removal)));
        self.send(index, DialogIntent::Remove(removal));
        if self.rng.bool() {
            self.hear(1 - index, "fairdeal:training:");
        }
        let library = self.browser.library();
        assert_eq!(library.training(game).rating(), None);
        assert!(library.training(game).queue().is_empty());
        assert_eq!(library.learning(game).lessons_finished(), 0);
        self.import_file(index, file);
    }
}
