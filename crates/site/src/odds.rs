//! How many shuffles can be won. Every figure that the site shows comes from here.

use fairdeal_engine::{Game, Rules};

/// A 95% interval for the share of shuffles that can be won, in parts per billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub low: u32,
    pub high: u32,
    /// A round figure in or near the interval: this many shuffles in so many.
    pub about: (u32, u32),
}

/// The odds under `rules`, if they have been surveyed. `docs/winnability.md` has the method.
pub fn odds(rules: Rules) -> Option<Odds> {
    let canfield = Game::Canfield.rules();
    let draw_one = canfield.with_value("draw", "1")?;
    let surveyed = [
        (Game::BritishCanister.rules(), 2_440, 2_640, (1, 400_000)),
        (canfield, 721_000_000, 733_400_000, (3, 4)),
        (draw_one, 942_700_000, 949_000_000, (19, 20)),
        (
            Game::AmericanCanister.rules(),
            56_300_000,
            57_200_000,
            (1, 18),
        ),
        (Game::Canister.rules(), 745_100_000, 746_800_000, (3, 4)),
    ];
    surveyed
        .into_iter()
        .find(|&(surveyed, ..)| surveyed == rules)
        .map(|(_, low, high, about)| Odds { low, high, about })
}

/// The share of plain shuffles that the fair coach wins under `rules`, with no peeking and no
/// undo, if that has been measured. `docs/coach.md` has the method.
pub fn coach_odds(rules: Rules) -> Option<Odds> {
    (rules == Game::Canfield.rules()).then_some(Odds {
        low: 523_043_000,
        high: 584_544_000,
        about: (5, 9),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The end of Wilson's 95% interval on the side of `sign`.
    fn wilson(won: f64, deals: f64, sign: f64) -> f64 {
        let z: f64 = 1.959_964;
        let spread = z * (won * (deals - won) / deals + z * z / 4.0).sqrt();
        (won + z * z / 2.0 + sign * spread) / (deals + z * z)
    }

    #[test]
    fn the_manual_has_the_same_odds_and_its_counts_give_them() {
        let manual = include_str!("../../../docs/winnability.md");
        let section = manual.split("\n## ").nth(1).unwrap();
        let rows: Vec<&str> = section.lines().filter(|row| row.ends_with("` |")).collect();
        assert_eq!(rows.len(), 1 + 5);
        for row in &rows[1..] {
            let cells: Vec<&str> = row.split(" | ").collect();
            let count = |cell: usize| cells[cell].replace(',', "").parse::<f64>().unwrap();
            let words: Vec<&str> = cells[5].trim_matches('`').split(' ').collect();
            let mut rules = Game::from_id(words[0]).unwrap().rules();
            if words[1] == "--rule" {
                rules = rules.with(words[2]).unwrap();
            }
            let Odds { low, high, about } = odds(rules).unwrap();

            let unit = if cells[4].contains('%') { 1e7 } else { 1e3 };
            let printed = cells[4].split(' ').step_by(2);
            let ends = [(low, count(2), -1.0), (high, count(2) + count(3), 1.0)];
            for (text, (parts, won, sign)) in printed.zip(ends) {
                let text = text.trim_end_matches('%');
                assert_eq!(
                    (text.parse::<f64>().unwrap() * unit).round(),
                    f64::from(parts)
                );
                let decimals = text.split_once('.').unwrap().1.len() as i32;
                let error = wilson(won, count(1), sign) * 1e9 - f64::from(parts);
                assert!(error.abs() < unit / 10f64.powi(decimals), "{row}");
            }
            let about = f64::from(about.0) / f64::from(about.1) * 1e9;
            assert!((about / f64::from(high) - 1.0).abs() < 0.06, "{row}");
        }
    }
}
