//! Why a position is lost, and why a move loses.
//!
//! A [`Harm`] is what a move takes from a better line. A [`DeadEnd`] is what can never happen
//! afterwards, and is proven. A [`Sequel`] plays it out.

mod dead_end;
mod exploration;
mod harm;
mod jam;
mod limits;
mod replay;
mod sequel;
mod showing;

use fairdeal_engine::{Card, Move, Position};
use fairdeal_solver::Cause;
use serde::{Deserialize, Serialize};

pub use self::dead_end::{DeadEnd, DeadEndJob};
use self::exploration::Exploration;
pub use self::harm::{Harm, Passed};
pub use self::jam::{Jam, Parent, Seat};
use self::replay::Replay;
pub use self::sequel::{Ending, Sequel};
pub use self::showing::Showing;

/// How many of the positions after a losing move are visited, at most.
const MOST_POSITIONS: usize = 20_000;

/// Why a move loses. It names only cards that are on show once the move is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub harm: Option<Harm>,
    pub dead_end: DeadEnd,
    /// From the position after the move.
    pub sequel: Sequel,
}

/// A move that is proven to lose a game that could be won.
pub struct LosingMove<'a> {
    pub before: &'a Position,
    pub mv: Move,
    /// Why the solver finds the position after it lost.
    pub cause: &'a Cause,
    /// A line from `before` that keeps the win.
    pub better: &'a [Move],
    pub showing: Showing,
    /// A card that the player is trying to free.
    pub wanted: Option<Card>,
}

/// Works out a [`Refutation`] in slices.
pub struct RefutationJob {
    exploration: Exploration,
    showing: Showing,
    wanted: Option<Card>,
    /// The weightiest first.
    harms: Vec<Harm>,
    sequel: Sequel,
}

impl RefutationJob {
    /// `None` if the move is illegal.
    pub fn new(losing: &LosingMove) -> Option<RefutationJob> {
        let after = losing.before.play(losing.mv).ok()?;
        let showing = losing.showing.after(&after);
        let replay = Replay::new(losing.before, losing.mv, losing.better)?;
        let harms = Harm::all(losing.before, losing.mv, &replay)
            .into_iter()
            .rev();
        Some(RefutationJob {
            harms: harms
                .filter_map(|harm| harm.as_shown(&after, showing))
                .collect(),
            sequel: Sequel::along(replay, showing),
            exploration: Exploration::new(&after, losing.cause, MOST_POSITIONS),
            wanted: losing.wanted,
            showing,
        })
    }

    /// Does about `work` more, and gives the refutation once it is done.
    pub fn step(&mut self, work: u64) -> Option<Refutation> {
        let limits = self.exploration.step(work)?;
        let lost = dead_end::Lost {
            position: self.exploration.start(),
            limits: &limits,
            showing: self.showing,
            wanted: self.wanted,
        };
        // The best account is a harm that is proven to last.
        let lasting = self
            .harms
            .iter()
            .find_map(|&harm| Some((harm, lost.through(harm)?)));
        let (harm, dead_end) = match lasting {
            Some((harm, dead_end)) => (Some(harm), dead_end),
            None => (self.harms.first().copied(), lost.dead_end()),
        };
        Some(Refutation {
            harm,
            dead_end,
            sequel: self.sequel.clone(),
        })
    }

    /// The refutation, in one go.
    pub fn finish(mut self) -> Refutation {
        loop {
            if let Some(refutation) = self.step(u64::MAX) {
                return refutation;
            }
        }
    }
}

/// What `trap` would do to `better`, and how it would play out. Both start at `before`, where the
/// cards that it names are on show.
pub fn foresee(
    before: &Position,
    trap: Move,
    better: &[Move],
    showing: Showing,
) -> Option<(Option<Harm>, Sequel)> {
    let replay = Replay::new(before, trap, better)?;
    let mut harms = Harm::all(before, trap, &replay).into_iter().rev();
    let harm = harms.find_map(|harm| harm.as_shown(before, showing));
    Some((harm, Sequel::along(replay, showing)))
}
