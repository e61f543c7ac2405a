//! How many shuffles can be won. All the odds that the site shows come from here.

use fairdeal_engine::{Game, Rules};

/// A 95% interval for the share of shuffles that can be won, in parts per billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub low: u32,
    pub high: u32,
    /// A round figure in or near the interval: this many shuffles in so many.
    pub about: (u32, u32),
}

impl Odds {
    /// Wilson's interval for a survey that left no deal unknown.
    fn of(won: u32, deals: u32, about: (u32, u32)) -> Odds {
        const Z: f64 = 1.959_964;
        let (won, deals) = (f64::from(won), f64::from(deals));
        let spread = Z * (won * (deals - won) / deals + Z * Z / 4.0).sqrt();
        let parts = |spread: f64| 1e9 * (won + Z * Z / 2.0 + spread) / (deals + Z * Z);
        Odds {
            low: parts(-spread).round() as u32,
            high: parts(spread).round() as u32,
            about,
        }
    }

    /// The deals left `unknown` count as lost at the low end, and as won at the high end.
    fn with_unknown(won: u32, unknown: u32, deals: u32, about: (u32, u32)) -> Odds {
        Odds {
            high: Odds::of(won + unknown, deals, about).high,
            ..Odds::of(won, deals, about)
        }
    }
}

/// `docs/winnability.md` has the method.
#[rustfmt::skip]
fn surveys() -> Vec<(Rules, Odds)> {
    let draw_one = Game::Canfield.rules().with("draw=1").expect("it is a rule");
    vec![
        (Game::BritishCanister.rules(), Odds::of(2_535, 1_000_000_000, (1, 400_000))),
        (Game::Canfield.rules(), Odds::of(14_545, 20_000, (3, 4))),
        (draw_one, Odds::of(18_919, 20_000, (19, 20))),
        (Game::AmericanCanister.rules(), Odds::of(56_741, 1_000_000, (1, 18))),
        (Game::Canister.rules(), Odds::of(745_908, 1_000_000, (3, 4))),
        (Game::SuperiorCanfield.rules(), Odds::with_unknown(2_847, 6, 3_000, (19, 20))),
    ]
}

/// The odds under `rules`, if they have been surveyed.
pub fn odds(rules: Rules) -> Option<Odds> {
    let mut surveys = surveys().into_iter();
    surveys.find_map(|(surveyed, odds)| (surveyed == rules).then_some(odds))
}

/// The share of plain shuffles that the fair coach wins under `rules`, with no peeking and no
/// undo, if that has been measured. `docs/coach.md` has the method.
pub fn coach_odds(rules: Rules) -> Option<Odds> {
    (rules == Game::Canfield.rules()).then(|| Odds::of(554, 1_000, (5, 9)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_give_wilsons_interval() {
        let Odds { low, high, .. } = Odds::of(81, 263, (3, 10));
        assert_eq!(
            [low, high].map(|end| (end + 50_000) / 100_000),
            [2553, 3662]
        );
    }

    #[test]
    fn every_game_has_odds_and_each_round_figure_is_near_its_interval() {
        assert!(Game::ALL.iter().all(|game| odds(game.rules()).is_some()));
        let solved = surveys().into_iter().map(|(_, odds)| odds);
        for odds in solved.chain(coach_odds(Game::Canfield.rules())) {
            let about = 1e9 * f64::from(odds.about.0) / f64::from(odds.about.1);
            let near = 0.97 * f64::from(odds.low)..1.03 * f64::from(odds.high);
            assert!(near.contains(&about), "{odds:?}");
        }
    }
}
