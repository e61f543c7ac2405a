//! Short races with other ideas of merit, which take turns with the main one.
//!
//! Under `build=any-suit` so many boards are nearly alike that a wider beam holds little that is
//! new. A win that one ranking hides is often among the first that another finds.

use fairdeal_engine::Build;

use super::Race;
use super::merit::Weights;
use crate::canfield::board::{Board, Deal};

/// A scout has two turns in each four. None is sent after the last turn, so that a long proof of a
/// loss has all the time.
const FIRST_TURN: u64 = 4;
const LAST_TURN: u64 = 1_023;
const WIDTH: u64 = 32;

#[derive(Default)]
pub struct Scouts {
    race: Option<Box<Race>>,
    sent: u64,
}

impl Scouts {
    /// The scout whose turn it is, if any.
    pub fn at(&mut self, turn: u64, deal: &Deal, first: &Board) -> Option<&mut Race> {
        let is_wanted = deal.rules.build() == Build::AnySuit;
        if !is_wanted || !(FIRST_TURN..=LAST_TURN).contains(&turn) || turn % 4 >= 2 {
            return None;
        }
        let race = (self.race).get_or_insert_with(|| Box::new(Race::new(deal, first)));
        if std::mem::replace(&mut self.sent, turn / 4) != turn / 4 {
            (race.weights, race.first_width) = (Weights::varied(turn), WIDTH);
            race.restart_without(0);
        }
        Some(race)
    }
}
