//! Keeping each deal's result. Only these functions decide that a deal has had help.

use fairdeal_engine::Position;

use crate::order::sorted;
use crate::{Attempt, DealResult, History, Library, SavedAttempt, fingerprint};

pub(crate) const RESULT: &str = "record:";

/// How many unfinished attempts are searched for a position that is being analysed.
const SEARCHED_ATTEMPTS: usize = 30;

pub(crate) fn result_key(deal: u64) -> String {
    format!("{RESULT}{deal}")
}

impl Library {
    /// The result of every deal played, in the order begun. `attempts` tell which results of
    /// version 1 were draw one.
    pub fn results(&mut self, attempts: &[SavedAttempt]) -> Vec<DealResult> {
        for saved in attempts.iter().filter(|saved| saved.rules().draw() == 1) {
            if let Some(mut result) = self.result(saved.deal()).filter(|r| !r.draw_one) {
                result.draw_one = true;
                self.store.write(&result_key(result.deal), &result);
            }
        }
        let mut results: Vec<DealResult> = self.store.read_all(RESULT);
        results.retain(|result| !result.unplayed);
        sorted(results, DealResult::began)
    }

    pub fn result(&mut self, deal: u64) -> Option<DealResult> {
        self.store.read(&result_key(deal))
    }

    /// Stores `later` on top of what is known of its deal, and gives what was known before.
    fn update(&mut self, later: DealResult) -> Option<DealResult> {
        let stored = self.result(later.deal);
        let result = stored.map_or(later, |stored| stored.played_on(later));
        if stored != Some(result) {
            self.store.write(&result_key(result.deal), &result);
        }
        stored
    }

    pub(super) fn record(&mut self, attempt: &mut Attempt) {
        let before = self.update(DealResult::of(attempt, attempt.touched));
        // Whoever has won a deal has seen a solution to it.
        attempt.aided |= before.is_some_and(|before| before.aided || before.win.is_some());
    }

    pub(super) fn store_waiting_result(&mut self, waiting: DealResult) {
        let stored = self.result(waiting.deal);
        let result = stored.map_or(waiting, |stored| stored.merged(waiting));
        self.store.write(&result_key(result.deal), &result);
    }

    /// Help belongs to the deal, from before its first move and in every attempt, until it is won.
    pub fn note_help(&mut self, attempt: &Attempt, now: u64) {
        let mut look = attempt.beside(attempt.history().branch(0));
        look.aided = true;
        self.update(DealResult::of(&look, now));
    }

    /// Notes help for the deal that starts at `position`, and for those that have passed through it.
    pub fn note_analysis(&mut self, position: &Position, now: u64) {
        let fresh = Attempt::new(History::new(position.clone()), None, None);
        self.note_help(&fresh, now);
        let (key, mut open) = (fingerprint(position), self.attempts());
        open.retain(|saved| !saved.won && saved.rules() == position.rules());
        for saved in open.iter().take(SEARCHED_ATTEMPTS) {
            if let Ok(attempt) = saved.replay()
                && attempt.history().fingerprints().any(|other| other == key)
            {
                self.note_help(&attempt, now);
            }
        }
    }

    /// Strikes a deal from the statistics.
    pub fn withdraw(&mut self, deal: u64) {
        if let Some(result) = self.result(deal) {
            self.store.write(&result_key(deal), &result.withdrawn());
        }
    }
}
