//! How the same deals fare under a second set of rules.

use std::collections::TryReserveError;

use fairdeal_engine::Rules;
use serde::{Deserialize, Serialize};

use super::Fate::{self, Unknown, Unwinnable, Winnable};
use super::{Numbers, join, read};
use crate::interval::{tango, wilson};

#[derive(Default, Serialize, Deserialize)]
pub struct Against {
    /// Every house rule of the second set, each as `key=value`.
    pub rules: Vec<String>,
    /// How many deals have each pair of fates: the row under the first rules, the column under these.
    pub pairs: [[u64; 3]; 3],
    #[serde(flatten, skip_deserializing)]
    pub summary: Summary,
    /// The deals that can be won under these rules only.
    #[serde(
        default,
        deserialize_with = "read::numbers",
        skip_serializing_if = "Option::is_none"
    )]
    pub gains: Numbers,
    /// The deals that can be won under the first rules only.
    #[serde(
        default,
        deserialize_with = "read::numbers",
        skip_serializing_if = "Option::is_none"
    )]
    pub losses: Numbers,
}

/// What follows from the pairs.
#[derive(Default, Serialize)]
pub struct Summary {
    pub winnable: u64,
    pub unwinnable: u64,
    pub unknown: u64,
    pub low: f64,
    pub high: f64,
    pub gained: u64,
    pub lost: u64,
    pub change_low: f64,
    pub change_high: f64,
}

impl Against {
    pub fn new(rules: Rules, lists: bool) -> Against {
        Against {
            rules: rules.overrides(),
            gains: lists.then(Vec::new),
            losses: lists.then(Vec::new),
            ..Against::default()
        }
    }

    pub fn count(&mut self, number: u64, first: Fate, second: Fate) {
        self.pairs[first as usize][second as usize] += 1;
        match (first, second, &mut self.gains, &mut self.losses) {
            (Unwinnable, Winnable, Some(list), _) | (Winnable, Unwinnable, _, Some(list)) => {
                list.push(number);
            }
            _ => {}
        }
    }

    pub fn count_hopeless(&mut self, deals: u64) {
        self.pairs[Unwinnable as usize][Unwinnable as usize] += deals;
    }

    pub fn add(&mut self, other: Against) -> Result<(), TryReserveError> {
        let cells = self.pairs.as_flattened_mut().iter_mut();
        (cells.zip(other.pairs.as_flattened())).for_each(|(ours, theirs)| *ours += theirs);
        join(&mut self.gains, other.gains)?;
        join(&mut self.losses, other.losses)
    }

    /// How many deals have one of `first` under the first rules, and one of `second` under these.
    pub fn deals(&self, first: &[Fate], second: &[Fate]) -> u64 {
        let rows = first.iter().map(|&fate| self.pairs[fate as usize]);
        (rows.flat_map(|row| second.iter().map(move |&fate| row[fate as usize]))).sum()
    }

    pub fn summarise(&self) -> Summary {
        const ANY: [Fate; 3] = [Winnable, Unwinnable, Unknown];
        let (maybe_won, maybe_lost) = ([Winnable, Unknown], [Unwinnable, Unknown]);
        let [winnable, unwinnable, unknown] = ANY.map(|fate| self.deals(&ANY, &[fate]));
        let deals = winnable + unwinnable + unknown;
        let gained = self.deals(&[Unwinnable], &[Winnable]);
        let lost = self.deals(&[Winnable], &[Unwinnable]);
        // Each end takes every unknown verdict to fall the way that moves that end outward.
        let most_gained = self.deals(&maybe_lost, &maybe_won);
        let most_lost = self.deals(&maybe_won, &maybe_lost);
        Summary {
            winnable,
            unwinnable,
            unknown,
            low: wilson(winnable, deals)[0],
            high: wilson(winnable + unknown, deals)[1],
            gained,
            lost,
            change_low: tango(gained, most_lost, deals)[0],
            change_high: tango(most_gained, lost, deals)[1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_holds_that_of_every_way_that_unknowns_could_fall() {
        let change = |pairs| {
            let summary = Against {
                pairs,
                ..Against::default()
            }
            .summarise();
            [summary.change_low, summary.change_high]
        };
        let [low, high] = change([[9, 2, 1], [6, 20, 1], [1, 1, 1]]);
        let mut widest = [1f64, -1.0];
        let unsettled = [(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)];
        for mut coins in (0..1usize << 7).step_by(2) {
            let mut fall = |fate| match fate {
                2 => {
                    coins >>= 1;
                    coins & 1
                }
                known => known,
            };
            let mut pairs = [[9, 2, 0], [6, 20, 0], [0; 3]];
            for (first, second) in unsettled {
                pairs[fall(first)][fall(second)] += 1;
            }
            let [low, high] = change(pairs);
            widest = [widest[0].min(low), widest[1].max(high)];
        }
        assert_eq!([low, high], widest);
    }
}
