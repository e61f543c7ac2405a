//! Finds winnable shuffles under rules that the bank does not cover.

use std::time::{Duration, Instant};

use anyhow::bail;
use fairdeal_coach::DealSearch;
use fairdeal_engine::{DealNumber, Rules};
use indicatif::HumanCount;

use crate::options;
use crate::progress::Progress;

/// The work between looks at the clock: a few milliseconds.
const SLICE: u64 = 5_000;

/// The next shuffle that `search` wins under `rules`, if one turns up within `patience`.
pub fn next_winner(
    search: &mut DealSearch,
    rules: Rules,
    patience: Duration,
) -> anyhow::Result<DealNumber> {
    let (start, mut progress, before) = (Instant::now(), Progress::new(None), search.tried());
    while start.elapsed() < patience {
        if let Some(number) = search.step(SLICE) {
            return Ok(number);
        }
        progress.show(search.tried() - before, "none proven winnable yet");
    }
    bail!(
        "winnable deals are too rare under these rules: none was proven among {} shuffles in {}. \
         Allow a longer --time, or take a plain shuffle: fairdeal deal {}",
        HumanCount(search.tried() - before),
        humantime::format_duration(patience),
        options::spelt(rules)
    )
}
