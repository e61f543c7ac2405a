//! How the daily deals stand, going by both the results and the unfinished attempts.

use fairdeal_bank::Date;

use super::Library;
use crate::address::Origin;
use crate::attempt::SavedAttempt;
use crate::daily::DailyState;
use crate::variant::Variant;

impl Library {
    pub fn daily_state(&self, variant: Variant, date: Date) -> DailyState {
        let is_under_way = |saved: &SavedAttempt| {
            saved.origin == Some(Origin::Daily(date))
                && saved.played
                && !saved.won
                && saved.variant() == variant
        };
        if self.figures().daily_wins(variant).has(date) {
            DailyState::Won
        } else if self.attempts.iter().any(is_under_way) {
            DailyState::Started
        } else {
            DailyState::New
        }
    }
}
