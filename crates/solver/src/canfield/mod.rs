//! The Canfield search.
//!
//! A [`Hunt`] plays the real game. If that lasts, an [`Oracle`] joins it, which plays the easier
//! and far smaller [`open`] games. The oracle is first asked about the start, in turns with the
//! hunt, and later about every board that the hunt meets. Under a limit on redeals, a [`Race`]
//! takes the hunt's place.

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
mod race;
mod runs;
mod seen;
mod steps;
mod store;
#[cfg(test)]
mod tests;

use fairdeal_engine::Position;

use self::board::{Board, Deal, Step};
use self::hunt::Hunt;
use self::oracle::Oracle;
use self::pruning::Pruning;
use self::race::{Race, Scouts};
use crate::memory::{Full, Meter};
use crate::search::{Outcome, Search, Work};

/// How many states the hunt and the oracle each take in their turn.
const TURN: u64 = 1_024;

enum End {
    Won(Vec<Step>),
    Lost,
}

/// The search of the real game.
enum Real {
    Hunt(Hunt),
    Race(Race, Scouts),
}

pub(crate) struct Canfield {
    start: Position,
    deal: Deal,
    first: Board,
    real: Real,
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
        let (deal, first) = (Deal::new(position, pruning, None), Board::new(position));
        Canfield {
            start: position.clone(),
            real: match first.redeals {
                None => Real::Hunt(Hunt::new()),
                Some(_) => Real::Race(Race::new(&deal, &first), Scouts::default()),
            },
            deal,
            first,
            oracle: None,
            is_start_in_doubt: true,
            meter: Meter::new(memory),
            work: Work::default(),
            polishes: true,
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<End>, Full> {
        while self.work.done < until {
            let turn = self.work.done / TURN;
            self.work.until = until.min((turn + 1) * TURN);
            let (is_oracles_turn, asks_always) = self.schedule(turn);
            let end = if self.is_start_in_doubt && is_oracles_turn {
                self.ask_about_start()?
            } else {
                let is_free = asks_always && !self.is_start_in_doubt;
                let oracle = self.oracle.as_deref_mut().filter(|_| is_free);
                let (deal, first) = (&self.deal, &self.first);
                let (work, meter) = (&mut self.work, &mut self.meter);
                match &mut self.real {
                    Real::Hunt(hunt) => hunt.run(deal, first, oracle, work, meter)?,
                    Real::Race(_, scouts) if Scouts::have_turn(turn, deal) => {
                        scouts.run(turn, deal, first, work, meter)?
                    }
                    Real::Race(race, _) => race.run(deal, first, oracle, work, meter)?,
                }
            };
            if end.is_some() {
                return Ok(end);
            }
        }
        Ok(None)
    }

    /// Whether the oracle may work on the start in this turn, and whether other boards may be put
    /// to it once that is done.
    fn schedule(&self, turn: u64) -> (bool, bool) {
        let pruning = self.deal.pruning;
        let late = pruning.ask_always_from_turn;
        let one_in =
            |turns| turn >= pruning.open_game_from_turn.min(late) && turn.is_multiple_of(turns);
        match self.real {
            // It asks only as much as it can afford, so it can start sooner.
            Real::Race(..) => (one_in(2), turn >= late / 8),
            // The start's answer settles everything.
            Real::Hunt(_) if self.deal.talon_is_open() => (one_in(2), false),
            // With spaces that wait, the open games are large and nearly always won.
            Real::Hunt(_) if !self.deal.rules.refills() => (one_in(4), turn / 32 >= late),
            Real::Hunt(_) => (one_in(2) || turn >= late, turn >= late),
        }
    }

    fn ask_about_start(&mut self) -> Result<Option<End>, Full> {
        let (deal, first) = (&self.deal, &self.first);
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
        let (deal, first) = (&self.deal, &self.first);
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
