//! The Canfield search.
//!
//! Two [`Hunt`]s take turns. One plays the real game. The other plays the [`open`] game, which is
//! easier and far smaller, so that it proves most hard losses first. Each time that the open game
//! is won, it starts again a little closer to the real one.

mod board;
mod cards;
mod explain;
mod frontier;
mod hope;
mod hunt;
mod open;
mod polish;
mod pruning;
mod runs;
mod seen;
mod steps;
#[cfg(test)]
mod tests;

use fairdeal_engine::Position;

use self::board::Step;
use self::hunt::{End, Hunt};
use self::pruning::Pruning;
use crate::memory::{Full, Meter};
use crate::search::{Outcome, Search};

/// How many states each hunt takes in its turn.
const TURN: u64 = 1_024;

pub(crate) struct Canfield {
    start: Position,
    real: Hunt,
    open: Option<Box<Hunt>>,
    /// How many talon cards keep their order, in each open game that is still to start.
    ladder: std::slice::Iter<'static, u8>,
    meter: Meter,
    states: u64,
    polishes: bool,
}

impl Canfield {
    pub fn new(position: &Position, memory: u64) -> Canfield {
        Canfield::with(position, memory, Pruning::ALL)
    }

    fn with(position: &Position, memory: u64, pruning: Pruning) -> Canfield {
        Canfield {
            start: position.clone(),
            real: Hunt::new(position, pruning, None),
            open: None,
            ladder: open::ladder(position).iter(),
            meter: Meter::new(memory),
            states: 0,
            polishes: true,
        }
    }

    fn search(&mut self, until: u64) -> Result<Option<Outcome>, Full> {
        let pruning = self.real.deal.pruning;
        while self.states < until {
            let (is_open_turn, turn_left) = match self.states.checked_sub(pruning.open_game_after) {
                Some(since) => ((since / TURN).is_multiple_of(2), TURN - since % TURN),
                None => (false, pruning.open_game_after - self.states),
            };
            if is_open_turn && self.open.is_none() {
                let hunt = |&ordered| Box::new(Hunt::new(&self.start, pruning, Some(ordered)));
                self.open = self.ladder.next().map(hunt);
            }
            let (hunt, is_real) = match &mut self.open {
                Some(open) if is_open_turn => (&mut **open, false),
                _ => (&mut self.real, true),
            };
            let (before, share) = (hunt.states, turn_left.min(until - self.states));
            let end = hunt.run(share, &mut self.meter);
            self.states += hunt.states - before;
            match end? {
                None => {}
                Some(End::Lost) => {
                    let cause = explain::cause(&self.real.deal, &self.real.first);
                    return Ok(Some(Outcome::Lost(cause)));
                }
                Some(End::Won(route)) if is_real => return Ok(Some(self.win(route))),
                Some(End::Won(route)) => {
                    let open = self.open.take().expect("the open game was just won");
                    if self.real.deal.talon_is_open() {
                        let route = open::spell(&open, &route, &self.real);
                        return Ok(Some(self.win(route)));
                    }
                    self.meter.refund(open.bytes);
                }
            }
        }
        Ok(None)
    }

    fn win(&self, mut route: Vec<Step>) -> Outcome {
        if self.polishes {
            route = polish::polish(&self.real.deal, &self.real.first, route);
        }
        Outcome::Won(explain::line(&self.start, &route))
    }
}

impl Search for Canfield {
    fn run(&mut self, until: u64) -> Option<Outcome> {
        self.search(until).unwrap_or(Some(Outcome::OutOfMemory))
    }

    fn states(&self) -> u64 {
        self.states
    }

    fn bytes(&self) -> u64 {
        self.meter.held()
    }

    fn want_verdict_only(&mut self) {
        self.polishes = false;
    }
}
