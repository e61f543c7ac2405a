//! `fairdeal merge`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use fairdeal_engine::DealNumber;

use crate::exit::{Outcome, Status};
use crate::options::Json;
use crate::output;
use crate::source::Source;
use crate::tally::{self, Tally};

/// Add up the results of survey --json
///
/// The results must be for the same game and rules, and must not share a deal. What merge --json
/// prints can be merged again.
///
/// Surveys with --player or --most-up must also have the same player, goal and effort.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal merge shard-*.json
  fairdeal merge shard-*.json --count 10000000
  cat monday.json tuesday.json | fairdeal merge - --json")]
pub struct Args {
    /// Files of one or more results, or - for standard input
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// Refuse the results unless they cover exactly this many deals, with none missing
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=DealNumber::MAX.get()))]
    count: Option<u64>,
    /// The first of those deals
    #[arg(long, value_name = "N", default_value = "1", requires = "count")]
    from: DealNumber,
    #[command(flatten)]
    json: Json,
}

#[derive(Default)]
struct Sum {
    total: Option<Tally>,
    /// For the first deal of each range so far, its last deal and the file that holds it.
    ranges: BTreeMap<u64, (u64, String)>,
    has_seen_lists: bool,
}

pub fn run(args: Args) -> Outcome {
    let mut sum = Sum::default();
    for file in &args.files {
        sum.add_file(file)?;
    }
    let mut total = sum.total.context("there is nothing to merge")?;
    total.sort();
    if let Some(count) = args.count {
        ensure_whole(&total.ranges, args.from.get(), args.from.get() + count - 1)?;
    }
    if sum.has_seen_lists && total.winners.is_none() {
        output::note("The winners are left out, as only some of the results list theirs.");
    }
    if let [[_, before], [after, _], ..] = total.ranges[..] {
        let (first, last) = (before + 1, after - 1);
        output::note(format_args!(
            "The ranges do not all join up: the first gap is deals {first}-{last}."
        ));
    }
    total.print(args.json)?;
    Ok(Status::Done)
}

/// A shard that was lost or cut short at either end leaves no gap, so only the caller can know.
fn ensure_whole(ranges: &[[u64; 2]], first: u64, last: u64) -> anyhow::Result<()> {
    if let Some([start, end]) = ranges.iter().find(|r| r[0] < first || r[1] > last) {
        bail!("the results hold deals {start}-{end}, which go beyond {first}-{last}");
    }
    let starts = [first].into_iter().chain(ranges.iter().map(|r| r[1] + 1));
    let ends = ranges.iter().map(|r| r[0]).chain([last + 1]);
    let gaps: Vec<_> = starts
        .zip(ends)
        .filter(|(start, end)| start < end)
        .collect();
    for (start, end) in &gaps {
        output::note(format_args!(
            "Missing: --from {start} --count {}",
            end - start
        ));
    }
    let missing: u64 = gaps.iter().map(|(start, end)| end - start).sum();
    ensure!(
        missing == 0,
        "the results lack {missing} of deals {first}-{last}"
    );
    Ok(())
}

impl Sum {
    fn add_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let (name, mut count) = (Source::name(path), 0);
        for tally in tally::read(path)? {
            count += 1;
            (self.add(tally?, &name)).with_context(|| format!("{name}, result {count}"))?;
        }
        // A shard that failed leaves an empty file, which must not pass unnoticed.
        ensure!(count > 0, "{name} holds no survey result");
        Ok(())
    }

    fn add(&mut self, mut tally: Tally, name: &str) -> anyhow::Result<()> {
        tally.check()?;
        let subject = tally.subject()?;
        let total = self.total.get_or_insert_with(|| Tally::new(subject, true));
        let earlier = total.subject()?;
        let mixed = match earlier.player == subject.player {
            true => "rules",
            false => "players",
        };
        ensure!(
            earlier == subject,
            "mixed {mixed}: it is for {subject}, but those before it are for {earlier}"
        );
        for &[first, last] in &tally.ranges {
            if let Some((&start, (end, other))) = self.ranges.range(..=last).next_back()
                && *end >= first
            {
                let (first, last) = (first.max(start), last.min(*end));
                bail!("its range overlaps one in {other}, on deals {first}-{last}");
            }
            self.ranges.insert(first, (last, name.into()));
        }
        self.has_seen_lists |= tally.winners.is_some();
        total.add(tally).context("cannot hold the lists")
    }
}
