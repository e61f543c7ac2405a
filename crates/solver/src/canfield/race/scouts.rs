//! Short races with other ideas of merit, which take turns with the main one.
//!
//! Under `build=any-suit` so many boards are nearly alike that a wider beam holds little that is
//! new, and elsewhere lines that borrow can crowd it. A win that one ranking hides is often among
//! the first that another finds.

use fairdeal_engine::Build;

use super::Race;
use super::merit::Weights;
use crate::canfield::End;
use crate::canfield::board::{Board, Deal};
use crate::memory::{Full, Meter};
use crate::search::Work;

/// A scout has two turns. None is sent after the last turn, so that a long proof of a loss has all
/// the time.
const FIRST_TURN: u64 = 4;
const LAST_TURN: u64 = 1_023;
const WIDTH: u64 = 32;

#[derive(Default)]
pub struct Scouts {
    race: Option<Box<Race>>,
    sent: u64,
}

impl Scouts {
    pub fn have_turn(turn: u64, deal: &Deal) -> bool {
        let period = match deal.rules.build() {
            Build::AnySuit => 4,
            Build::Alternate => 64,
        };
        (FIRST_TURN..=LAST_TURN).contains(&turn) && turn % period < 2
    }

    /// Looks for a win until the work runs out. A scout leaves boards out, so it proves no loss.
    pub fn run(
        &mut self,
        turn: u64,
        deal: &Deal,
        first: &Board,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<End>, Full> {
        let race = (self.race).get_or_insert_with(|| Box::new(Race::scout(deal, first)));
        let mut sets_out = std::mem::replace(&mut self.sent, turn / 4) != turn / 4;
        loop {
            if sets_out {
                (race.weights, race.first_width) = (Weights::varied(work.done), WIDTH);
                race.restart_without(0);
            }
            match race.run(deal, first, None, work, meter)? {
                Some(End::Lost) => sets_out = true,
                end => return Ok(end),
            }
        }
    }
}
