//! Keeping each deal's result. Only these functions decide that a deal has had help.

use fairdeal_engine::Position;

use super::Library;
use crate::attempt::Attempt;
use crate::history::{History, fingerprint};
use crate::result::{DealResult, Now};
use crate::variant::Variant;

/// How many unfinished attempts are searched for a position that is being analysed.
const SEARCHED_ATTEMPTS: usize = 30;

impl Library {
    fn result_so_far(&self, attempt: &Attempt, now: u64) -> DealResult {
        let known = self.figures().known(attempt.deal()).cloned();
        known.unwrap_or_else(|| DealResult::unplayed(attempt, now))
    }

    fn keep_result(&mut self, result: DealResult) {
        self.ledger.add(result);
        self.ledger.save(&mut self.store);
    }

    pub(super) fn count_move(&mut self, attempt: &mut Attempt, mut now: Now) {
        if let Some(number) = attempt.casino_deal() {
            return self.count_casino_move(number, attempt, now.millis);
        }
        let mut result = self.result_so_far(attempt, now.millis);
        // Whoever has won a deal has seen a solution to it.
        attempt.aided |= result.aided || result.win.is_some();

        // A clock can stand still or go back, and the order of events must not.
        let latest = self.figures().latest(Variant::of(attempt.rules()));
        let earlier_events = [
            latest.map(|latest| latest.at),
            self.figures()
                .known(result.deal)
                .map(DealResult::last_event),
        ];
        for at in earlier_events.into_iter().flatten() {
            now.millis = now.millis.max(at + 1);
        }
        let is_return = latest.is_some_and(|latest| latest.deal != result.deal);
        result.count_move(attempt, now, is_return);
        self.keep_result(result);
    }

    /// Help belongs to the deal, from before its first move and in every attempt, until it is won.
    pub fn note_help(&mut self, attempt: &Attempt, now: u64) {
        if let Some(number) = attempt.casino_deal() {
            return self.close_casino_deal(number);
        }
        let mut result = self.result_so_far(attempt, now);
        if result.win.is_none() && !result.aided {
            result.aided = true;
            self.keep_result(result);
        }
    }

    /// Notes help for the deal that starts at `position`, and for those that have passed through it.
    pub fn note_analysis(&mut self, position: &Position, now: u64) {
        let fresh = Attempt::new(History::new(position.clone()), None, None);
        self.note_help(&fresh, now);
        self.read_news();
        let wanted = fingerprint(position);
        let passed_through: Vec<Attempt> = self
            .attempts
            .iter()
            .filter(|saved| !saved.won && saved.rules() == position.rules())
            .take(SEARCHED_ATTEMPTS)
            .filter_map(|saved| self.peek(saved.id)?.replay().ok())
            .filter(|attempt| attempt.history().fingerprints().any(|one| one == wanted))
            .collect();
        for attempt in passed_through {
            self.note_help(&attempt, now);
        }
    }

    /// Strikes a deal from the statistics. Only another move in it brings it back.
    pub fn remove_result(&mut self, deal: u64) {
        if let Some(result) = self.figures().result(deal) {
            self.keep_result(result.clone().struck());
        }
    }
}
