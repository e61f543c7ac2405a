//! The Canfield search.
//!
//! A [`Hunt`] plays the real game. If that lasts, an [`Oracle`] joins it, which plays the easier
//! and far smaller [`open`] games. The oracle is first asked about the start, in turns with the
//! hunt, and later about every board that the hunt meets.

mod board;
mod cards;
mod explain;
mod frontier;
mod hope;
mod hunt;
mod open;
mod oracle;
mod polish;
mod pruning;
mod runs;
mod seen;
mod steps;
mod store;
#[cfg(test)]
mod tests;

use fairdeal_engine::Position;

use self::hunt::{End, Hunt};
use self::oracle::Oracle;
use self::pruning::Pruning;
use crate::memory::{Full, Meter};
use crate::search::{Outcome, Search, Work};

/// How many states the hunt and the oracle each take in their turn.
const TURN: u64 = 1_024;

pub(crate) struct Canfield {
    start: Position,
    hunt: Hunt,
    /// Made at its first turn, as most searches end before that.
    oracle: Option<Box<Oracle>>,
    /// Whether the oracle has yet to answer about the start.
    is_start_in_doubt: bool,
    meter: Meter,
    work: Work,
    polishes: bool,
}

impl Canfield {
    pub fn new(position: &Position, memory: u64) -> Canfield {
        Canfield::with(position, memory, Pruning::ALL)
    }

    fn with(position: &Position, memory: u64, pruning: Pruning) -> Canfield {
        Canfield {
            start: position.clone(),
            hunt: Hunt::new(position, pruning),
            oracle: None,
            is_start_in_doubt: true,
            meter: Meter::new(memory),
            work: Work::default(),
            polishes: true,
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<End>, Full> {
        let (rules, pruning) = (self.start.rules(), self.hunt.deal.pruning);
        // Under `draw=1` the start's answer settles everything. Under a limit on redeals, which
        // the open games ignore, they lose too seldom to repay the asking.
        let asking_pays = rules.draw() == 3 && rules.redeals().is_none();
        while self.work.done < until {
            let turn = self.work.done / TURN;
            self.work.until = until.min((turn + 1) * TURN);
            let asks_always = asking_pays && turn >= pruning.ask_always_from_turn;
            let is_oracles_turn = turn >= pruning.open_game_from_turn && turn.is_multiple_of(2);
            let end = if self.is_start_in_doubt && (is_oracles_turn || asks_always) {
                self.ask_about_start()?
            } else {
                let oracle = self.oracle.as_deref_mut().filter(|_| asks_always);
                self.hunt.run(oracle, &mut self.work, &mut self.meter)?
            };
            if end.is_some() {
                return Ok(end);
            }
        }
        Ok(None)
    }

    fn ask_about_start(&mut self) -> Result<Option<End>, Full> {
        let Hunt { deal, first, .. } = &self.hunt;
        if self.oracle.is_none() {
            self.oracle = Oracle::chain(&self.start, deal.pruning, open::ladder(&self.start));
        }
        let Some(oracle) = &mut self.oracle else {
            self.is_start_in_doubt = false;
            return Ok(None);
        };
        let answer = oracle.wins(first, &mut self.work, &mut self.meter)?;
        self.is_start_in_doubt = answer.is_none();
        Ok(match answer {
            Some(false) => Some(End::Lost),
            Some(true) if deal.talon_is_open() => Some(End::Won(open::spell(
                &oracle.deal,
                deal,
                first,
                oracle.route(),
            ))),
            _ => None,
        })
    }
}

impl Search for Canfield {
    fn run(&mut self, until: u64) -> Option<Outcome> {
        let end = self.search(until).transpose()?;
        let Hunt { deal, first, .. } = &self.hunt;
        Some(match end {
            Err(Full) => Outcome::OutOfMemory,
            Ok(End::Lost) => Outcome::Lost(explain::cause(deal, first)),
            Ok(End::Won(mut route)) => {
                if self.polishes {
                    route = polish::polish(deal, first, route);
                }
                Outcome::Won(explain::line(&self.start, &route))
            }
        })
    }

    fn states(&self) -> u64 {
        self.work.done
    }

    fn bytes(&self) -> u64 {
        self.meter.held()
    }

    fn want_verdict_only(&mut self) {
        self.polishes = false;
    }
}
