//! Refuses a result that contradicts itself.

use anyhow::{bail, ensure};
use fairdeal_engine::DealNumber;

use super::against::Against;
use super::{Numbers, Tally};

/// Far past any real total, and far short of what would overflow a sum.
const MOST_SECONDS: f64 = 1e18;

impl Tally {
    /// Also puts its lists in order.
    pub fn check(&mut self) -> anyhow::Result<()> {
        ensure!(
            self.player.is_none() || self.scores.is_some(),
            "it has a player but no scores; a survey of the coach from an earlier release must be run again"
        );
        let mut covered = 0u128;
        for &[first, last] in &self.ranges {
            let valid = 0 < first && first <= last && last <= DealNumber::MAX.get();
            ensure!(valid, "{first} to {last} is not a range of deals");
            covered += u128::from(last - first + 1);
        }
        let counts = [self.deals.into(), total(self.verdicts())];
        ensure!(counts == [covered; 2], "its counts do not add up");
        let seconds = self.seconds;
        ensure!(
            (0.0..MOST_SECONDS).contains(&seconds),
            "it cannot have taken {seconds:?} seconds"
        );
        self.ranges.sort_unstable();
        self.sort_lists();
        self.check_list(&self.winners, self.winnable)?;
        self.check_list(&self.undecided, self.unknown)?;
        apart(&self.undecided, &self.winners, "undecided and a winner")?;
        if let Some(against) = &self.against {
            ensure!(
                self.player.is_none(),
                "it has both a player and a comparison"
            );
            self.check_pairs(against)?;
        }
        if let Some(scores) = &self.scores {
            ensure!(self.player.is_some(), "it has scores but no player");
            scores.check(self.verdicts())?;
        }
        Ok(())
    }

    pub(super) fn verdicts(&self) -> [u64; 3] {
        [self.winnable, self.unwinnable, self.unknown]
    }

    fn check_pairs(&self, against: &Against) -> anyhow::Result<()> {
        let rows_agree = against.pairs.map(total) == self.verdicts().map(u128::from);
        ensure!(rows_agree, "its pairs do not add up");
        let summary = against.summarise();
        self.check_list(&against.gains, summary.gained)?;
        self.check_list(&against.losses, summary.lost)?;
        apart(&against.gains, &self.winners, "gained and already a winner")?;
        apart(&against.gains, &self.undecided, "gained and undecided")?;
        let is_no_winner = |n: &&u64| self.winners.iter().any(|w| w.binary_search(n).is_err());
        if let Some(number) = against.losses.iter().flatten().find(is_no_winner) {
            bail!("it lists deal {number} as lost, but not as a winner");
        }
        Ok(())
    }

    fn check_list(&self, list: &Numbers, count: u64) -> anyhow::Result<()> {
        let Some(list) = list else {
            return Ok(());
        };
        ensure!(
            list.len() as u64 == count,
            "its lists do not match its counts"
        );
        if let Some(pair) = list.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("it lists deal {} twice", pair[0]);
        }
        let mut unplaced = &list[..];
        while let Some(&number) = unplaced.first() {
            let begun = self.ranges.partition_point(|&[first, _]| first <= number);
            let range = self.ranges[..begun].last();
            let Some(&[_, last]) = range.filter(|&&[_, last]| number <= last) else {
                bail!("it lists deal {number}, which is outside its ranges");
            };
            unplaced = &unplaced[unplaced.partition_point(|&number| number <= last)..];
        }
        Ok(())
    }
}

pub fn total(counts: impl IntoIterator<Item = u64>) -> u128 {
    counts.into_iter().map(u128::from).sum()
}

/// Refuses a deal that is in both lists, which would make it `both`.
fn apart(one: &Numbers, other: &Numbers, both: &str) -> anyhow::Result<()> {
    let is_in_other = |number: &&u64| other.iter().any(|list| list.binary_search(number).is_ok());
    match one.iter().flatten().find(is_in_other) {
        Some(number) => bail!("it lists deal {number} as {both}"),
        None => Ok(()),
    }
}
