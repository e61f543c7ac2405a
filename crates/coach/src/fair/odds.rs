//! How often the fair coach wins.

use fairdeal_engine::{Game, Rules};

use crate::Odds;

/// The share of plain shuffles that the fair coach wins under `rules`, with no peeking and no
/// undo, if that has been measured. `docs/coach.md` has the method.
pub fn coach_odds(rules: Rules) -> Option<Odds> {
    (rules == Game::Canfield.rules()).then_some(Odds {
        low: 523_043_000,
        high: 584_544_000,
        about: (5, 9),
    })
}
