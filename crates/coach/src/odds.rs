//! How many shuffles can be won. Every figure that the site shows comes from here.

use fairdeal_engine::{Game, Rules};

/// A 95% interval for the share of shuffles that can be won, in parts per billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub low: u32,
    pub high: u32,
    /// A round figure inside the interval: this many shuffles in so many.
    pub about: (u32, u32),
}

/// The odds under `rules`, if they have been surveyed. `docs/winnability.md` has the method.
pub fn odds(rules: Rules) -> Option<Odds> {
    let surveyed = [
        (Game::BritishCanister, 2_440, 2_640, (1, 400_000)),
        (Game::Canfield, 714_000_000, 786_000_000, (3, 4)),
        (Game::AmericanCanister, 56_300_000, 57_200_000, (1, 18)),
        (Game::Canister, 745_100_000, 746_800_000, (3, 4)),
    ];
    (surveyed.into_iter())
        .find(|(game, ..)| game.rules() == rules)
        .map(|(_, low, high, about)| Odds { low, high, about })
}
