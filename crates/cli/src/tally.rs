//! The result of a survey: what `survey` prints, and what `merge` reads, adds up and prints.

use std::io;

use anyhow::ensure;
use fairdeal_engine::{DealNumber, Game, Rules};
use serde::{Deserialize, Serialize};

use crate::options::Json;
use crate::output::Output;

/// Verdicts on a set of deals. Lists are in order, and are there only if they were asked for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    game: String,
    /// The house rules, each as `key=value`.
    rules: Vec<String>,
    /// The first and last number of each range.
    pub ranges: Vec<[u64; 2]>,
    pub deals: u64,
    pub winnable: u64,
    pub unwinnable: u64,
    pub unknown: u64,
    #[serde(skip_deserializing)]
    low: f64,
    #[serde(skip_deserializing)]
    high: f64,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winners: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Vec<u64>>,
}

impl Tally {
    pub fn new(rules: Rules, lists: bool) -> Tally {
        Tally {
            game: rules.game().id().into(),
            rules: rules.overrides(),
            winners: lists.then(Vec::new),
            undecided: lists.then(Vec::new),
            ..Tally::default()
        }
    }

    pub fn rules(&self) -> anyhow::Result<Rules> {
        let game: Game = self.game.parse()?;
        Ok((self.rules.iter()).try_fold(game.rules(), |rules, setting| rules.with(setting))?)
    }

    /// The game and its house rules, as on a command line.
    pub fn title(&self) -> String {
        let rules = self.rules.iter().map(|rule| format!(" --rule {rule}"));
        rules.fold(self.game.clone(), |title, rule| title + &rule)
    }

    /// Refuses a tally that contradicts itself.
    pub fn check(&self) -> anyhow::Result<()> {
        let mut covered = 0u128;
        for &[first, last] in &self.ranges {
            let valid = 0 < first && first <= last && last <= DealNumber::MAX.get();
            ensure!(valid, "{first} to {last} is not a range of deals");
            covered += u128::from(last - first + 1);
        }
        let verdicts = [self.winnable, self.unwinnable, self.unknown];
        let counts: [u128; 2] = [self.deals.into(), verdicts.map(u128::from).iter().sum()];
        ensure!(counts == [covered; 2], "its counts do not add up");
        let fits = |list: &Option<Vec<u64>>, count| list.iter().all(|l| l.len() as u64 == count);
        let lists_fit = fits(&self.winners, self.winnable) && fits(&self.undecided, self.unknown);
        ensure!(lists_fit, "its lists do not match its counts");
        Ok(())
    }

    /// Adds a tally of other deals under the same rules. A list survives only if both have it.
    pub fn add(&mut self, other: Tally) {
        self.extend_ranges(other.ranges);
        self.deals += other.deals;
        self.winnable += other.winnable;
        self.unwinnable += other.unwinnable;
        self.unknown += other.unknown;
        self.seconds += other.seconds;
        let join = |(mut ours, theirs): (Vec<u64>, Vec<u64>)| {
            ours.extend(theirs);
            ours
        };
        self.winners = self.winners.take().zip(other.winners).map(join);
        self.undecided = self.undecided.take().zip(other.undecided).map(join);
    }

    /// Restores the order, after tallies were added out of turn.
    pub fn sort(&mut self) {
        let mut ranges = std::mem::take(&mut self.ranges);
        ranges.sort_unstable();
        self.extend_ranges(ranges);
        for list in self.winners.iter_mut().chain(&mut self.undecided) {
            list.sort_unstable();
        }
    }

    fn extend_ranges(&mut self, ranges: Vec<[u64; 2]>) {
        for [first, last] in ranges {
            match self.ranges.last_mut() {
                Some([_, end]) if *end + 1 == first => *end = last,
                _ => self.ranges.push([first, last]),
            }
        }
    }

    pub fn print(mut self, json: Json) -> io::Result<()> {
        self.low = wilson(self.winnable, self.deals)[0];
        self.high = wilson(self.winnable + self.unknown, self.deals)[1];
        self.seconds = (self.seconds * 1e6).round() / 1e6;
        let mut out = Output::new();
        match json.wanted {
            true => out.json(&self)?,
            false => self.print_readable(&mut out)?,
        }
        out.flush()
    }

    fn print_readable(&self, out: &mut Output) -> io::Result<()> {
        let ranges = (self.ranges.iter()).map(|[first, last]| format!("{first}-{last}"));
        let ranges = match self.deals {
            0 => "no deals".into(),
            _ => format!("deals {}", ranges.collect::<Vec<_>>().join(", ")),
        };
        out.line(format_args!(
            "{}, {ranges} ({:.2} s)",
            self.title(),
            self.seconds
        ))?;
        let width = grouped(self.deals).len();
        for (verdict, count) in [
            ("winnable", self.winnable),
            ("unwinnable", self.unwinnable),
            ("unknown", self.unknown),
        ] {
            out.line(format_args!("  {verdict:<10}  {:>width$}", grouped(count)))?;
        }
        // Enough places to show the interval's width to two figures.
        let places = (1.0 - (100.0 * (self.high - self.low)).log10().floor()).clamp(1.0, 16.0);
        let percent = |share: f64| format!("{:.*}%", places as usize, 100.0 * share);
        let (low, high) = (percent(self.low), percent(self.high));
        out.line(format_args!(
            "Winnable share: {low} to {high} (95% interval)"
        ))?;
        for (label, list) in [("Winners", &self.winners), ("Undecided", &self.undecided)] {
            if let Some(list) = list.as_ref().filter(|list| !list.is_empty()) {
                out.line(format_args!("{label}:"))?;
                list.iter().try_for_each(|number| out.line(number))?;
            }
        }
        Ok(())
    }
}

/// The 95% Wilson score interval for the share of successes.
fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (k, n) = (successes as f64, trials as f64);
    let (centre, spread) = (k + Z * Z / 2.0, Z * (k * (n - k) / n + Z * Z / 4.0).sqrt());
    let bound = |count: f64| count / (n + Z * Z);
    [
        if successes == 0 {
            0.0
        } else {
            bound(centre - spread)
        },
        if successes == trials {
            1.0
        } else {
            bound(centre + spread)
        },
    ]
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals() {
        for (successes, trials, expected) in [
            (81, 263, [0.2553, 0.3662]),
            (0, 20, [0.0, 0.1611]),
            (29, 29, [0.8830, 1.0]),
            (0, 0, [0.0, 1.0]),
        ] {
            let rounded = wilson(successes, trials).map(|bound| (bound * 1e4).round() / 1e4);
            assert_eq!(rounded, expected);
        }
    }
}
