//! Saving, finding and reopening attempts. No write here replaces moves that it has not seen.

use fairdeal_engine::{Game, Position};

use crate::order::sorted;
use crate::store::{decode, stable_id};
use crate::{Attempt, Library, Origin, SavedAttempt, Variant};

pub(crate) const ATTEMPT: &str = "game:";

/// How many won games keep their moves. Results and unfinished games are never dropped.
const RECENT_WINS: usize = 500;

pub(crate) fn attempt_key(id: u64) -> String {
    format!("{ATTEMPT}{id}")
}

impl Library {
    /// The saved attempts, latest first.
    pub fn attempts(&mut self) -> Vec<SavedAttempt> {
        sorted(self.store.read_all(ATTEMPT), |saved| !saved.touched)
    }

    /// Replays a saved attempt. One that does not replay is set aside.
    pub fn load(&mut self, id: u64) -> Option<Attempt> {
        let saved: SavedAttempt = self.store.read(&attempt_key(id))?;
        let attempt = saved.replay().ok().filter(|attempt| attempt.id == id);
        if attempt.is_none() {
            self.store.set_aside(&attempt_key(id));
        }
        attempt
    }

    /// The latest attempt at this game, unless it has been won.
    pub fn in_progress(&mut self, game: Game) -> Option<Attempt> {
        let latest = (self.attempts().into_iter()).find(|saved| saved.game == game)?;
        self.load(latest.id).filter(|attempt| !attempt.is_won())
    }

    /// The saved attempt that opening `fresh` means, or else `fresh` itself.
    ///
    /// A bare deal means the player's own unfinished attempt, before one that began in someone
    /// else's moves. A deal with moves means an attempt that stands at just that place.
    pub fn resumed(&mut self, fresh: Attempt) -> Attempt {
        let wanted = fresh.saved();
        let mut same_deal = self.attempts();
        same_deal.retain(|saved| saved.start == wanted.start && saved.copy_of.is_none());
        let found = if wanted.moves.is_empty() {
            same_deal.retain(|saved| !saved.won && (saved.played || saved.moves.is_empty()));
            (same_deal.iter()).min_by_key(|saved| (!saved.played, saved.borrowed))
        } else {
            (same_deal.iter()).find(|s| s.cursor == wanted.cursor && s.continues(&wanted))
        };
        let Some(mut attempt) = found.and_then(|saved| self.load(saved.id)) else {
            return fresh;
        };
        attempt.origin = fresh.origin.or(attempt.origin);
        attempt.grade = fresh.grade.or(attempt.grade);
        attempt
    }

    /// The player's own win of the deal that starts at `start`, if its moves are still kept.
    pub fn won(&mut self, start: &Position) -> Option<Attempt> {
        let text = start.to_string();
        let is_win = |saved: &SavedAttempt| saved.won && saved.played && saved.start == text;
        let first = self.attempts().into_iter().rfind(is_win)?;
        self.load(first.id)
    }

    /// Makes `attempt` the latest, and clears away untouched deals and old wins.
    pub fn open(&mut self, attempt: &mut Attempt, now: u64) {
        if attempt.is_won() && attempt.id != 0 {
            return;
        }
        let all = self.attempts();
        // A clock can stand still or go back, and the order of attempts must not.
        let after_latest = all.first().map_or(0, |a| a.touched.saturating_add(1));
        attempt.touched = now.max(after_latest);
        let (saved, mut wins) = (attempt.saved(), 0);
        for other in all.iter().filter(|other| other.id != attempt.id) {
            wins += usize::from(other.won);
            let is_spare = other.game == saved.game && !other.is_worth_keeping();
            if is_spare || (other.won && wins > RECENT_WINS) {
                self.store.remove(&attempt_key(other.id));
            }
        }
        if let Some(Origin::Bank(grade, place)) = attempt.origin {
            self.mark_seen(Variant::of(attempt.rules()), grade, place);
        }
        let shows_new_moves =
            attempt.id == 0 && attempt.borrowed && !all.iter().any(|other| other.continues(&saved));
        if shows_new_moves {
            self.note_help(attempt, now);
        }
        self.save(attempt, now);
    }

    /// Stores the attempt and brings its deal's result up to date. If another tab has played on
    /// in it, this becomes an attempt of its own, and both are kept.
    pub fn save(&mut self, attempt: &mut Attempt, now: u64) {
        // Redoing a copy to the end leads back to the win that it was copied from.
        if let Some(id) = attempt.copy_of.filter(|_| attempt.is_won())
            && let Some(original) = self.load(id).filter(Attempt::is_won)
        {
            self.discard(attempt.id);
            *attempt = original;
            return;
        }
        self.catch_up();
        attempt.touched = attempt.touched.max(now);
        if attempt.played {
            self.record(attempt);
        }
        let mut saved = attempt.saved();
        self.store_attempt(&mut saved);
        (attempt.id, attempt.writers) = (saved.id, saved.writers);
    }

    fn store_attempt(&mut self, saved: &mut SavedAttempt) {
        let stored: Option<SavedAttempt> = self.store.read(&attempt_key(saved.id));
        let overtaken =
            |stored: SavedAttempt| stored.won || !saved.writers.includes(&stored.writers);
        if saved.id == 0 || stored.is_some_and(overtaken) {
            saved.id = self.free_id(saved);
        }
        saved.writers.add(self.tab);
        self.store.write(&attempt_key(saved.id), saved);
    }

    pub(super) fn store_waiting_attempt(&mut self, mut saved: SavedAttempt) {
        let stored = self.peek(saved.id);
        if stored.is_some_and(|stored| !saved.writers.includes(&stored.writers)) {
            saved.id = self.free_id(&saved);
        }
        self.store.write(&attempt_key(saved.id), &saved);
    }

    /// Stores the time played and nothing else, and only over this attempt's own last save.
    pub fn save_time(&mut self, attempt: &Attempt) {
        if let Some(mut saved) = self.peek(attempt.id)
            && saved.writers == attempt.writers
            && saved.millis < attempt.millis
        {
            saved.millis = attempt.millis;
            self.store.write(&attempt_key(attempt.id), &saved);
        }
    }

    /// Takes up what another tab has made of `attempt`. If both wrote at one instant, so that the
    /// other's save replaced this tab's unread, this tab's is stored again beside it.
    pub fn follow(&mut self, attempt: &mut Attempt) {
        let Some(stored) = self.peek(attempt.id) else {
            return;
        };
        if stored.writers == attempt.writers {
            return;
        }
        if attempt.writers.ends_with(self.tab) && !stored.writers.includes(&attempt.writers) {
            self.save(attempt, 0);
        } else if let Ok(theirs) = stored.replay() {
            *attempt = theirs;
        }
    }

    /// Deletes an attempt's moves. Its result stays.
    pub fn discard(&mut self, id: u64) {
        self.store.remove(&attempt_key(id));
    }

    fn peek(&self, id: u64) -> Option<SavedAttempt> {
        decode(&self.store.text(&attempt_key(id))?)
    }

    /// An id that no attempt has. The tab goes into it, so tabs that deal at once cannot clash.
    fn free_id(&self, saved: &SavedAttempt) -> u64 {
        let first = stable_id(&format!("{} {} {}", self.tab, saved.touched, saved.start));
        let is_free = |id: &u64| self.store.text(&attempt_key(*id)).is_none();
        (first..).find(is_free).unwrap_or(first)
    }
}
