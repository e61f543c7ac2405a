//! The scores that each place in each list calls for.

use std::ops::RangeInclusive;

use fairdeal_bank::{Difficulty, Shelf};
use fairdeal_engine::{Layout, Move, Position};

use crate::players::forgives_blunders;
use crate::players::grading::{self, GAMES};

/// How many deals at the head of each easy list are chosen to welcome a newcomer.
const WELCOMES: usize = 10;

const LOWEST_EASY: u8 = 44;

/// Monday to Sunday. Each lies inside the band of that day's grade.
const WEEK: [RangeInclusive<u8>; 7] = [
    52..=GAMES,
    LOWEST_EASY..=51,
    27..=36,
    17..=26,
    10..=16,
    1..=3,
    0..=0,
];

pub(crate) struct Band {
    scores: RangeInclusive<u8>,
    welcome: bool,
}

impl Band {
    pub fn at(shelf: Shelf, index: usize) -> Band {
        let welcome = shelf == Shelf::Graded(Difficulty::Easy) && index < WELCOMES;
        // The gaps keep chance from putting like deals in unlike grades.
        let scores = match shelf {
            _ if welcome => 58..=GAMES,
            Shelf::Graded(Difficulty::Easy) => LOWEST_EASY..=GAMES,
            Shelf::Graded(Difficulty::Medium) => 10..=36,
            Shelf::Graded(Difficulty::Hard) => 0..=3,
            Shelf::Daily => WEEK[usize::from(Shelf::weekday_at(index))].clone(),
        };
        Band { scores, welcome }
    }

    pub fn lowest(&self) -> u8 {
        *self.scores.start()
    }

    pub fn highest(&self) -> u8 {
        *self.scores.end()
    }

    pub fn admits(&self, deal: &Position, score: u8) -> bool {
        let easy_canister = score >= LOWEST_EASY && deal.rules().layout() == Layout::Canister;
        self.scores.contains(&score)
            && (!easy_canister || forgives_blunders(deal))
            && (!self.welcome || opens_kindly(deal))
    }

    /// Scores a shuffle, giving up early on the many that are far from this band.
    pub fn sifts(&self, deal: &Position) -> bool {
        let mut wins = 0;
        for (won, played) in grading::games(deal).zip(1..) {
            wins += u8::from(won);
            let least_expected = played * u32::from(self.lowest()) / u32::from(GAMES);
            if wins > self.highest() || 2 * u32::from(wins) + 2 <= least_expected {
                return false;
            }
        }
        self.admits(deal, wins)
    }
}

/// Whether a card can go up at once, and there is something to build as well.
fn opens_kindly(deal: &Position) -> bool {
    let moves = deal.legal_moves();
    moves.iter().any(|mv| matches!(mv, Move::ToFoundation(_)))
        && moves.iter().any(|mv| matches!(mv, Move::ToColumn(..)))
}
