//! Keeping the casino game's results, and the moves of its latest games.

use fairdeal_engine::{DealNumber, Layout};

use super::Library;
use crate::address::Origin;
use crate::attempt::{Attempt, Outcome, SavedAttempt};
use crate::casino::{CasinoBook, CasinoResult};
use crate::result::DealResult;

/// A casino game takes two minutes, so its moves would soon fill storage if all were kept.
const ENDED_GAMES_KEPT: usize = 50;

impl Library {
    pub fn casino(&self) -> &CasinoBook {
        &self.casino
    }

    /// The latest casino game, unless it is over.
    pub fn casino_in_progress(&mut self) -> Option<Attempt> {
        self.read_news();
        let latest = self.attempts.iter().find(|saved| saved.is_casino())?;
        self.load(latest.id).filter(|attempt| !attempt.is_over())
    }

    pub fn note_casino_coach(&mut self, number: DealNumber, cards_up: u8) {
        self.change_casino(number, |result| result.coach = Some(cards_up));
    }

    /// Strikes a deal from the bankroll for good.
    pub fn remove_casino_result(&mut self, number: DealNumber) {
        self.change_casino(number, |result| {
            result.is_removed = true;
            result.is_closed = true;
        });
    }

    /// No more cards count in this deal.
    pub(super) fn close_casino_deal(&mut self, number: DealNumber) {
        self.change_casino(number, |result| result.is_closed = true);
    }

    pub(super) fn count_casino_move(&mut self, number: DealNumber, attempt: &Attempt, now: u64) {
        // Another tab may have had a hint, of which word has yet to come.
        let keys = self.store.keys();
        self.casino.read_packs(&mut self.store, &keys);
        let is_known = self.is_known_from_another_game(number, attempt.deal());
        self.change_casino(number, |result| {
            result.is_closed |= is_known;
            result.count_move(attempt, now);
        });
    }

    /// An open reserve gives a shuffle's cards away before any move is made.
    pub(super) fn note_cards_shown(&mut self, opened: &Attempt) {
        let Some(Origin::Numbered(number)) = opened.origin else {
            return;
        };
        let is_dealt = |saved: &SavedAttempt| saved.origin == Some(Origin::Casino(number));
        if opened.rules().open_reserve() && self.attempts.iter().any(is_dealt) {
            self.close_casino_deal(number);
        }
    }

    /// Whether the player has played these cards outside the casino, or had help with them there.
    fn is_known_from_another_game(&self, number: DealNumber, deal: u64) -> bool {
        let has_these_cards = |result: &DealResult| {
            result.deal == deal
                || (result.origin == Some(Origin::Numbered(number))
                    && result.variant.game.layout() == Layout::Canfield)
        };
        self.figures().all_known().iter().any(has_these_cards)
    }

    fn change_casino(&mut self, number: DealNumber, change: impl FnOnce(&mut CasinoResult)) {
        let mut result = self.casino.result(number);
        change(&mut result);
        self.casino.add(result);
        self.casino.save(&mut self.store, self.tab);
    }

    /// Deletes the moves of the older games that ended short of a win. Their results stay.
    pub(super) fn discard_old_casino_games(&mut self, opened: u64) {
        let has_ended =
            |saved: &&SavedAttempt| saved.outcome() == Outcome::Ended && saved.id != opened;
        let old = self
            .attempts
            .iter()
            .filter(has_ended)
            .skip(ENDED_GAMES_KEPT);
        let old: Vec<u64> = old.map(|saved| saved.id).collect();
        for id in old {
            self.discard(id);
        }
    }
}
