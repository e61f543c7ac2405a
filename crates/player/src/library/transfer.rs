//! Export and import.

use std::cmp::Reverse;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;

use super::{Library, profile};
use crate::archive::{Archive, BadArchive, FORMAT, SeenList, attempt_in};
use crate::attempt::{Outcome, SavedAttempt, Writers};
use crate::dealt::Dealt;
use crate::format::{VERSION, stable_id};
use crate::key::{Key, Profile};
use crate::learning::Learning;
use crate::ledger::complete_from_games;
use crate::record::Record;
use crate::result::DealResult;
use crate::store::Entry;
use crate::variant::{Variant, is_later_game};

impl Library {
    pub fn export(&mut self) -> Archive {
        self.read_everything();
        let mut games = self.attempts.clone();
        games.retain(|saved| self.load(saved.id).is_some());
        for saved in &mut games {
            saved.writers = Writers::default();
        }
        let mut results: Vec<&DealResult> = self.figures().all_known().iter().collect();
        results.sort_by_key(|result| (result.began, result.deal));
        let records = results.into_iter().map(Record::of).collect();
        let seen = self.seen_lists();

        let (mut set_aside, mut other) = (Vec::new(), Vec::new());
        for key in self.store.keys() {
            match &key {
                Key::SetAside(name) => set_aside.extend(self.named_text(name, &key)),
                Key::Other(name) => other.extend(self.named_text(name, &key)),
                &Key::Training(game) => {
                    let entry = Entry::new(Key::Training(game), self.training(game));
                    other.push((entry.key.to_string(), entry.text));
                }
                _ => {}
            }
        }
        let mut later = self.casino.exported();
        for saved in games.iter().filter(|saved| saved.later_kind().is_some()) {
            later.push(Entry::new(saved.key(), saved));
        }
        games.retain(|saved| saved.later_kind().is_none());
        other.extend(
            later
                .into_iter()
                .map(|entry| (entry.key.to_string(), entry.text)),
        );
        let protected = self.store.protected();
        set_aside.extend(protected.map(|entry| (entry.key.to_string(), entry.text)));
        Archive {
            format: FORMAT.into(),
            version: VERSION,
            settings: self.settings.clone(),
            games,
            records,
            seen,
            learning: self.exported_learning(),
            workbench: self.workbench.clone(),
            set_aside,
            other,
        }
    }

    /// Later games are left off the end of the list while they have no progress.
    fn exported_learning(&self) -> Vec<Learning> {
        let is_needed =
            |&game: &Game| !is_later_game(game) || *self.learning(game) != Learning::default();
        let last = Game::ALL.iter().rposition(is_needed).unwrap_or(0);
        self.learning[..=last].to_vec()
    }

    fn named_text(&self, name: &str, key: &Key) -> Option<(String, String)> {
        Some((name.into(), self.store.text(key)?))
    }

    fn seen_lists(&mut self) -> Vec<SeenList> {
        let mut lists = Vec::new();
        for variant in Variant::all() {
            for grade in Difficulty::ALL {
                let dealt = self.dealt(variant, grade);
                if dealt != Dealt::default() {
                    lists.push(SeenList {
                        game: variant.game,
                        draw_one: variant.draw_one,
                        grade,
                        dealt,
                    });
                }
            }
        }
        lists
    }

    /// Adds the archive to what is here, replacing only the settings, and gives the id of the
    /// game that was in progress in it.
    ///
    /// All but the games are stored together or not at all. Games that then find storage full wait
    /// in memory, as they did in the browser that exported them.
    pub fn import(&mut self, mut archive: Archive) -> Result<Option<u64>, BadArchive> {
        self.catch_up();
        self.read_everything();
        let mut results: Vec<DealResult> =
            archive.records.iter().filter_map(Record::result).collect();
        complete_from_games(&mut results, &archive.games);
        let mut games = std::mem::take(&mut archive.games);
        games.extend(archive.later_games());
        let mut entries = self.ledger.entries_adding(results);
        entries.extend(self.entries_adding(archive));
        if !self.store.write_together(&entries) {
            return Err(BadArchive::NoRoom);
        }
        self.read_everything();

        games.sort_by_key(|saved| Reverse(saved.touched));
        let mut in_progress = None;
        for saved in games {
            let is_unfinished = saved.outcome() == Outcome::Unfinished && saved.is_worth_keeping();
            let id = self.place(saved);
            if is_unfinished && in_progress.is_none() {
                in_progress = Some(id);
            }
        }
        Ok(in_progress)
    }

    /// The entries that take in all of `archive` but its games and results.
    fn entries_adding(&mut self, archive: Archive) -> Vec<Entry> {
        let settings = self.settings.clone().replaced_by(archive.settings);
        let mut entries = Vec::from(profile::entries(Profile::Settings, &settings));
        for list in archive.seen {
            let key = Key::Dealt(list.variant(), list.grade);
            let mut dealt = self.dealt(list.variant(), list.grade);
            dealt.absorb(list.dealt);
            entries.push(Entry::new(key, &dealt));
        }
        for (&game, incoming) in Game::ALL.iter().zip(archive.learning) {
            let mut learning = self.learning(game).clone();
            learning.absorb(incoming);
            if learning != *self.learning(game) {
                entries.extend(profile::entries(Profile::Learning(game), &learning));
            }
        }
        let mut workbench = self.workbench.clone();
        workbench.add_earlier(archive.workbench);
        if workbench != self.workbench {
            entries.push(Entry::new(Key::Workbench, &workbench));
        }
        for (name, text) in archive.set_aside {
            let key = Key::SetAside(name);
            entries.push(Entry { key, text });
        }
        for (name, text) in archive.other {
            let key = Key::read(&name);
            if let Some(packs) = self.casino.entries_adding(&key, &text, self.tab) {
                entries.extend(packs);
            } else if attempt_in(&key, &text).is_none() {
                entries.push(self.entry_for_addition(key, text));
            }
        }
        entries
    }

    /// This release cannot merge what it does not know, so one that would replace ours is set aside.
    fn entry_for_addition(&self, key: Key, text: String) -> Entry {
        if let Key::Training(game) = key {
            return self.entry_adding_training(game, &text);
        }
        let is_free = self.store.text(&key).is_none_or(|ours| ours == text);
        if is_free && matches!(key, Key::Other(_)) {
            Entry { key, text }
        } else {
            Entry::set_aside(&key, text)
        }
    }

    /// Stores an imported attempt unless it is here already, and gives its id. One that has gone
    /// a different way from its namesake is kept beside it.
    fn place(&mut self, mut incoming: SavedAttempt) -> u64 {
        if let Some(here) = self.stored_attempt(incoming.id) {
            let is_later = incoming.touched > here.touched;
            let is_behind = here.continues(&incoming) && (here.won || !incoming.won);
            if incoming.continues(&here) && !here.won && (is_later || !is_behind) {
                incoming.millis = incoming.millis.max(here.millis);
                incoming.writers = here.writers;
                incoming.writers.add(self.tab);
            } else if is_behind {
                return here.id;
            } else {
                incoming.id = stable_id(&format!("{} {}", incoming.id, incoming.moves));
                return self.place(incoming);
            }
        }
        let id = incoming.id;
        self.write_attempt(incoming);
        id
    }
}
