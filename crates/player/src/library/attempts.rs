//! Saving, finding and reopening attempts. No write here replaces moves that it has not seen.

use std::cmp::Reverse;

use fairdeal_engine::{Game, Position};
use rustc_hash::FxHashSet;

use super::Library;
use crate::address::Origin;
use crate::attempt::{Attempt, Outcome, SavedAttempt, Writers};
use crate::format::{decode, stable_id};
use crate::key::Key;
use crate::result::Now;
use crate::store::Entry;
use crate::variant::Variant;

/// A save that waited for room, and then found another tab's in its place.
pub(super) struct Displaced {
    old_id: u64,
    new_id: u64,
    writers: Writers,
}

fn latest_first(saved: &SavedAttempt) -> Reverse<(u64, u64)> {
    Reverse((saved.touched, saved.id))
}

impl Library {
    /// The saved attempts, latest first.
    pub fn attempts(&self) -> &[SavedAttempt] {
        &self.attempts
    }

    /// Replays a saved attempt. One that does not replay is set aside.
    pub fn load(&mut self, id: u64) -> Option<Attempt> {
        self.read_attempt(id);
        let attempt = self.attempts.iter().find(|saved| saved.id == id)?.replay();
        if attempt.is_err() {
            self.store.refuse(&self.attempt_key(id));
            self.unlist(id);
        }
        attempt.ok()
    }

    /// The latest attempt at this game outside the casino, unless it has been won.
    pub fn in_progress(&mut self, game: Game) -> Option<Attempt> {
        self.read_news();
        let mut attempts = self.attempts.iter();
        let latest = attempts.find(|saved| saved.game == game && !saved.is_casino())?;
        self.load(latest.id).filter(|attempt| !attempt.is_won())
    }

    /// The saved attempt that opening `fresh` means, or else `fresh` itself.
    ///
    /// A bare deal means the player's own unfinished attempt, before one that began in someone
    /// else's moves. A deal with moves means an attempt that stands at just that place.
    pub fn resumed(&mut self, fresh: Attempt) -> Attempt {
        let wanted = fresh.saved();
        let mut same_deal = self.attempts_at(&wanted.start);
        same_deal
            .retain(|saved| saved.copy_of.is_none() && saved.is_casino() == wanted.is_casino());
        let found = if wanted.moves.is_empty() {
            same_deal
                .iter()
                .filter(|saved| !saved.won && (saved.played || saved.moves.is_empty()))
                .min_by_key(|saved| (!saved.played, saved.borrowed))
        } else {
            same_deal
                .iter()
                .find(|saved| saved.cursor == wanted.cursor && saved.continues(&wanted))
        };
        let Some(mut attempt) = found.and_then(|saved| self.load(saved.id)) else {
            return fresh;
        };
        attempt.origin = fresh.origin.or(attempt.origin);
        attempt.grade = fresh.grade.or(attempt.grade);
        attempt
    }

    /// The player's own first win of the deal that starts at `start`, if its moves are still kept.
    pub fn won(&mut self, start: &Position) -> Option<Attempt> {
        let same_deal = self.attempts_at(&start.to_string());
        let first = same_deal
            .iter()
            .rfind(|saved| saved.outcome() == Outcome::Won)?;
        self.load(first.id)
    }

    /// The attempts that start at this position, as storage has them now, latest first.
    fn attempts_at(&mut self, start: &str) -> Vec<SavedAttempt> {
        self.read_news();
        let same_deal = self.attempts.iter().filter(|saved| saved.start == start);
        same_deal.filter_map(|saved| self.peek(saved.id)).collect()
    }

    /// Makes `attempt` the latest, and clears away its game's deals that have no moves of their own.
    /// Moves that it has just borrowed are counted.
    pub fn open(&mut self, attempt: &mut Attempt, now: Now) {
        let has_moved = std::mem::take(&mut attempt.has_uncounted_move);
        if attempt.is_won() && attempt.id != 0 && !has_moved {
            return;
        }
        self.read_news();
        // A clock can stand still or go back, and the order of attempts must not.
        let after_latest = self
            .attempts
            .first()
            .map_or(0, |a| a.touched.saturating_add(1));
        attempt.touched = now.millis.max(after_latest);
        let opened = attempt.saved();
        let shows_new_moves = opened.id == 0
            && opened.borrowed
            && !self.attempts.iter().any(|other| other.continues(&opened));
        self.discard_untouched(&opened);
        if opened.is_casino() {
            self.discard_old_casino_games(opened.id);
        }
        if let Some(Origin::Bank { grade, place }) = attempt.origin {
            self.mark_dealt(Variant::of(attempt.rules()), grade, place);
        }
        self.note_cards_shown(attempt);
        if shows_new_moves {
            self.note_help(attempt, now.millis);
        }
        if has_moved {
            self.count_move(attempt, now);
        }
        self.store_attempt(attempt);
    }

    fn discard_untouched(&mut self, opened: &SavedAttempt) {
        let is_untouched = |saved: &SavedAttempt| {
            let is_same_kind = saved.game == opened.game && saved.is_casino() == opened.is_casino();
            saved.id != opened.id && is_same_kind && !saved.is_worth_keeping()
        };
        // Another tab may have just moved in one, so storage has the last word.
        let untouched: Vec<u64> = self
            .attempts
            .iter()
            .filter(|saved| is_untouched(saved))
            .filter_map(|saved| self.peek(saved.id))
            .filter(is_untouched)
            .map(|saved| saved.id)
            .collect();
        for id in untouched {
            self.discard(id);
        }
    }

    /// Stores the attempt and, if it has had a move, brings its deal's result up to date.
    pub fn save(&mut self, attempt: &mut Attempt, now: Now) {
        // Redoing a copy to the end leads back to the win that it was copied from.
        if let Some(id) = attempt.copy_of.filter(|_| attempt.is_won())
            && let Some(original) = self.load(id).filter(Attempt::is_won)
        {
            self.discard(attempt.id);
            *attempt = original;
            return;
        }
        attempt.touched = attempt.touched.max(now.millis);
        if std::mem::take(&mut attempt.has_uncounted_move) {
            self.count_move(attempt, now);
        } else if attempt.played && attempt.aided {
            self.note_help(attempt, now.millis);
        } else if let Some(number) = attempt.casino_deal().filter(|_| attempt.is_over()) {
            self.close_casino_deal(number);
        }
        self.store_attempt(attempt);
    }

    /// If another tab has played on in it, this becomes an attempt of its own, and both are kept.
    fn store_attempt(&mut self, attempt: &mut Attempt) {
        self.catch_up();
        self.follow_own_save(attempt);
        let stored: Option<SavedAttempt> = self.store.read(&self.attempt_key(attempt.id));
        let is_overtaken =
            stored.is_some_and(|stored| stored.won || !attempt.writers.includes(&stored.writers));
        if attempt.id == 0 || is_overtaken {
            self.read_attempt(attempt.id);
            attempt.id = self.free_id(&attempt.saved());
        }
        attempt.writers.add(self.tab);
        self.write_attempt(attempt.saved());
    }

    pub(super) fn store_waiting_attempt(&mut self, mut saved: SavedAttempt) {
        let stored = self.peek(saved.id);
        if stored.is_some_and(|stored| !saved.writers.includes(&stored.writers)) {
            let old_id = saved.id;
            self.read_attempt(old_id);
            saved.id = self.free_id(&saved);
            self.displaced.push(Displaced {
                old_id,
                new_id: saved.id,
                writers: saved.writers.clone(),
            });
        }
        self.write_attempt(saved);
    }

    /// Gives `attempt` the id that its last save ended up with.
    pub fn follow_own_save(&self, attempt: &mut Attempt) {
        for save in &self.displaced {
            if save.old_id == attempt.id && save.writers == attempt.writers {
                attempt.id = save.new_id;
            }
        }
    }

    /// Stores the time played and nothing else, and only over this attempt's own last save.
    pub fn save_time(&mut self, attempt: &mut Attempt) {
        self.catch_up();
        self.follow_own_save(attempt);
        if let Some(mut saved) = self.peek(attempt.id)
            && saved.writers == attempt.writers
            && saved.millis < attempt.millis
        {
            saved.millis = attempt.millis;
            self.write_attempt(saved);
        }
    }

    /// Takes up what another tab has made of `attempt`. If both wrote at one instant, so that the
    /// other's save replaced this tab's unread, this tab's is stored again beside it.
    pub fn follow(&mut self, attempt: &mut Attempt) {
        self.follow_own_save(attempt);
        let Some(stored) = self.peek(attempt.id) else {
            return;
        };
        if stored.writers == attempt.writers {
            return;
        }
        if attempt.writers.ends_with(self.tab) && !stored.writers.includes(&attempt.writers) {
            self.store_attempt(attempt);
        } else if let Ok(mut theirs) = stored.replay() {
            // Their save may lack time that was played here, as one from an import does.
            theirs.add_time(attempt.millis.saturating_sub(theirs.millis));
            *attempt = theirs;
        }
    }

    /// Deletes an attempt's moves. Its result stays.
    pub fn discard(&mut self, id: u64) {
        self.store.remove(&self.attempt_key(id));
        self.unlist(id);
    }

    /// The key that has the attempt with this id, if any has.
    fn attempt_key(&self, id: u64) -> Key {
        let stored = Key::for_attempt(id).find(|key| self.store.text(key).is_some());
        stored.unwrap_or(Key::Attempt(None, id))
    }

    pub(super) fn peek(&self, id: u64) -> Option<SavedAttempt> {
        decode(&self.store.text(&self.attempt_key(id))?)
    }

    /// An id that no attempt has. The tab goes into it, so tabs that deal at once cannot clash.
    fn free_id(&self, saved: &SavedAttempt) -> u64 {
        let mut id = stable_id(&format!("{} {} {}", self.tab, saved.touched, saved.start));
        while self.store.text(&self.attempt_key(id)).is_some() {
            id += 1;
        }
        id
    }

    pub(super) fn write_attempt(&mut self, saved: SavedAttempt) {
        self.store.write(Entry::new(saved.key(), &saved));
        self.list(saved);
    }

    /// Brings the list up to date with what storage has under `id`.
    pub(super) fn read_attempt(&mut self, id: u64) {
        match self.stored_attempt(id) {
            Some(saved) => self.list(saved),
            None => self.unlist(id),
        }
    }

    /// Lists the attempts among `keys` that are not listed yet, and drops those that have gone.
    pub(super) fn read_new_attempts(&mut self, keys: &[Key]) {
        let mut unlisted = FxHashSet::default();
        for key in keys {
            if let Key::Attempt(_, id) = *key {
                unlisted.insert(id);
            }
        }
        self.attempts.retain(|saved| unlisted.remove(&saved.id));
        for id in unlisted {
            if let Some(saved) = self.stored_attempt(id) {
                self.attempts.push(saved);
            }
        }
        self.attempts.sort_by_key(latest_first);
    }

    pub(super) fn stored_attempt(&mut self, id: u64) -> Option<SavedAttempt> {
        let key = self.attempt_key(id);
        let saved: SavedAttempt = self.store.read(&key)?;
        if saved.key() != key {
            self.store.refuse(&key);
            return None;
        }
        Some(saved)
    }

    fn list(&mut self, saved: SavedAttempt) {
        self.unlist(saved.id);
        let order = latest_first(&saved);
        let place = self
            .attempts
            .partition_point(|other| latest_first(other) < order);
        self.attempts.insert(place, saved);
    }

    fn unlist(&mut self, id: u64) {
        if let Some(place) = self.attempts.iter().position(|saved| saved.id == id) {
            self.attempts.remove(place);
        }
    }
}
